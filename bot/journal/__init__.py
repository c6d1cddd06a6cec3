"""Commits every change of a table with the books that follow its events, and brings tables back."""
