"""Stud and the draw games, whose long hands need wide seats, in two columns."""
