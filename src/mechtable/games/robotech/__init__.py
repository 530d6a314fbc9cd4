"""Robotech RPG Tactics: squadrons of mecha, and one pool of Command Points for them all."""
