"""The smallest game that uses all of the engine: dice, secrets, teams, commands and orders."""
