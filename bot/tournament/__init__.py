"""A tournament as a pure record of its own: entries, its clock, its prizes and its end."""
