"""The games in which tiles are laid end to end, one deal at a time."""
