"""Tournaments: the record of one, and the format of the table that plays it."""
