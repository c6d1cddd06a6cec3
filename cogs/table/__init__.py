"""`/table`: seats, the host's controls, house rules, matches and splitting."""
