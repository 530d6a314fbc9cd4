"""Answers a designer's questions with many games between bots."""
