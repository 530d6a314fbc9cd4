"""Geometry for the wargames: one `Space` protocol over the open table, hexes and squares."""

from mechtable.space.board import Board, BoardKind
from mechtable.space.compass import turn_between
from mechtable.space.protocol import Router, Space
from mechtable.space.relief import Relief, Stretch
from mechtable.space.shape import Circle, Obstacle, Rectangle, Shape
from mechtable.space.values import (
    BadGeometry,
    Disc,
    Line,
    Patch,
    Path,
    Point,
    Reach,
    Ring,
    Route,
    Slide,
    Span,
    Spot,
)

__all__ = [
    "BadGeometry",
    "Board",
    "BoardKind",
    "Circle",
    "Disc",
    "Line",
    "Obstacle",
    "Patch",
    "Path",
    "Point",
    "Reach",
    "Rectangle",
    "Relief",
    "Ring",
    "Route",
    "Router",
    "Shape",
    "Slide",
    "Space",
    "Span",
    "Spot",
    "Stretch",
    "turn_between",
]
