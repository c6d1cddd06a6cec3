"""Goat (Kozel), one deal at a time."""
