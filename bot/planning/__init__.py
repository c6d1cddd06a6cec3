"""Planned nights: their rules, their storage, and the scheduler that runs them."""
