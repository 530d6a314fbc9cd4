import pytest

import mechtable
from mechtable.games.mekatac.game import GAME
from mechtable.games.mekatac.rules.attack import shots_at
from tests.games.mekatac.arena import HIT, arena, fire, gunner, mech, playing
from tests.support.scripted import state_of


@pytest.mark.parametrize(("unit", "hits", "gap"), [("lancer", 10, 0.5), ("kestrel", 9, 5)])
def test_a_hurt_mech_fights_a_legless_one_from_where_it_cannot_answer(unit, hits, gap):
    wreck = mech("lancer", gap=gap, toppled=True, leg_destroyed=True)
    match = playing(arena(mech(unit, hits=hits), wreck, spent=0), manual_dice=False)
    bot = mechtable.bot("veteran", seed=1)
    while match.question and state_of(match).turn == 1:
        match.answer(bot.choose(match))
    state = state_of(match)
    ours, theirs = state.mechs.values()
    assert any(line.rule == "hit.roll" for line in match.log())
    assert not list(shots_at(state, theirs, ours, list(range(len(theirs.arms)))))


def test_the_ace_imagines_every_critical_as_the_loss_of_a_middling_weapon():
    state = arena(gunner("particle-accelerator"), mech("bastion", gap=1))
    rolls = fire(state, HIT, 10, 4, 2).rolls
    assert state.mechs["b1"].wrecked == [1]
    assert [GAME.foresight.typical(roll) for roll in rolls] == [None, None, 4, 2]
