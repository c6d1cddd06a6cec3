"""A server's club: its members, their bankrolls and the stakes."""
