"""Whatever a player points at, the table stays legal and can be shown."""

from contextlib import suppress
from random import Random

import pytest

from mechtable.errors import Refused
from mechtable.games.robotech.game import GAME
from tests.games.robotech.arena import At, arena, piece
from tests.support.scripted import match_from, state_of

TERRAIN = [
    piece("hill", 22, 27, 2, top=14, bottom=20),
    piece("building", 24, 27, 4, top=15, bottom=18),
    piece("building", 23, 26, 3, top=28, bottom=32),
    piece("woods", 22, 28, top=22, bottom=26),
]


def pointed(chance, state, question):
    def near(id):
        x, y = state.field.space.spot(state.mecha[id].at)
        to = [x + chance.uniform(-5, 5), y + chance.uniform(-5, 5)]
        return {"to": to, "facing": chance.choice([None, chance.randrange(360)])}

    if question.kind == "push":
        return {"do": "push", "facing": chance.randrange(360)}
    answer = {"do": question.kind, **near(question.token)}
    if question.kind == "march":
        answer["adjust"] = {
            id: near(id) for id in chance.sample(question.about, chance.randrange(2))
        }
    return answer


@pytest.mark.parametrize("seed", range(6))
def test_a_brawl_among_buildings(seed):
    blue = [At("vf-1a", 19, y, squadron=1 + y // 24) for y in (17, 20, 23, 26, 29)]
    red = [At(unit, 30, 17 + 3 * n) for n, unit in enumerate(["vf-1j", "glaug", *["tomahawk"] * 3])]
    start = arena(blue, red, TERRAIN, turning_costs=seed % 2 == 1, turns=4)
    match, chance = match_from(GAME, start, seed=seed, manual_dice=False), Random(seed)
    while question := match.question:
        state = state_of(match)
        assert min(state.pools.values()) >= 0
        assert all(state.has_room(mecha, mecha.at) for mecha in state.fighting())
        rough = [it for it in question.options if it.id.startswith(("charge", "body-block"))]
        option = chance.choice(rough or question.options)
        GAME.preview(state, question, option.value)
        if question.free and not rough:
            GAME.offer(state, question)
            with suppress(Refused):
                match.answer(pointed(chance, state, question))
                continue
        match.answer(option.id)
    assert match.result
