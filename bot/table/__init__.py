"""A table as pure state, with the commands that change it and the events that follow."""
