from typing import get_args

import pytest

import mechtable
from mechtable.engine.match import position_of
from mechtable.errors import BreaksRules
from mechtable.games.mechastellar.game import GAME
from mechtable.games.mechastellar.schemas.scenarios import Battle
from mechtable.games.mechastellar.schemas.units import Hangar, Mode, Profile, RapidFire, Weapon
from mechtable.games.mechastellar.settings import Settings
from mechtable.scenarios import scenario_ids
from mechtable.server.screens import judge
from tests.games.mechastellar.arena import (
    act,
    attack,
    battle,
    can,
    duel,
    end_round,
    gun,
    move,
    mustered,
    piece,
    refused,
    ship,
    spot,
    step,
    sword,
    unit,
)
from tests.support.scripted import match_from


def at(x, y):
    return {"do": "place", "to": [x, y]}


def deploying(blue=2, red=1, terrain=(), **options):
    state = mustered([unit()] * blue, [unit()] * red, terrain, **options)
    step(state)
    return state


def deployers(state):
    seats = []
    while state.phase == "deploy":
        seats += [question.seat for question in step(state).asked("deploy")]
    return seats


def with_map(terrain):
    sides = [{"name": name, "force": "patrol"} for name in ("Blue", "Red")]
    features = [{"kind": kind, "shape": shape} for kind, shape in terrain]
    written = {
        "game": GAME.id,
        "title": "Test",
        "map": {"name": "Map", "terrain": features},
        "sides": sides,
    }
    return GAME.set_up(Battle.model_validate(written, context=GAME.library), Settings())


@pytest.mark.rule("setup.terrain")
def test_a_map_says_what_each_piece_does():
    kind = {"name": "Bunker", "look": "building", "high_ground": 2, "blocks_sight": True}
    state = with_map([(kind, piece("", 6, 42, 4, 4)[1])])
    step(state, 1, 2)
    step(state, deploy=at(6, 42))
    assert state.units["a1"].level == 2


@pytest.mark.rule("setup.control-points")
def test_five_points_form_a_cross():
    state = mustered([unit()], [unit()], home_depth=16)
    spots = [state.space.spot(point.at) for point in state.points]
    assert spots == [(24, 24), (12, 24), (36, 24), (24, 32), (24, 16)]
    with pytest.raises(mechtable.MechtableError, match="home_depth"):
        mechtable.start("mechastellar/mirror", options={"home_depth": 7})


@pytest.mark.rule("setup.clear-points")
def test_a_map_keeps_its_points_clear():
    with_map([piece("barricade", 24, 28.5)])
    with pytest.raises(BreaksRules, match="within 4 of the centre"):
        with_map([piece("barricade", 24, 28.4)])
    with pytest.raises(BreaksRules, match="walls off the north"):
        with_map(
            [piece("rock", 24, 18, 20), piece("rock", 18, 13, 1, 10), piece("rock", 30, 13, 1, 10)]
        )


@pytest.mark.rule("deploy.zone")
def test_units_deploy_as_deep_as_their_home_point():
    state = deploying()
    with refused("zone"):
        step(state, deploy=at(2, 35.9))
    step(state, deploy=at(2, 36))
    assert spot(state, "a1") == (2, 36)


@pytest.mark.rule("deploy.order")
def test_the_larger_army_deploys_first_or_else_the_loser_of_a_roll():
    assert deployers(deploying(1, 2)) == ["Red", "Red", "Blue"]
    state = mustered([unit()], [unit()])
    step(state, 8, 3)
    assert deployers(state) == ["Red", "Blue"]


@pytest.mark.rule("deploy.reserves")
def test_all_but_one_unit_may_wait_in_reserve():
    state = deploying()
    step(state, deploy="reserve")
    assert "reserve" not in step(state).offered("deploy")
    assert state.units["a1"].where == "reserve"


