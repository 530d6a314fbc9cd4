"""What the game's files hold."""
