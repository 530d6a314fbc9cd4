import pytest

from tests.games.mechasquad.cockpit import Cockpit

rule = pytest.mark.rule
RED_NUDGE, FLIP, REROLL = "row-1", "row-2", "row-3"
SET, NUDGE, WHITE_NUDGE = "column-1", "column-2", "column-3"


def uses(game, line):
    """Each as (the die's place, its new face)."""
    found = [option.split(":") for option in game.options if option.startswith(f"use:{line}")]
    return [(int(place), face) for _, _, place, face in found]


@rule("grid.layout", "grid.unlock")
@pytest.mark.parametrize(
    ("crossed", "face", "box", "gained"),
    [
        ([0, 1], 6, 2, {RED_NUDGE: ["red"]}),
        ([3, 5], 2, 4, {FLIP: ["red", "white"]}),
        ([3, 6], 1, 0, {SET: ["any"]}),
        ([4, 7], 4, 1, {NUDGE: ["red", "white"]}),
        ([0, 8], 2, 4, {}),
    ],
)
def test_rows_and_columns_give_abilities_and_diagonals_do_not(crossed, face, box, gained):
    game = Cockpit(crossed=crossed).fate(black=(face, "ability")).until("box").offer(f"box:{box}")
    assert game.state.pilot.abilities == gained


@rule("grid.cross")
def test_the_pilot_picks_one_box_with_the_number():
    game = Cockpit().fate(black=(5, "ability")).until("box")
    assert game.options == ["box:3", "box:8"]
    assert game.play("box:8").state.pilot.crossed == [8]


@rule("grid.double-unlock", "grid.same-turn", "example.double-unlock")
def test_one_box_can_give_two_abilities_for_this_very_attack():
    game = Cockpit(crossed=[2, 5, 6, 7]).fate(black=(5, "ability")).until("box").play("box:8")
    assert game.state.pilot.abilities == {REROLL: ["any", "any"], WHITE_NUDGE: ["white"]}
    assert game.play([1, 2, 4, 5], f"use:{WHITE_NUDGE}:2:5").faces == [1, 2, 5, 5]


@rule("grid.head-lost-first")
def test_a_head_lost_first_crosses_nothing_and_does_not_overload():
    game = Cockpit(boxes={"head": 2}).turn(enemy=(1, 3), black=(2, "ability"))
    assert (game.boxes["head"], game.state.pilot.crossed, game.state.heads) == (0, [], True)


@rule("ability.timing")
@pytest.mark.parametrize("loose", [False, True])
def test_an_ability_gives_up_the_reroll_unless_the_table_allows_either_order(loose):
    game = Cockpit(abilities=[NUDGE], abilities_before_reroll=loose)
    game.attack([1, 2, 4, 6], own=(2, 4)).play(f"use:{NUDGE}:0:2")
    assert ("reroll:3" in game.options) == loose


@rule("reroll.not-ability")
def test_a_rerolled_die_can_take_an_ability():
    game = Cockpit(abilities=[NUDGE]).attack([1, 2, 4, 6], own=(2, 4)).play("reroll:3", [5])
    assert game.play(f"use:{NUDGE}:3:4").faces == [1, 2, 4, 4]


@rule("ability.attack-dice-only")
def test_abilities_are_not_offered_on_fate_dice():
    game = Cockpit(abilities=[SET]).play([1, 2, 3, 4, 5])
    assert uses(game, SET) == []


@rule("ability.one-per-die", "ability.many-per-turn")
def test_each_die_takes_one_use_and_an_attack_any_number():
    game = Cockpit(abilities=[REROLL, SET, NUDGE]).attack([1, 2, 4, 5])
    game.play(f"use:{REROLL}:0:roll", [3])
    assert {place for place, _ in uses(game, "")} == {1, 2, 3}
    assert game.play(f"use:{NUDGE}:1:3", f"use:{NUDGE}:2:3", f"use:{SET}:3:3").faces == [3] * 4


@rule("ability.circles")
def test_a_used_circle_is_gone_for_the_game():
    game = Cockpit(abilities=[SET, FLIP]).attack([1, 2, 4, 6]).play(f"use:{SET}:0:6", "claim:pair")
    assert uses(game.attack([1, 2, 4, 6]), SET) == []


@rule("ability.circle-colour", "ability.nudge")
def test_a_nudge_is_one_up_or_down_on_its_colour_without_wrapping():
    game = Cockpit(abilities=[RED_NUDGE, WHITE_NUDGE, NUDGE]).attack([1, 3, 6, 4])
    assert uses(game, RED_NUDGE) == [(0, "2"), (1, "2"), (1, "4")]
    assert uses(game, WHITE_NUDGE) == [(2, "5"), (3, "3"), (3, "5")]
    assert {place for place, _ in uses(game.play(f"use:{NUDGE}:0:2"), NUDGE)} == {2, 3}


@rule("ability.reroll", "ability.circle-colour")
def test_both_rerolls_may_go_on_one_colour():
    game = Cockpit(abilities=[REROLL, SET]).attack([1, 2, 4, 5])
    assert [place for place, _ in uses(game, REROLL)] == [0, 1, 2, 3]
    assert game.play(f"use:{REROLL}:0:roll", [6], f"use:{REROLL}:1:roll", [1]).faces == [6, 1, 4, 5]


@rule("ability.flip")
def test_a_flip_shows_the_opposite_face():
    game = Cockpit(abilities=[FLIP]).attack([1, 2, 4, 6])
    assert uses(game, FLIP) == [(0, "6"), (1, "5"), (2, "3"), (3, "1")]
    assert game.play(f"use:{FLIP}:1:5").faces == [1, 5, 4, 6]


@rule("ability.set")
def test_a_set_gives_any_face():
    game = Cockpit(abilities=[SET, FLIP]).attack([1, 2, 4, 6])
    assert [face for place, face in uses(game, SET) if place == 2] == ["1", "2", "3", "5", "6"]
    assert game.play(f"use:{SET}:2:1").faces == [1, 2, 1, 6]
