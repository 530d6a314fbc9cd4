"""METALLURGENT: modular mecha on a hex map."""
