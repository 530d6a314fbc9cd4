import pytest

import mechtable
from mechtable.engine.match import position_of
from tests.games.mechasquad.cockpit import Cockpit, first_state
from tests.support.scripted import option_ids, state_of


def start(**options):
    return mechtable.start("mechasquad/stage-1", seed=1, options=options, dice="manual")


@pytest.mark.rule("setup.pilots")
def test_one_to_eight_pilots_are_one_team():
    assert [len(team) for team in start(pilots=8).teams] == [8]
    assert first_state(pilots=8).life == first_state(pilots=4).life
    for pilots in (0, 9):
        with pytest.raises(mechtable.MechtableError, match="pilots"):
            start(pilots=pilots)


@pytest.mark.rule("setup.stage")
def test_the_stage_fixes_the_map_the_hits_and_the_track():
    stages = [first_state(number).stage for number in (1, 2, 3)]
    for part in ("city", "hits", "track"):
        assert len({repr(getattr(stage, part)) for stage in stages}) == 3


@pytest.mark.rule("setup.sheets", "turn.own-sheet")
def test_each_pilot_has_a_sheet_of_their_own_and_the_city_is_shared():
    game = Cockpit(pilots=2, abilities=["column-1"]).turn(enemy=(1, 5), black=(2, "ability"))
    first, second = game.state.pilots
    assert (first.boxes["core"], first.crossed) == (10, [4])
    assert (second.boxes["core"], second.crossed) == (12, [])
    assert first.alias != second.alias
    game.attack([2, 2, 2, 4])
    assert len(game.state.trail) == 2
    assert not [option for option in game.options if option.startswith("use:")]


@pytest.mark.rule("setup.sheets")
def test_a_pilot_can_sign_their_sheet():
    game = Cockpit()
    position = position_of(game.match)
    position.command("Pilot 1", {"do": "sign", "name": "Pilot name", "alias": "<b>Ace</b>"})
    with pytest.raises(mechtable.MechtableError, match="alias"):
        position.command("Pilot 1", {"do": "sign", "alias": ""})
    assert game.match.view()["own"]["pilots"][0]["alias"] == "<b>Ace</b>"


@pytest.mark.rule("setup.coin")
def test_the_first_overload_is_on_heads():
    assert "overload.heads-1" in Cockpit().turn(own=(6, 1)).rules()


@pytest.mark.rule("setup.free-boxes")
@pytest.mark.parametrize(("pilots", "boxes"), [(1, 1), (3, 3), (4, 4), (6, 4)])
def test_each_pilot_crosses_a_free_box_for_each_pilot_up_to_four(pilots, boxes):
    match = start(pilots=pilots)
    while match.question.kind == "free-box":
        match.answer(match.question.default)
    assert [len(pilot.crossed) for pilot in state_of(match).pilots] == [boxes] * pilots


@pytest.mark.rule("setup.free-boxes")
def test_free_boxes_can_be_declined():
    match = start(pilots=2)
    match.answer("done")
    assert (match.question.seat, state_of(match).pilots[0].crossed) == ("Pilot 2", [])


@pytest.mark.rule("setup.no-line")
def test_free_boxes_may_not_finish_a_line():
    match = start(pilots=4)
    for box in (0, 1, 3):
        match.answer(f"box:{box}")
    assert option_ids(match.question) == ["box:4", "box:5", "box:7", "box:8", "done"]


@pytest.mark.rule("setup.first-pilot")
@pytest.mark.parametrize(("options", "seat"), [({}, "Pilot 1"), ({"first_pilot": 3}, "Pilot 3")])
def test_who_starts(options, seat):
    match = start(pilots=3, **options)
    for _ in range(3):
        match.answer("done")
    assert match.question.seat == seat


def test_the_pilot_who_starts_must_be_in_the_squad():
    with pytest.raises(mechtable.MechtableError, match="Pilot 3 cannot start"):
        start(pilots=2, first_pilot=3)


@pytest.mark.rule("turn.sequence")
def test_the_order_of_a_turn():
    game = Cockpit().attack([2, 2, 2, 4, 5], own=(6, 2), enemy=(4, 5), black=(5, "ability"))
    steps = [
        "turn.sequence",
        "fate.five-dice",
        "stage1.result-1",
        "city.sum",
        "grid.cross",
        "pool.difference",
        "attack.three-kind",
        "overload.heads-1",
    ]
    assert [rule for rule in game.until().rules() if rule in steps] == [*steps, "turn.sequence"]


@pytest.mark.rule("turn.rotation")
@pytest.mark.parametrize(("pilots", "seats"), [(1, [1, 1, 1]), (3, [2, 3, 1])])
def test_turns_go_round(pilots, seats):
    game = Cockpit(pilots=pilots)
    assert [game.turn(enemy=(3, 4)).match.question.seat for _ in seats] == [
        f"Pilot {seat}" for seat in seats
    ]


@pytest.mark.rule("turn.skip-eliminated", "state.fixed-track")
def test_a_fallen_pilots_seat_is_passed_over_and_uses_nothing_up():
    game = Cockpit(pilots=2, boxes={"core": 1}, damaged={"reactor": 0}).turn(enemy=(1, 5))
    life = game.state.life
    assert life == first_state(pilots=2).life
    game.attack([2, 2, 4, 5]).until()
    assert game.match.question.seat == "Pilot 2"
    assert (game.state.reactor_marks, len(game.state.trail)) == (2, 2)
    assert game.state.turn.bonuses == ("minus-one",)


@pytest.mark.rule("turn.no-pass")
def test_nothing_the_monster_does_can_be_declined():
    game = Cockpit().play([1, 2, 3, 4, 5])
    assert {option.split(":")[0] for option in game.options} == {"red", "white", "black"}
    game = Cockpit().fate(enemy=(3, 4))
    assert game.options == ["core", "arms"]
    game.play("arms")
    assert all(len(option.split("-")) == 2 for option in game.options)
    with pytest.raises(mechtable.MechtableError):
        game.play("pass")
