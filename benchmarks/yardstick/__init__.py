"""The measures that speed.py takes."""
