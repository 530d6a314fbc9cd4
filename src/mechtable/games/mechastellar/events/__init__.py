"""What happened, and how the log words it."""
