"""The landscapes that the generator knows, in terms of how terrain looks."""

from typing import Literal, NamedTuple

Form = Literal["blob", "block", "disc", "bar"]


class Motif(NamedTuple):
    """Drawn with the first of its `looks` that the game has. `size` is its radius in inches."""

    looks: str
    share: int
    form: Form
    size: tuple[float, float]


class Theme(NamedTuple):
    """It is offered where the game has its ground, and a brush that looks like what it `needs`."""

    title: str
    ground: str
    needs: str
    places: str
    motifs: tuple[Motif, ...]
    roads: Literal["none", "lane", "streets"] = "none"
    river: str = ""


_WOODS = Motif("woods", 4, "blob", (2.6, 4.4))
_THICKET = Motif("heavy-woods woods", 2, "blob", (2.2, 3.4))
_HILL = Motif("hill", 3, "blob", (3.2, 5.2))
_HOUSE = Motif("building", 2, "block", (1.6, 2.4))
_WALL = Motif("wall fortification", 1, "bar", (1.8, 2.8))
_ROCK = Motif("rock rough", 2, "blob", (1.5, 2.4))

THEMES = {
    "country": Theme(
        "Countryside",
        "plain",
        "woods",
        "Farm Fields Downs Common Weald",
        (_WOODS, _HILL, _HOUSE, _THICKET, _WALL, Motif("water", 1, "blob", (2, 3.2))),
        roads="lane",
    ),
    "river": Theme(
        "River crossing",
        "plain",
        "water",
        "Ford Crossing Reach Bend Meadows",
        (_WOODS, _HILL, _THICKET, _HOUSE, Motif("mud rough rock", 1, "blob", (1.6, 2.8))),
        roads="lane",
        river="water",
    ),
    "city": Theme(
        "City",
        "city",
        "building",
        "District Quarter Junction Plaza Yards",
        (
            Motif("building", 10, "block", (1.6, 2.9)),
            Motif("urban debris", 2, "block", (1.6, 2.8)),
            Motif("woods", 1, "blob", (2, 3)),
            Motif("heavy-urban wall", 1, "block", (1.2, 2.2)),
        ),
        roads="streets",
    ),
    "badlands": Theme(
        "Badlands",
        "desert",
        "hill",
        "Mesa Gulch Flats Basin Wastes",
        (
            _HILL._replace(share=5),
            _ROCK,
            Motif("crater sand", 2, "disc", (1.6, 2.6)),
            _HOUSE._replace(share=1),
            _WALL,
        ),
    ),
    "tundra": Theme(
        "Tundra",
        "snow",
        "hill",
        "Pass Glacier Ridge Station Drifts",
        (_HILL, _THICKET._replace(share=3), _ROCK, Motif("ice water", 2, "blob", (2.4, 4)), _HOUSE),
    ),
    "space": Theme(
        "Asteroid field",
        "space",
        "asteroid",
        "Belt Shoal Cluster Graveyard Rift",
        (Motif("asteroid", 3, "blob", (1.3, 3.6)), Motif("debris", 1, "blob", (1.6, 3))),
    ),
}

EPITHETS = (
    "Amber",
    "Broken",
    "Cinder",
    "Far",
    "Hollow",
    "Iron",
    "Lantern",
    "Old",
    "Silent",
    "Vesper",
)
