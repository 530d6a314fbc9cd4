"""What a game hands to the screen. The client's types are generated from these."""
