"""`/recap`: the night's books, and opening the same table again."""
