"""What differs between a cash game, a scored match and a tournament's table."""
