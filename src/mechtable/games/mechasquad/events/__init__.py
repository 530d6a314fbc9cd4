"""What happens in a game, and how the log puts it."""
