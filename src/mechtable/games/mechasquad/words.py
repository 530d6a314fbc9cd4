"""The game's terms, and what the screen and the log call them."""

from typing import Literal

Colour = Literal["red", "white"]
FateColour = Literal["red", "white", "black"]
Circle = Literal["red", "white", "any"]
Part = Literal["head", "arms", "legs", "core"]
Slot = Literal["ability", "extra", "reroll", "unused"]
Reroll = Literal["none", "white", "red", "free"]
Zone = Literal["lab", "power-plant", "reactor"]
Mood = Literal["normal", "raged", "wounded", "moribund", "panic", "execute"]
Bonus = Literal["minus-one", "no-mecha", "no-city", "stun", "unlock"]
Effect = Literal["nudge", "reroll", "flip", "set"]
FigureName = Literal[
    "pair", "three-kind", "four-kind", "straight", "five-kind", "long-straight", "six-kind"
]

SIDES = 6
FACES = range(1, SIDES + 1)
COLOURS: tuple[Colour, ...] = ("red", "white")
PARTS: tuple[Part, ...] = ("head", "arms", "legs", "core")

FIGURES: dict[FigureName, str] = {
    "pair": "Pair",
    "three-kind": "Three of a kind",
    "four-kind": "Four of a kind",
    "straight": "Straight",
    "five-kind": "Five of a kind",
    "long-straight": "Long straight",
    "six-kind": "Six of a kind",
}
NO_FIGURE = "No set or run of five"
SLOTS: dict[Slot, str] = {
    "ability": "the ability slot",
    "extra": "the extra-dice slot",
    "reroll": "the re-roll slot",
    "unused": "no slot",
}
REROLLS: dict[Reroll, str] = {
    "none": "no re-roll",
    "white": "a white re-roll",
    "red": "a red re-roll",
    "free": "a free re-roll",
}
BONUSES: dict[Bonus, str] = {
    "minus-one": "−1 to the next hit",
    "no-mecha": "no mecha damage next turn",
    "no-city": "no city damage next turn",
    "stun": "a stun",
    "unlock": "a new ability",
}
EFFECTS: dict[Effect, str] = {
    "nudge": "Nudge by 1",
    "reroll": "Re-roll a die",
    "flip": "Flip a die",
    "set": "Set a die",
}
LOSSES: dict[Part, str] = {
    "head": "no more abilities can be gained",
    "arms": "no more white attack dice",
    "legs": "no more red attack dice",
    "core": "the pilot is out",
}
ZONES: dict[Zone, str] = {
    "lab": "the ability slot closes",
    "power-plant": "the extra-dice and re-roll slots close",
    "reactor": "the countdown starts",
}
MOODS: dict[Mood, str] = {
    "normal": "No effect.",
    "raged": "Its hit is 2 rows worse.",
    "wounded": "Fate dice are placed red, then white, then black.",
    "moribund": "Its hit is 1 row milder.",
    "panic": "It tramples larger figures.",
    "execute": "Only four of a kind or better hurts it.",
}


def zone_name(zone: Zone) -> str:
    return zone.replace("-", " ")
