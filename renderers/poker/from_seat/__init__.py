"""A poker table as one player sees it from their own seat."""
