"""Mecha Squad: Pilot Academy, a co-operative roll-and-write."""
