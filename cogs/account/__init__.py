"""A member's own chips, limits, DMs and data."""
