"""The game as the client draws it."""
