"""Serves the client and keeps the tables that people play at."""
