"""The pictures of Goat."""