@pytest.mark.rule("warship.launch")
def test_units_may_start_aboard_while_there_is_room():
    state = mustered([unit(), unit(), ship(hangar={"capacity": 1})], [unit()])
    step(state)
    step(state)
    step(state, deploy="aboard:a3")
    assert "aboard:a3" not in step(state).offered("deploy")
    assert state.units["a1"].where == "aboard"


@pytest.mark.rule("deploy.alternate")
def test_alternate_deployment_takes_turns_anywhere_but_high_ground():
    assert deployers(deploying(3, 2, deployment="alternate")) == ["Blue", "Red"] * 2 + ["Blue"]
    state = deploying(terrain=[piece("hill", 10, 10, 4, 4)], deployment="alternate")
    with refused("High Ground"):
        step(state, deploy=at(10, 10))
    step(state, deploy=at(30, 2))
    assert spot(state, "a1") == (30, 2)


@pytest.mark.rule("deploy.alternate")
def test_in_alternate_deployment_a_side_picks_its_next_unit():
    state = deploying(3, 2, deployment="alternate")
    step(state, deploy_next="a3", deploy=at(30, 2))
    assert [it.id for it in state.army(0)] == ["a3"]


@pytest.mark.rule("deploy.alternate-distance")
@pytest.mark.parametrize("close", [True, False])
def test_alternate_deployment_keeps_enemies_apart_or_hidden(close):
    state = deploying(
        terrain=[piece("rock", 24, 20)], deployment="alternate", allies_deploy_close=close
    )
    step(state, deploy=at(24, 24))
    with refused("within 20"):
        step(state, deploy=at(44, 24))
    step(state, deploy=at(24, 16))
    if close:
        step(state, deploy=at(24, 26))
        assert spot(state, "a2") == (24, 26)
    else:
        with refused("within 20"):
            step(state, deploy=at(24, 26))


@pytest.mark.rule("deploy.alternate-overflow")
def test_a_unit_with_no_place_arrives_when_the_round_ends():
    state = battle(
        [unit(x, y) for x in (12, 36) for y in (12, 36)],
        [unit()],
        active=None,
        deployment="alternate",
    )
    state.units["b1"].where, state.phase = "undeployed", "deploy"
    step(state)
    state.phase, state.go = "activate", 1
    assert step(state).questions == []
    end_round(state, arrive=at(10, 1))
    assert (state.units["b1"].on_table, spot(state, "b1")) == (True, (10, 0.5))


@pytest.mark.rule("deploy.facing")
def test_both_sides_turn_their_units_in_deployment_order():
    state = deploying(1, 2)
    deployers(state)
    step(state, deploy_turn="b2", deploy_facing={"do": "turn", "facing": 135})
    assert [step(state).asked("deploy-turn")[0].seat for _ in range(2)] == ["Red", "Blue"]
    assert (state.units["b2"].facing, state.phase) == (135, "new-round")


@pytest.mark.rule("unit.performance-band")
@pytest.mark.parametrize(("performance", "warned"), [(4, False), (5, True)])
def test_a_wide_performance_band_only_warns(performance, warned):
    match = match_from(GAME, mustered([unit(), unit(performance=performance)], [unit()]))
    assert any(line.rule == "unit.performance-band" for line in match.log()) == warned
    assert match.question.kind == "deploy"


@pytest.mark.rule("unit.baked-bonuses")
def test_frame_performance_and_role_add_nothing_to_the_printed_bonus():
    best = {"frame": 5, "performance": 10, "role": "firepower", "shooting": 3}
    clash = attack(duel(blue=best, red=best)).first
    assert (clash.dice, clash.hits, clash.defence_dice, clash.defence) == (6, 3, 6, 0)


@pytest.mark.rule("board.premeasure")
def test_a_move_can_be_measured_without_making_it():
    match = match_from(GAME, duel(apart=28))
    before = match.view("Blue")
    preview = judge(position_of(match), [{"do": "move", "to": [24, 25]}]).preview
    assert (preview.summary, preview.sights[0].label[:3]) == ("5 of 8 in", "Gun")
    assert match.view("Blue") == before


