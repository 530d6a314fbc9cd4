"""MechaStellar on a real table."""
