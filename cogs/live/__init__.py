"""Keeps each table's messages up to date: the public one, DMs and private panels."""