@pytest.mark.rule("board.hex")
def test_on_hexes_an_inch_is_a_hex():
    state = battle([unit(24, 30, gun(range=10), move=4)], [unit(24, 20)], board="hexes")
    space, blue, red = state.space, state.units["a1"], state.units["b1"]
    red.at = space.along(blue.at, blue.facing, 11)
    assert not can(state, "attack:0:b1")
    with refused("1 hex too far"):
        move(state, *space.spot(space.along(blue.at, blue.facing, 5)))
    move(state, *space.spot(space.along(blue.at, blue.facing, 1)), facing=blue.facing + 20)
    assert can(state, "attack:0:b1")
    assert (blue.facing in space.facings, len(space.facings)) == (True, 6)


@pytest.mark.rule("board.grid")
def test_on_squares_a_diagonal_counts_two():
    state = battle([unit(24.5, 30.5, gun(range=10), move=4)], [unit(32.5, 23.5)], board="squares")
    with refused("2 squares too far"):
        move(state, 27.5, 27.5)
    move(state, 26.5, 28.5, facing=50)
    assert (state.units["a1"].facing, can(state, "attack:0:b1")) == (45, False)
    move(state, 27.5, 28.5)
    assert can(state, "attack:0:b1")


@pytest.mark.rule("board.centimetres")
def test_centimetres_keep_every_number():
    state = duel(apart=24, board="centimetres")
    assert can(state, "attack:0:b1")
    assert move(state, 32, 30).events[0].tell(GAME.names(state)).text.endswith("moves 8 cm.")


def test_each_seat_of_a_shared_side_answers_for_its_own_units():
    state = battle(
        [unit(24, 30), unit(20, 30, seat="Bo")], [unit(24, 20)], active="a2", seats=["Ann", "Bo"]
    )
    assert act(state, "end").questions[0].seat == "Bo"
    assert GAME.teams(state)[0].seats == ("Ann", "Bo")


@pytest.mark.parametrize("board", ["inches", "hexes", "squares"])
def test_every_scenario_opens_on_every_board(board):
    for scenario in scenario_ids(GAME):
        first = mechtable.start(scenario, seed=1, options={"board": board}).question
        assert first.kind in ("deploy", "deploy-next")


def test_the_scenarios_use_every_unit_and_kind_of_terrain():
    battles = [GAME.library.get("scenarios", it, Battle) for it in GAME.library.ids("scenarios")]
    units = {it.unit.name for each in battles for side in each.sides for it in side.force.units}
    terrain = {feature.kind.name for each in battles for feature in each.map.terrain}
    assert units == {
        GAME.library.get("units", it, Profile).name for it in GAME.library.ids("units")
    }
    assert len(terrain) == len(GAME.library.ids("terrain"))


@pytest.mark.parametrize(
    ("weapon", "why"),
    [
        (gun(range=0), "needs a range"),
        (gun(effect="stun"), "give it a PEN"),
        (sword(area="line"), "Only a shooting weapon"),
        (gun(tags=["crash"]), "melee weapon"),
    ],
)
def test_a_weapon_that_could_not_work_is_refused(weapon, why):
    with pytest.raises(ValueError, match=why):
        duel(weapon)


@pytest.mark.parametrize("model", [Profile, Weapon, RapidFire, Mode, Hangar])
def test_the_bundled_units_use_every_figure_and_tag(model):
    units = [GAME.library.get("units", it, Profile) for it in GAME.library.ids("units")]
    weapons = [weapon for it in units for weapon in it.weapons]
    parts = [part for it in units for part in (it.mode, it.hangar)]
    parts += [*units, *weapons, *(it.rapid_fire for it in weapons)]
    entries = [it for it in parts if isinstance(it, model)]
    figures = model.model_fields.keys() - {"abilities", "origin", "source"}
    assert figures <= {name for it in entries for name in it.model_fields_set}
    if "tags" in figures:
        known = get_args(get_args(model.model_fields["tags"].annotation)[0])
        assert {tag for it in entries for tag in it.tags} == set(known)
