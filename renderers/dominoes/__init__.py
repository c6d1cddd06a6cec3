"""The pictures of the domino games."""
