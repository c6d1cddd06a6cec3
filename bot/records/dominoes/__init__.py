"""Deals of dominoes as records: read, narrated and written."""
