"""Pictures of a poker table and a poker hand."""
