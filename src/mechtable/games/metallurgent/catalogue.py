"""The bundled parts, units, Skills and Sorties."""

from pathlib import Path

from mechtable.content import Library

CATALOGUE = Library(Path(__file__).parent / "data")
