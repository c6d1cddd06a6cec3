"""Poker variants as records over one betting machine."""
