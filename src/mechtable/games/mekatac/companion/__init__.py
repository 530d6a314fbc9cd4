"""Meka Tac on a real table."""
