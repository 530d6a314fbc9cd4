import pytest

from mechtable.engine.abilities.choice import Reminded
from mechtable.games.mechastellar.events.combat import Damaged
from mechtable.games.mechastellar.game import GAME
from mechtable.games.mechastellar.rules.gaits import move_value
from tests.games.mechastellar.arena import attack, begin, duel, end_turn, gun, hit, momentum

pytestmark = pytest.mark.rule("house.abilities")


def able(moment, **ability):
    return {"abilities": [{"name": "Knack", "moment": moment} | ability]}


def test_both_units_change_the_pools():
    blue = able("attacking", modifier={"attack_dice": 2, "hits": 1, "defence_dice": -1})
    red = able("defending", modifier={"defence": 3, "attack_dice": -1}, condition="kinetic")
    clash = attack(duel(blue=blue, red=red)).first
    assert (clash.dice, clash.hits, clash.defence_dice, clash.defence) == (7, 1, 5, 3)


@pytest.mark.parametrize(("apart", "dice"), [(10, 7), (10.1, 6)])
def test_a_weapons_ability_may_depend_on_the_range(apart, dice):
    weapon = gun(**able("attacking", modifier={"attack_dice": 1}, within=10))
    assert attack(duel(weapon, gun(), apart=apart)).first.dice == dice
    assert attack(duel(weapon, gun(), apart=apart), using="attack:1:b1").first.dice == 6


def test_damage_pen_and_finisher_are_listed_under_its_name():
    blue = able("attacking", modifier={"damage": 50, "pen": 2, "finisher": 1})
    seen = hit(duel(gun(pen=4), blue=blue), 2)
    parts = seen.noted(Damaged)[0].parts
    assert [part[:2] for part in parts] == [("2 Hits at 100", 200), ("Knack", 100)]
    assert seen.tests("Armor Save")[0].throw.needs == 6
    assert seen.dice_for("Finisher Save") == [2 + 1 + 1]


def test_armour_cannot_make_a_hit_heal():
    state = duel(red=able("defending", modifier={"damage": -500}))
    hit(state, 2)
    assert state.units["b1"].hp == 20_000


def test_a_choice_costs_momentum_and_a_use():
    blue = able("attacking", modifier={"hits": 4}, cost={"momentum": 2}, uses=1)
    state = duel(gun(), gun(name="Other"), blue=blue)
    seen = attack(state, ability="use")
    assert (seen.first.hits, momentum(state)) == (4, (3, 5))
    state.current.actions = 1
    seen = attack(state, using="attack:1:b1")
    assert (seen.first.hits, seen.asked("ability")) == (0, [])


@pytest.mark.parametrize(("hits", "choice"), [(6, "use"), (-1, "no")])
def test_the_veteran_and_the_preview_weigh_a_choice(hits, choice):
    state = duel(gun(damage=900), blue=able("attacking", modifier={"hits": hits}, uses=2))
    question = attack(state).asked("ability")[0]
    scores = GAME.score_options(state, question)
    assert question.options[scores.index(max(scores))].id == choice
    without, using = (GAME.preview(state, question, it.value).sums for it in question.options)
    assert {it.label: it.total for it in using}["Extra Hits"] == hits
    assert "Extra Hits" not in {it.label for it in without}


@pytest.mark.rule("house.ability-text")
def test_its_turn_begins_with_its_gains_and_reminders():
    gains = {"move": 3, "moves": 1, "actions": 1, "momentum": 1, "repair": 500}
    state = duel(blue=able("activating", modifier=gains, text="It glows."), active=None)
    unit = state.units["a1"]
    unit.hp -= 200
    assert begin(state, "a1").noted(Reminded)[0].text == "It glows."
    assert (move_value(unit), state.current.moves, state.current.actions) == (11, 3, 2)
    assert (unit.hp, momentum(state)) == (20_000, (6, 5))
    end_turn(state)
    assert move_value(unit) == 8
