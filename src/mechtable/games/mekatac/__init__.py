"""Meka Tac: giant robots on the open table, one at a time, with a hand of action cards."""
