"""What the log tells."""
