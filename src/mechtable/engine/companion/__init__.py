"""Keeping the books for a game on a real table: the players answer what a board would."""
