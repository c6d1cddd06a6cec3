"""Phrases, and reading what people type."""
