"""A bot that weighs exact odds against the price of a Command Point."""
