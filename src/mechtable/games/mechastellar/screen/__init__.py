"""What the client is given to draw."""
