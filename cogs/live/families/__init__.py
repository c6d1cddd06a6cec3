"""How each family of games is put into words and buttons."""
