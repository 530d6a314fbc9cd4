"""Runs any game: questions, dice, events, copies, undo and saves. It names no game."""
