"""The rules, one topic to a file."""
