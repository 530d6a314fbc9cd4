import pytest

from mechtable.games.metallurgent.rules.objectives import salvager
from tests.games.metallurgent.bench import HIT, anvil, building, duel, gun, started


def contest(ours=None, theirs=None, *designs, **fields):
    return duel(*designs, sides=(ours or {}, theirs or {}), **fields)


def play_to_round(s, number):
    while s.state.round < number and not s.state.verdict:
        s.step()
    return s


def winners(s):
    return s.state.verdict and s.state.verdict.winners


BIG_GUN = anvil(gun(payload={"damage": 30}))


@pytest.mark.rule(
    "intel.main-objective", "intel.objective-kinds", "intel.last-unit", "intel.field-control"
)
def test_destroying_what_was_named_wins_at_once():
    s = contest({"field_control": True}, None, BIG_GUN, "truck").fire(HIT)
    assert (winners(s), salvager(s.state)) == (("Blue",), "Blue")
    key = {"units": ["truck"], "key": True}
    s = contest({"objective": {"kind": "destroy"}}, None, BIG_GUN, key, foes=[("tank", 12)]).fire(
        HIT
    )
    assert (winners(s), salvager(s.state)) == (("Blue",), None)
    raze_it = {"objective": {"kind": "destroy", "hexes": [[8, 6]]}}
    assert winners(contest(raze_it, ground={8: building(1)}).shell(8, HIT)) == ("Blue",)
    assert winners(
        contest(raze_it, None, BIG_GUN, "truck", at=7, ground={8: "wall"}).fire(HIT)
    ) == ("Blue",)


@pytest.mark.rule("intel.objective-kinds", "intel.simultaneous-end")
@pytest.mark.parametrize(
    ("objective", "won"),
    [
        ({"kind": "hold", "hexes": [[4, 6]]}, ("Blue",)),
        ({"kind": "hold", "hexes": [[4, 6], [10, 6]]}, ()),
        ({"kind": "protect"}, ("Blue",)),
        ({"kind": "survive"}, ("Blue",)),
    ],
)
def test_objectives_that_take_rounds(objective, won):
    s = contest(
        {"objective": objective | {"rounds": 2}}, None, None, "tank", rules={"round_limit": 3}
    )
    assert (winners(play_to_round(s, 9)), s.state.round) == (won, 2 if won else 3)


@pytest.mark.rule("intel.withdraw", "intel.objective-kinds", "board.grid")
def test_leaving_the_map():
    assert winners(
        contest({"objective": {"kind": "exit", "hexes": [[5, 6]]}}).move(5).do("withdraw")
    ) == ("Blue",)
    for allowed in True, False:
        s = contest({"may_withdraw": allowed})
        assert (s.offers("withdraw"), s.put(s.a, (4, 13)).offers("withdraw")) == (False, allowed)


@pytest.mark.rule("intel.attrition-limit", "intel.attrition-count", "intel.simultaneous-end")
def test_attrition():
    s = contest(None, {"attrition_limit": 2}, BIG_GUN).fire(HIT, 1)
    assert (winners(s), winners(s.fire(HIT, 1))) == (None, ("Blue",))
    s = contest(
        {"attrition_limit": 1},
        None,
        anvil(gun(payload={"damage": 60, "cluster": 1})),
        "truck",
        at=5,
    )
    assert winners(s.set(s.a, energy=3).fire(HIT)) == ("Blue",)


@pytest.mark.rule("intel.bonus-objective", "intel.hidden-objective")
def test_lesser_objectives_win_nothing():
    lesser = {"kind": "destroy", "hexes": [[8, 6]]}
    s = contest({"bonus": lesser, "hidden": lesser}, ground={8: building(1)})
    assert s.view()["own"]["tasks"][2]["text"] == "Not yet revealed."
    tasks = s.shell(8, HIT).view()["own"]["tasks"]
    assert (winners(s), [it["done"] for it in tasks[:3]], tasks[2]["text"]) == (
        None,
        [False, True, True],
        tasks[1]["text"],
    )


@pytest.mark.rule("intel.reserves", "intel.last-unit")
def test_reserves_keep_a_team_in_the_fight():
    s = started([anvil()], ["truck", {"units": ["tank"], "arrives": 3}])
    s.set(s.b, status="destroyed")
    assert (play_to_round(s, 2).b2.status, play_to_round(s, 3).b2.at.y, "p3" in s.state.order) == (
        "waiting",
        0,
        True,
    )
