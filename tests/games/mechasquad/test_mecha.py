import pytest

from tests.games.mechasquad.cockpit import Cockpit

WHOLE = {"head": 4, "arms": 6, "legs": 6, "core": 12}
PUNCH, LOW_KICK, CORE_HIT = (1, 3), (1, 4), (1, 5)


@pytest.mark.rule("mecha.parts", "mecha.one-part")
def test_the_chosen_part_takes_it_all():
    game = Cockpit().fate(enemy=PUNCH)
    assert (game.boxes, game.options) == (WHOLE, ["head", "arms"])
    assert game.play("arms").boxes == WHOLE | {"arms": 4}


@pytest.mark.rule("mecha.destroyed")
def test_a_part_is_destroyed_with_its_last_box_and_never_repaired():
    game = Cockpit().turn(enemy=PUNCH)
    assert "mecha.head" not in game.rules()
    assert "mecha.head" in game.turn(enemy=PUNCH).rules()
    assert game.turn().boxes["head"] == 0


@pytest.mark.rule("mecha.overflow", "example.hit-overflow")
def test_damage_past_the_last_box_is_lost():
    game = Cockpit(boxes={"arms": 1}).fate(enemy=PUNCH).play("arms")
    assert game.boxes == WHOLE | {"arms": 0}


@pytest.mark.rule("mecha.no-dead-target")
def test_a_destroyed_part_cannot_take_the_hit():
    assert Cockpit(boxes={"arms": 0}).fate(enemy=PUNCH).boxes["head"] == 2


@pytest.mark.rule("mecha.no-target")
@pytest.mark.parametrize(("harsh", "core"), [(False, 12), (True, 10)])
def test_damage_to_destroyed_parts_only(harsh, core):
    game = Cockpit(boxes={"head": 0, "arms": 0}, lost_damage_hits_core=harsh).fate(enemy=PUNCH)
    assert game.boxes == {"head": 0, "arms": 0, "legs": 6, "core": core}


@pytest.mark.rule("mecha.head")
def test_without_a_head_nothing_is_gained():
    assert "black:ability" not in Cockpit(boxes={"head": 0}).play([1, 2, 3, 4, 5]).options
    game = Cockpit(boxes={"head": 0}).attack([1, 2, 3, 4, 5, 6], own=(1, 6))
    assert game.play("claim:long-straight").until().state.pilot.abilities == {}


@pytest.mark.rule("mecha.head-keeps-abilities")
def test_without_a_head_old_abilities_still_work():
    game = Cockpit(boxes={"head": 0}, abilities=["column-1", "row-2"]).attack([1, 2, 4, 5])
    assert game.play("use:column-1:0:2").faces == [2, 2, 4, 5]


@pytest.mark.parametrize(
    ("limb", "pool"),
    [
        pytest.param("arms", (2, 0), marks=pytest.mark.rule("mecha.arms")),
        pytest.param("legs", (0, 2), marks=pytest.mark.rule("mecha.legs")),
    ],
)
def test_a_lost_limb_takes_its_colour(limb, pool):
    assert Cockpit(boxes={limb: 0}).fate().pool() == pool


@pytest.mark.rule("mecha.fate-unaffected")
def test_lost_limbs_leave_the_fate_roll_alone():
    game = Cockpit(boxes={"legs": 0})
    assert game.dice_asked == 5
    assert game.fate(own=(5, 2)).pool() == (0, 3)
    assert game.state.turn.reroll == "white"


@pytest.mark.rule("mecha.immediate")
def test_a_limb_lost_to_the_hit_is_missing_from_the_attack():
    assert Cockpit(boxes={"legs": 2}).fate(enemy=LOW_KICK).play("legs").pool() == (0, 2)


@pytest.mark.rule("mecha.core")
def test_a_lost_core_puts_out_that_pilot_alone():
    game = Cockpit(pilots=2, boxes={"core": 2}).turn(enemy=CORE_HIT)
    assert [game.match.question.seat, game.turn().match.question.seat] == ["Pilot 2"] * 2


@pytest.mark.rule("mecha.eliminated-mid-turn")
def test_a_pilot_put_out_by_the_hit_draws_both_figures_and_no_more():
    game = Cockpit(pilots=2, boxes={"core": 2})
    game.fate(own=(6, 6), enemy=(1, 6), black=(2, "ability")).play([3, 4])
    assert (game.match.question.seat, game.kind) == ("Pilot 1", "trail")
    assert game.until().match.question.seat == "Pilot 2"
    assert (len(game.state.trail), game.state.pilots[0].crossed, game.state.heads) == (2, [], True)
    assert "pool.free-mix" not in game.rules()
