"""What can happen, and how the log words it."""
