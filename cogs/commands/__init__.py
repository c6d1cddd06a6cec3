"""Slash commands: each parses, calls the engine and answers."""
