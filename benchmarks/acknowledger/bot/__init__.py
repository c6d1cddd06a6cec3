"""Stands in the place of the real `bot` package, so that the loopback launcher starts it."""
