"""Poker hands as records: read, narrated and written."""
