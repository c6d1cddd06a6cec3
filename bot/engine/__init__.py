"""Live tables: seats, hands, the turn clock and the journal."""
