import pytest

from mechtable.engine.abilities.choice import Reminded
from mechtable.engine.abilities.held import held
from mechtable.games.robotech.game import GAME
from mechtable.games.robotech.rules.occasions import abilities_of
from mechtable.games.robotech.schemas.abilities import Ability
from mechtable.games.robotech.schemas.forces import Roster
from tests.games.robotech.arena import GUN, duel, fight, harm, modifiers, play, told

pytestmark = pytest.mark.rule("house.abilities")


def able(state, who, moment, **ability):
    state.mecha[who].abilities += held([Ability(moment=moment, **ability)], "Knack")
    return state


def named(played):
    """The sums in which the ability is a term."""
    sums = [it for line in told(played) for it in line.sums]
    return {it.label: term.value for it in sums for term in it.terms if term.label == "Knack"}


def test_a_shot_is_changed_by_both_mecha_and_the_log_says_so():
    state = able(duel(cp=(0, 1)), "a1", "attacking", modifier={"strike": 1, "damage": 2})
    able(state, "b1", "defending", modifier={"defense": 1, "evasion": -1})
    played = fight(state, GUN, rolls=[6, 1])
    assert list(named(played).values()) == [1, 1, -1, 2]
    assert state.mecha["b1"].design.mdc - state.mecha["b1"].mdc == 6 + 2


def test_a_blow_is_changed_but_a_grab_still_deals_nothing():
    def state():
        return able(duel(gap=0), "a1", "attacking", modifier={"damage": 2}, condition="melee")

    assert harm(state(), "kick:b1", rolls=[6, 1]) == 3 + 2
    assert harm(state(), "grab:b1", rolls=[6, 1]) == 0


@pytest.mark.parametrize(("gap", "found"), [(6, {"Knack": 1}), (6.1, {})])
def test_the_range_is_between_the_bases(gap, found):
    state = able(duel(gap=gap), "a1", "attacking", modifier={"strike": 1}, within=6)
    assert modifiers(state) == found


def test_a_choice_costs_command_points_and_lasts_one_attack():
    cost = {"command_points": 2}
    state = able(duel(cp=(3, 0)), "a1", "attacking", modifier={"strike": 3}, cost=cost)
    assert named(fight(state, GUN, then=1, ability=["use"])) == {"Strike": 3}
    assert state.pools["Blue"] == 1
    played = fight(state, GUN, then=1)
    assert (named(played), played.asked("ability")) == ({}, [])


@pytest.mark.parametrize(("damage", "choice"), [(-6, "use"), (1, "no")])
def test_the_veteran_and_the_preview_weigh_a_choice(damage, choice):
    state = able(duel(), "b1", "defending", modifier={"damage": damage}, uses=2)
    question = fight(state, GUN, then=1).asked("defensive-ability")[0]
    scores = GAME.score_options(state, question)
    assert question.options[scores.index(max(scores))].id == choice
    shown = GAME.preview(state, question, question.read("use"))
    assert max(it.damage for it in shown.outcomes) == 6 + damage


@pytest.mark.rule("house.ability-text")
def test_activating_and_the_command_phase_give_at_once():
    state = able(duel(), "a1", "activating", modifier={"speed": 3}, text="It may leap.")
    played = play(state, lambda: state.activation)
    assert played.noted(Reminded)[0].text == "It may leap."
    assert state.mecha["a1"].speed == state.mecha["a1"].profile.spd + 3
    state = able(duel(), "a1", "command", modifier={"command_points": 2, "repair": 1})
    state.phase, state.mecha["a1"].mdc = "command", 5
    play(state, lambda: state.phase == "action", rolls=[6, 1])
    assert (state.pools["Blue"], state.mecha["a1"].mdc) == (1 + 2, 6)


def test_a_card_an_upgrade_a_mode_and_a_weapon_all_give_abilities():
    note = {"abilities": [{"text": "Note."}]}
    mode = {"spd": 5, "pil": 2, "df": 5, "weapons": [{"like": "gun-pod"} | note]} | note
    card = {"name": "Aces", "faction": "UEDF", "type": "core", "cost": 10} | note
    card["mecha"] = [{"unit": {"name": "Test", "mdc": 5, "modes": [mode]} | note}]
    card["built_in"] = [{"upgrade": {"name": "Kit"} | note, "cost": 5}]
    roster = Roster.model_validate(
        {"card": card, "upgrades": [{"name": "Kit"}]}, context=GAME.library
    )
    names = [it.name for it in abilities_of(roster.mecha[0])]
    assert names[:4] == ["Test", "Aces", "Kit", "Standard mode"]
    assert len(names) == 5
