"""The welcome, the quick start, `/help` and `/rules`."""
