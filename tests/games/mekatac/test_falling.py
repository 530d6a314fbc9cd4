import pytest

from tests.games.mekatac.arena import critical, gunner, lost, mech, spot, strip

rule = pytest.mark.rule
KNOCKED, STEADY, NORTH, SOUTH = 11, 6, 1, 4


def roof(height):
    """From under the attacker to 1 in past the centre of a Medium target."""
    return [strip("building", -2, 12.5, height=height)]


def near(placed, x, y):
    return spot(placed) == pytest.approx((x, y), abs=0.02)


@rule("fall.threshold", "fall.damage")
def test_only_a_drop_of_more_than_an_inch_hurts():
    state, target = critical(mech(), KNOCKED, STEADY, terrain=roof(1))
    assert (lost(state), state.footing(target)) == (10, 0)
    for height in (2, 9):
        state, target = critical(mech(), KNOCKED, STEADY, [1, 2], terrain=roof(height))
        assert (lost(state), target.toppled) == (10 + 24, False)
        assert near(target, 24, 26.75)


@rule("example.fall", "crit.jets-lost", "fall.damage")
def test_a_kestrel_loses_its_wings():
    _, target = critical(mech("kestrel", airborne=True, hits=34), 3, 2, [3, 4])
    assert (target.hits, target.move_points, target.airborne) == (24 - 17, 14, False)


@rule("topple.airborne")
def test_a_flyer_that_topples_falls():
    _, target = critical(mech("kestrel", airborne=True), 9, NORTH, [1, 1])
    assert (target.hits, target.airborne, target.toppled) == (24 - 10 - 5, False, True)


@rule("fall.onto-mech", "collision.trigger")
def test_the_fall_comes_before_the_collision():
    below = [gunner(size=4, at=(24, 26.5))]
    state, _ = critical(mech(), KNOCKED, STEADY, [1, 1], NORTH, 6, 6, terrain=roof(3), others=below)
    assert (lost(state), lost(state, "b2"), spot(state.mechs["b2"])) == (26, 0, (24, 24.5))
    state, target = critical(mech(), KNOCKED, STEADY, [6, 6], terrain=roof(3), others=below)
    assert (target.status, spot(state.mechs["b2"])) == ("destroyed", (24, 26.5))


@rule("collision.trigger", "collision.larger-stays")
def test_a_knockback_stops_at_contact_and_the_smaller_size_is_shoved():
    state, target = critical(
        mech(), KNOCKED, STEADY, NORTH, 6, 6, others=[gunner(size=7, gap=12.5)]
    )
    assert near(target, 24, 27.5)
    assert (spot(state.mechs["b2"]), lost(state, "b2")) == ((24, 24), 0)
    state, target = critical(gunner(size=7), KNOCKED, STEADY, SOUTH, 6, 6, others=[mech(gap=12.5)])
    assert near(target, 24, 29.5)
    assert spot(state.mechs["b2"]) == (24, 26)


@rule("collision.tie", "collision.topple")
def test_equals_roll_off_and_each_may_topple():
    rolls = (5, 5, 9, 2, NORTH, 3, 2, 4)
    state, target = critical(mech(), KNOCKED, STEADY, *rolls, others=[mech(gap=12.5)])
    other = state.mechs["b2"]
    assert (target.toppled, target.facing) == (True, 60)
    assert (other.toppled, spot(other)) == (False, (24, 24))
    state, target = critical(mech(), KNOCKED, STEADY, 9, 2, NORTH, 4, 3, 3, others=[mech(gap=12.5)])
    assert (target.toppled, state.mechs["b2"].toppled, state.mechs["b2"].facing) == (
        False,
        True,
        120,
    )


@rule("collision.chain")
def test_a_shove_runs_on_into_the_next_mech():
    queue = [gunner(size=7, gap=12.5), gunner(size=6, gap=15)]
    state, _ = critical(mech(), KNOCKED, STEADY, NORTH, 6, 6, NORTH, 6, 6, others=queue)
    assert near(state.mechs["b2"], 24, 25)
    assert spot(state.mechs["b3"]) == (24, 21.5)


@rule("collision.chain")
def test_a_mech_shoved_into_one_already_met_is_set_beside_it():
    state, target = critical(
        mech(), KNOCKED, STEADY, SOUTH, 6, 6, others=[gunner(size=7, gap=12.5)]
    )
    assert near(target, 24, 27.5)
    assert spot(state.mechs["b2"]) == pytest.approx((24, 29), abs=0.2)
    assert state.has_room(target, target.at)


@rule("collision.chain")
def test_a_shove_can_send_a_mech_off_a_roof():
    wide_roof, other = [strip("building", -2, 15, height=3)], gunner(size=7, gap=12.5)
    rolls = (NORTH, 6, 6, [1, 1])
    state, _ = critical(mech(), KNOCKED, STEADY, *rolls, terrain=wide_roof, others=[other])
    assert (lost(state, "b2"), state.footing(state.mechs["b2"])) == (14, 0)
