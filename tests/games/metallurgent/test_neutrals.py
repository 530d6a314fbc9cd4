import pytest

from mechtable.content import ContentError
from mechtable.errors import BreaksRules, Refused
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.rules.objectives import review_goals
from tests.games.metallurgent.bench import HIT, anvil, duel, gun, lost, mission, started

CAR = {"like": "truck", "civilian": True}


def parked(unit="hauler", *columns):
    return [{"unit": unit, "hexes": [[it, 6] for it in columns or (5,)]}]


@pytest.mark.rule("unit.neutral")
def test_a_neutral_unit_takes_no_turn_and_is_no_target():
    s = started(["journeyman"], ["tank"], neutrals=parked())
    assert (sorted(s.state.order), s.state.units["n1"].at) == (["p1", "p2"], (5, 6))
    s = duel(neutrals=parked())
    assert [it for it in s.options if it.startswith("fire")] == ["fire:0.0:b1"]
    assert s.sheet(s.state.units["n1"])["team"] == "Neutral"
    with pytest.raises(Refused, match="nobody to hide from"):
        GAME.umpire.conceal(s.state, "n1", hidden=True)


@pytest.mark.rule("unit.neutral", "move.through-units")
def test_a_neutral_unit_bars_the_way_unless_it_is_a_civilian():
    assert duel(neutrals=parked(CAR)).cost(6) == 2
    assert duel(neutrals=parked()).cost(6) > 2


@pytest.mark.rule("unit.neutral")
def test_a_blast_hurts_a_neutral_unit_and_nobody_is_asked():
    s = duel(anvil(gun(payload={"blast": 1, "damage": 12})), neutrals=parked("hauler", 8))
    s.shell(8, HIT)
    assert lost(s.state.units["n1"]) == [12 - 3 - 4], "less its own Intercept and its Resistance"
    assert not s.played.asked("react")


def test_a_neutral_unit_does_not_contest_ground():
    goal = {"objective": {"kind": "hold", "rounds": 1, "hexes": [[4, 6], [5, 6]]}}
    s = duel(neutrals=parked(), sides=(goal, {}))

    async def end_round(table):
        review_goals(table, round_over=True)

    assert s.run(end_round).state.camps[0].goals[0].done


def test_neutral_units_need_somewhere_to_stand():
    with pytest.raises(ContentError, match="40,6 is off the map"):
        mission(["tank"], ["tank"], neutrals=parked("hauler", 40))
    with pytest.raises(BreaksRules, match="no room to stand at 5,6"):
        duel(neutrals=parked("hauler", 5, 5))
    with pytest.raises(ContentError, match="neither side"):
        mission(["tank"], ["tank"], sides=({"name": "Neutral"}, {}))
