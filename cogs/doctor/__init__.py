"""`homegame doctor --channel`: each kind of message, tried where it would really go."""
