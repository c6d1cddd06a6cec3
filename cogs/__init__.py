"""Discord: slash commands, buttons, messages and their wording."""
