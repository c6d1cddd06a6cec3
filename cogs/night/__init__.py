"""Planned nights: `/night`, the card, its reminders and its event."""
