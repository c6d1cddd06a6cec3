"""How each kind of game is put into words and buttons."""
