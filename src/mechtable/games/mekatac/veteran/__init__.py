"""What the veteran bot thinks of its options."""
