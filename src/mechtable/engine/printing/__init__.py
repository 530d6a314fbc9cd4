"""What a game supplies so that its sheets can be printed."""
