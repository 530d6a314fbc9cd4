"""Abilities written as data. Each game names its own moments, conditions, figures and costs."""
