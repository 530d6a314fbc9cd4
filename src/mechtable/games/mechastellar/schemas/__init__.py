"""What the files for weapons, units, forces, maps and scenarios hold."""
