"""A tournament's arithmetic: its blinds and its prizes."""
