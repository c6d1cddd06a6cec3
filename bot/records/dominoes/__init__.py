"""Deals of Goat as records: read, narrated and written."""
