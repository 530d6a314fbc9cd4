"""METALLURGENT on a real table."""
