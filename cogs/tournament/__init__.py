"""`/tournament`: opening one, entering it, its status, deals and cancelling."""
