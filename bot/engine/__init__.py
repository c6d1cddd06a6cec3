"""Live tables: each one's lock, timer and broadcast."""
