"""The shapes of the game's files."""
