import pytest

from mechtable import MechtableError
from tests.games.mechasquad.cockpit import Cockpit, squares

DOMINO, NINE, TEN = (3, 4), (4, 5), (5, 5)
WALLED_IN = ["B1 B2 C2 D2 E2 E1", "C1 D1"]


def drawing(enemy, stage=1, **setup):
    return Cockpit(stage, **setup).fate(enemy=enemy).until("trail")


def draw(game, names):
    return game.play({"do": "draw", "squares": squares(names)})


def shapes(game):
    """Every orientation that is on offer, moved into the corner."""
    found = set()
    for option in game.options:
        cells = squares(option.replace("-", " "))
        left, top = map(min, zip(*cells, strict=True))
        found.add(tuple((column - left, row - top) for column, row in cells))
    return found


@pytest.mark.rule("city.sum")
@pytest.mark.parametrize(
    ("total", "size"), list(zip(range(2, 13), [5, 5, 4, 4, 3, 2, 3, 4, 4, 5, 5], strict=True))
)
def test_the_total_names_the_figure(total, size):
    game = drawing((total // 2, total - total // 2), trail=["D4"])
    assert {len(shape) for shape in shapes(game)} == {size}


@pytest.mark.rule("city.orientation")
@pytest.mark.parametrize(("enemy", "ways"), [(NINE, 8), (DOMINO, 2), (TEN, 1)])
def test_a_figure_turns_and_mirrors(enemy, ways):
    assert len(shapes(drawing(enemy, trail=["D4"]))) == ways


@pytest.mark.rule("city.first-figure", "city.inside-map")
def test_the_first_figure_touches_the_start_and_lies_on_the_map():
    game = drawing(DOMINO)
    assert sorted(game.options) == ["A2-A3", "A2-B2", "B1-B2", "B1-C1"]
    with pytest.raises(MechtableError, match="must lie on the map"):
        game.play({"do": "draw", "squares": [[1, 0], [1, -1]]})


@pytest.mark.parametrize(
    ("names", "why"),
    [
        pytest.param("B2 B3", "open outline", marks=pytest.mark.rule("city.chain")),
        pytest.param("F2 G2", "share an edge", marks=pytest.mark.rule("city.edge-contact")),
        pytest.param("C1 C2", "cover the trail", marks=pytest.mark.rule("city.no-overlap")),
        ("D1 D2", "cover the trail"),
        ("A1 A2", "start square"),
        ("F1 G1 H1", "whole figure"),
    ],
)
def test_where_a_figure_may_not_go(names, why):
    game = drawing(DOMINO, trail=["B1 C1", "D1 E1"])
    assert "-".join(names.split()) not in game.options
    with pytest.raises(MechtableError, match=why):
        draw(game, names)
    assert draw(game, "F1 G1").state.trail[-1] == squares("F1 G1")


@pytest.mark.rule("city.outline-then-fill", "zone.on-fill", "city.zones-coverable")
@pytest.mark.rule("example.city-zone")
def test_a_zone_is_damaged_when_its_outline_is_filled():
    game = draw(drawing(DOMINO, trail=["E2"]), "E3 F3").until().play([1, 2, 4, 5])
    assert game.state.damaged == {}
    assert game.fate().kind == "trail"
    assert game.state.damaged == {}
    assert list(game.until().state.damaged) == ["lab"]


@pytest.mark.rule("city.zones-coverable")
def test_a_zone_must_be_covered_if_nothing_else_fits():
    game = Cockpit(trail=["E7 F6 F8 G6 H6 G8 H8", "F7"]).fate(enemy=DOMINO).until()
    assert game.state.trail[-1] == squares("G7 H7")


@pytest.mark.rule("city.no-room", "end.no-room")
def test_with_no_room_the_squad_loses_before_it_attacks():
    game = Cockpit(life=1, trail=WALLED_IN).fate()
    assert (game.match.result.winners, game.rules()[-1]) == ([], "end.no-room")
    assert "pool.difference" not in game.rules()


@pytest.mark.rule("city.no-room", "overload.can-kill")
def test_extra_and_overload_figures_can_lose_the_game_too():
    extra = Cockpit(trail=WALLED_IN).fate(enemy=(1, 6)).play([3, 4])
    overload = Cockpit(trail=WALLED_IN, heads=False, bonuses=("stun",)).turn(own=(6, 5))
    assert extra.rules()[-1] == overload.rules()[-1] == "end.no-room"
    assert "overload.tails" in overload.rules()


@pytest.mark.rule("city.several-figures", "overload.tails")
def test_three_figures_in_a_turn_make_one_chain():
    game = Cockpit(heads=False).fate(own=(6, 5), enemy=(1, 6)).play([3, 4], "B1-C1")
    assert "A2-A3" not in game.options
    game.play("D1-E1", [1, 2, 4]).until("trail")
    assert "B2-B3" not in game.options
    assert game.play("F1-G1").state.trail == [squares(f) for f in ("B1 C1", "D1 E1", "F1 G1")]


@pytest.mark.rule("zone.permanent")
def test_zone_damage_lasts_for_everyone_and_one_fill_can_damage_two():
    game = Cockpit(pilots=2, trail=["C4 D4 E4 F4"]).turn()
    assert game.state.damaged == {"lab": 1, "power-plant": 1}
    assert not [o for o in game.play([1, 2, 3, 4, 5]).options if o.startswith("black")]
    again = Cockpit(trail=["F4"], damaged={"lab": 0}).turn()
    assert (again.state.damaged, "zone.lab" in again.rules()) == ({"lab": 0}, False)


@pytest.mark.parametrize(
    ("zone", "slots"),
    [
        pytest.param("lab", ["extra", "reroll"], marks=pytest.mark.rule("zone.lab")),
        pytest.param("power-plant", ["ability"], marks=pytest.mark.rule("zone.power-plant")),
    ],
)
def test_a_damaged_zone_shuts_its_slots(zone, slots):
    options = Cockpit(damaged={zone: 0}).play([1, 2, 3, 4, 5]).options
    assert [option[6:] for option in options if option.startswith("black")] == slots


@pytest.mark.rule("zone.lab-keeps-abilities")
def test_abilities_are_spent_and_won_without_the_lab():
    game = Cockpit(damaged={"lab": 0}, abilities=["column-1"]).attack(
        [1, 2, 3, 4, 5, 5], own=(1, 6)
    )
    game.play("use:column-1:5:6", "claim:long-straight", "row-2")
    assert game.state.pilot.abilities["row-2"] == ["red", "white"]


@pytest.mark.rule("zone.already-placed")
def test_a_die_placed_before_its_slot_shut_still_works():
    game = Cockpit(trail=["F4"]).fate(black=(2, "ability")).until()
    assert (list(game.state.damaged), game.state.pilot.crossed) == (["lab"], [4])
    game = Cockpit(trail=["C4"]).fate(black=(4, "extra"))
    assert (game.pool(), list(game.state.damaged)) == ((4, 2), ["power-plant"])


@pytest.mark.rule("zone.reactor", "zone.reactor-count", "end.meltdown")
@pytest.mark.parametrize(("strict", "turns"), [(False, 5), (True, 4)])
def test_the_reactor_blows_four_pilot_turns_later(strict, turns):
    game = Cockpit(pilots=2, trail=["G7"], reactor_counts_at_once=strict)
    for _ in range(turns):
        assert game.match.result is None
        game.turn(enemy=DOMINO)
    assert (game.match.result.winners, game.rules()[-1]) == ([], "end.meltdown")


@pytest.mark.rule("zone.reactor-unstoppable")
@pytest.mark.parametrize("setup", [{"bonuses": ("stun",)}, {"trail": ["G7"]}])
def test_neither_a_stun_nor_more_damage_changes_the_countdown(setup):
    game = Cockpit(damaged={"reactor": 0}, reactor_marks=1, **setup).turn()
    assert game.state.reactor_marks == 2


@pytest.mark.rule("state.panic")
def test_panic_swaps_the_figures_for_six_to_eight_but_not_overloads():
    def size(game):
        return len(game.options[0].split("-"))

    totals = [(2, 3), (3, 3), (3, 4), (4, 4), (4, 5)]
    assert [size(drawing(enemy, 2, mood="panic")) for enemy in totals] == [4, 5, 5, 5, 4]
    assert [size(drawing(enemy, 2)) for enemy in totals] == [4, 3, 2, 3, 4]
    assert size(Cockpit(2, mood="panic").fate(enemy=(1, 6)).play([3, 4])) == 5
    overload = Cockpit(2, mood="panic", heads=False, bonuses=("stun",))
    assert size(overload.attack([1, 2, 4], own=(6, 5)).until("trail")) == 2


def test_with_real_dice_a_figure_can_be_undone_until_the_attack_is_thrown():
    game = draw(drawing(DOMINO), "B1 C1")
    assert game.kind == "roll"
    game.match.undo("Pilot 1")
    assert (game.kind, game.state.trail) == ("trail", [])
    draw(game, "A2 A3").play("roll")
    with pytest.raises(MechtableError, match="Dice have been rolled"):
        game.match.undo("Pilot 1")
