"""What mechs, forces, decks, maps and scenarios look like in files."""
