import pytest
from pydantic import ValidationError

from mechtable.engine.abilities.choice import Reminded
from mechtable.games.mekatac.events.combat import Attacked, Damaged
from mechtable.games.mekatac.game import GAME
from mechtable.games.mekatac.rules.movement import points_left
from mechtable.games.mekatac.schemas.cards import Card
from tests.games.mekatac.arena import (
    HIT,
    MISS,
    activate,
    arena,
    bonus,
    built,
    fire,
    lost,
    mech,
    playing,
    step,
)

pytestmark = pytest.mark.rule("house.abilities")

GUN = {"name": "Gun", "family": "beam", "size": 1, "damage": "1d6", "range": 12}


def written(moment, **ability):
    return {"abilities": [{"name": "Knack", "moment": moment} | ability]}


def fight(ours=None, theirs=None, gun=None, **more):
    weapons = {"weapons": [{"weapon": GUN | (gun or {})}, {"weapon": GUN}]}
    return arena(
        mech(built() | weapons | (ours or {})), mech(built() | (theirs or {}), gap=10), **more
    )


def test_both_mechs_change_an_attack_in_the_preview_and_the_log():
    ours = written("attacking", modifier={"to_hit": 3, "damage": 2}, condition="enemy-medium")
    state = fight(ours, written("defending", modifier={"to_hit": -1, "damage": -1}))
    question = playing(state).question
    shown = GAME.preview(state, question, question.read("attack:0:b1"))
    assert [it.total for it in shown.sums] == [2, 1]
    assert [it.damage for it in shown.outcomes] == [0, 2, 3, 4, 5, 6, 7]
    played = fire(state, HIT, 4)
    assert [it[:2] for it in played.noted(Attacked)[0].modifiers] == [("Knack", 3), ("Knack", -1)]
    assert [it.value for it in played.noted(Damaged)[0].parts] == [4, 2, -1]


def test_a_weapons_ability_is_for_that_weapon_within_its_range():
    state = fight(gun=written("attacking", modifier={"to_hit": 1}, within=10))
    assert (bonus(state, 0), bonus(state, 1)) == (1, 0)
    assert bonus(fight(gun=written("attacking", modifier={"to_hit": 1}, within=9))) == 0


def test_armour_cannot_make_a_hit_heal():
    state = fight(theirs=written("defending", modifier={"damage": -9}))
    fire(state, HIT, 2)
    assert lost(state) == 0


def test_a_choice_after_a_hit_costs_its_own_hits_and_points():
    ours = written("hitting", modifier={"damage": 4}, cost={"hits": 1, "move_points": 2}, uses=1)
    assert not fire(fight(ours), MISS).asked("ability")
    state = fight(ours)
    question = fire(state, HIT, 3, ability="use").asked("ability")[0]
    assert (lost(state), lost(state, "a1"), state.active.spent) == (7, 1, 3)
    assert not fire(state, HIT, 3, arm=1).asked("ability")
    assert lost(state) == 10
    no, use = GAME.score_options(state, question)
    assert use > no


def test_activating_and_initiative_give_at_once():
    state = fight(written("activating", modifier={"move_points": 3, "repair": 2}))
    state.mechs["a1"].hits -= 5
    activate(state, "a1")
    assert (points_left(state), lost(state, "a1")) == (state.actor.move_points + 3, 3)
    state = fight(theirs=written("initiative", modifier={"initiative": 2}))
    state.phase, state.activation = "initiative", None
    step(state, 6, 5)
    assert state.order == ["b1", "a1"]


@pytest.mark.rule("house.ability-text")
def test_a_card_of_your_own_is_played_when_its_conditions_hold():
    ability = {"modifier": {"to_hit": 4, "damage": 1}, "condition": "beam", "text": "It sings."}
    card = Card(name="Aria", abilities=[{"moment": "attacking"} | ability])
    state = fight()
    state.deck = state.deck.model_copy(update={"cards": {"aria": card}})
    state.hands["Blue"] = ["aria"]
    played = fire(state, 3, 2, card="aria:a1")
    assert lost(state) == 3
    assert played.noted(Reminded)[0].text == "It sings."
    assert card.face == "Attacking (beam): To hit +4, Damage +1. It sings."
    assert GAME.ignored_abilities(state) == [("The deck", "Aria", "It sings.")]


@pytest.mark.parametrize(
    ("card", "fault"),
    [
        ({}, "either"),
        ({"effect": "repair"} | written("attacking", text="x"), "either"),
        (written("attacking", text="x", uses=1), "the card is its cost"),
        (written("attacking", text="x") | {"played_on": "enemy"}, "Only a card for"),
    ],
)
def test_a_card_that_could_not_be_played_is_refused(card, fault):
    with pytest.raises(ValidationError, match=fault):
        Card(name="Odd", **card)
