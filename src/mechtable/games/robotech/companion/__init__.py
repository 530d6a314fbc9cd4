"""Robotech RPG Tactics on a real table."""
