"""Sorties in a row, and all that happens between them."""
