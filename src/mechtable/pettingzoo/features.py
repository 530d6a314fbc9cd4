"""A seat's view and its options as numbers. They are read from what the screen is sent."""

from collections.abc import Iterator
from math import cos, radians, sin
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from pydantic_core import to_jsonable_python

from mechtable.engine.position import Position
from mechtable.engine.question import Option
from mechtable.engine.screen.offer import Preview
from mechtable.engine.screen.parts import Gauge, Spot
from mechtable.engine.screen.scene import Scene
from mechtable.engine.screen.view import Sheet, View
from mechtable.engine.seats import GAME_MASTER
from mechtable.errors import MechtableError

Numbers = NDArray[np.float32]

BOUND = 100.0
FEWEST_UNITS = 16
GAUGES, WORDS, OTHER_NUMBERS = 4, 16, 512
UNIT_FEATURES = 10 + GAUGES + WORDS
OPTION_FEATURES = 12 + WORDS


class Encoder:
    """There is room for twice the units that the game starts with."""

    def __init__(self, start: Position, most_options: int) -> None:
        sheets = start.game.view(start.table.state, GAME_MASTER).sheets
        self.most_units, self.most_options = max(FEWEST_UNITS, 2 * len(sheets)), most_options
        self.size = 2 + WORDS + self.most_units * UNIT_FEATURES + OTHER_NUMBERS

    def observe(self, position: Position, seat: str) -> dict[str, Any]:
        game, known, viewer = position.game, position.known(seat), position.viewer(seat)
        view = game.view(known, viewer)
        question = position.question
        question = question if question and question.seat == seat else None
        units = np.zeros((self.most_units, UNIT_FEATURES), np.float32)
        for row, sheet in zip(units, view.sheets, strict=False):
            row[:] = _unit(view, sheet, viewer.name)
        head = [game.round(known) / 10, bool(question), *_words(question.kind if question else "")]
        whole = np.concatenate([head, units.ravel(), _the_rest(view, viewer.name)])
        mask = np.zeros(self.most_options, np.int8)
        options = np.zeros((self.most_options, OPTION_FEATURES), np.float32)
        if question:
            if (count := len(question.options)) > self.most_options:
                raise MechtableError(f"A question has {count} options: raise most_options.")
            mask[:count] = 1
            for row, option in zip(options, question.options, strict=False):
                preview = game.preview(known, question, option.value)
                row[:] = _option(view, option, preview, is_default=option.id == question.default)
        return {"observation": _bounded(whole), "action_mask": mask, "options": _bounded(options)}


def _bounded(numbers: Any) -> Numbers:
    bounded: Numbers = np.clip(numbers, -BOUND, BOUND).astype(np.float32)
    return bounded


def _slot(word: str, among: int) -> int:
    return crc32(word.encode()) % among


def _words(*words: str) -> list[float]:
    slots = {_slot(word, WORDS) for word in words if word}
    return [float(slot in slots) for slot in range(WORDS)]


def _share(gauge: Gauge) -> float:
    return gauge.value / (gauge.most or 1)


def _place(scene: Scene, spot: Spot, facing: int) -> list[float]:
    angle = radians(facing)
    return [1, spot[0] / scene.width, spot[1] / scene.height, sin(angle), cos(angle)]


def _unit(view: View, sheet: Sheet, team: str) -> list[float]:
    scene = view.scene
    token = next((it for it in scene.tokens if it.id == sheet.id), None) if scene else None
    standing = [0.0] * 8
    if scene and token:
        standing = [
            *_place(scene, token.spot, token.facing),
            token.level,
            token.acted,
            token.active,
        ]
    gauges = [*map(_share, sheet.gauges), *[0.0] * GAUGES][:GAUGES]
    badges = _words(*(badge.label for badge in sheet.badges))
    return [1, sheet.team == team, *standing, *gauges, *badges]


def _the_rest(view: View, team: str) -> Numbers:
    """Scores, pools, hands and all that a game draws itself, each added into a slot by its name."""
    named = list(_leaves(to_jsonable_python(view.own), "own"))
    for side in view.sides:
        whose = "ours" if side.team == team else "theirs"
        named += [(f"{whose}/{it.label}", _share(it)) for it in side.gauges]
        named += [
            (f"{whose}/{it.label}", int(it.value) / 100)
            for it in side.stats
            if it.value.isdecimal()
        ]
        named += [(f"{whose}/{it.id}", 1) for it in side.cards]
        named.append((f"{whose}/unseen", side.unseen_cards / 10))
    slots = np.zeros(OTHER_NUMBERS, np.float32)
    for name, number in named:
        slots[_slot(name, OTHER_NUMBERS)] += number
    return slots


def _leaves(value: object, name: str) -> Iterator[tuple[str, float]]:
    if isinstance(value, int | float):
        yield name, value if isinstance(value, bool) else value / 10
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from _leaves(part, f"{name}/{key}")
    elif isinstance(value, list):
        for place, part in enumerate(value):
            yield from _leaves(part, f"{name}/{place}")


def _option(
    view: View, option: Option[object], preview: Preview, *, is_default: bool
) -> list[float]:
    ids = [sheet.id for sheet in view.sheets]
    target = view.sheets[ids.index(option.token)] if option.token in ids else None
    mean = sum(it.damage * it.chance for it in preview.outcomes)
    ghost = preview.ghosts[0] if preview.ghosts else None
    return [
        1,
        is_default,
        bool(option.card),
        ids.index(option.token) + 1 if target else 0,
        _share(target.gauges[0]) if target and target.gauges else 0,
        sum(it.chance for it in preview.outcomes if it.damage),
        float(np.log1p(max(0, mean))),
        *(_place(view.scene, ghost.spot, ghost.facing) if view.scene and ghost else [0.0] * 5),
        *_words(option.id.partition(":")[0]),
    ]
