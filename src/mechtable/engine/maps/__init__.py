"""Maps as the editor and the generator see them, whatever the game."""
