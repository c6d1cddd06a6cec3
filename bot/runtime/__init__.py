"""Time, timers and worker processes. Nothing here knows of games."""
