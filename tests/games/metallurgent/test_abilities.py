import pytest

from mechtable.content import Document
from mechtable.engine.abilities.choice import Reminded
from mechtable.engine.abilities.held import held
from mechtable.errors import BreaksRules
from mechtable.games.metallurgent.events import Fired
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.rules.bid import bid_bonus
from mechtable.games.metallurgent.rules.costs import gear_costs, manoeuvre_cost
from mechtable.games.metallurgent.rules.stats import initiative_of, output_of, tolerance_of
from mechtable.games.metallurgent.rules.terrain import cruise_speed, flank_speed
from mechtable.games.metallurgent.schemas.abilities import Ability
from tests.games.metallurgent.bench import FIRE, HIT, MISS, anvil, duel, gun

pytestmark = pytest.mark.rule("house.abilities")


def able(*gear, **ability):
    return anvil(*gear, abilities=[{"name": "Knack"} | ability])


def dice_rolled(bench):
    return bench.played.rolls[0].count


def test_both_units_change_an_attack_under_their_abilities_names():
    mine = able(moment="attacking", modifier={"dice": 2, "criterion": -1, "damage": 3})
    theirs = able(name="Shimmer", moment="defending", modifier={"target_number": 1, "damage": -1})
    s = duel(mine, theirs)
    assert s.pool() == (8, 3, 5)
    assert s.harm() == 10 + 3 - 1 - 4
    shown = GAME.preview(s.state, s.question, s.question.read(FIRE))
    logged = s.fire(MISS).played.noted(Fired)[0].tell(GAME.names(s.state))
    for sums in (shown.sums, logged.sums):
        found = {(term.label, term.value) for each in sums for term in each.terms}
        assert {("Knack", 2), ("Shimmer", 1)} <= found


@pytest.mark.parametrize(
    ("tests", "works"),
    [
        ({"condition": ["ranged", "KE", "enemy anvil"]}, True),
        ({"condition": ["ranged", "enemy-low"]}, False),
        ({"unless": "ballistic"}, False),
        ({"unless": "damaged"}, True),
        ({"within": 6}, True),
        ({"within": 5}, False),
        ({"beyond": 5}, True),
        ({"beyond": 6}, False),
    ],
)
def test_conditions_decide_whether_it_works(tests, works):
    assert duel(able(moment="attacking", modifier={"dice": 1}, **tests)).pool()[0] == 6 + works


def test_a_weapons_ability_is_for_that_weapon_and_a_parts_goes_with_the_part():
    sharp = [{"moment": "attacking", "modifier": {"dice": 1}}]
    s = duel(anvil(gun(abilities=sharp), gun("left_arm")))
    assert (s.pool()[0], s.pool("fire:1.0:b1")[0]) == (7, 6)
    s = duel(anvil(left_arm={"like": "tongs", "abilities": sharp}))
    assert s.pool()[0] == 7
    s.a.parts[2].disabled = True
    assert s.pool()[0] == 6


def test_a_choice_is_paid_for_lasts_one_attack_and_comes_back_each_round():
    cost = {"energy": 2, "heat": 1}
    s = duel(able(moment="attacking", modifier={"dice": 2}, cost=cost, uses=1, per="round"))
    assert dice_rolled(s.fire(MISS, ability="no")) == 6
    assert dice_rolled(s.fire(MISS, ability="use")) == 8
    assert (s.a.energy, s.a.heat) == (18 - 3 - 3 - 2, 2 + 2 + 1)
    assert s.sheet(s.a)["sections"][-1]["rows"][0]["gauge"]["value"] == 0
    assert dice_rolled(s.fire(MISS)) == 6
    assert not s.played.asked("ability")
    s.state.round += 1
    assert s.fire(MISS).played.asked("ability")


@pytest.mark.parametrize(("energy", "offered"), [(4, False), (5, True)])
def test_it_is_not_offered_if_the_attack_could_then_not_be_paid_for(energy, offered):
    s = duel(able(moment="attacking", modifier={"dice": 2}, cost={"energy": 2}))
    assert bool(s.set(s.a, energy=energy).fire(MISS).played.asked("ability")) == offered


def test_the_target_may_pay_its_manoeuvre_cost_in_defence():
    s = duel(b=able(moment="defending", modifier={"dice": -2}, cost={"manoeuvre": 1}))
    assert dice_rolled(s.fire(MISS, defensive_ability="use", pay="charge")) == 4
    assert s.b.charge == 10 - 2


def test_lasting_figures_change_until_shutdown():
    def figures(s):
        state, a = s.state, s.a
        return [
            *(bid_bonus(a, kind) for kind in ("block", "intercept", "dodge")),
            *(rule(state, a) for rule in (cruise_speed, flank_speed, manoeuvre_cost)),
            initiative_of(a),
            output_of(a),
            tolerance_of(state.climate, a),
            *gear_costs(a, a.items[0]),
        ]

    names = "block intercept dodge cruise flank manoeuvre_cost initiative output heat_tolerance"
    s = duel(able(modifier=dict.fromkeys([*names.split(), "weapon_energy", "weapon_heat"], 1)))
    plain = duel()
    assert figures(s) == [it + 1 for it in figures(plain)]
    assert figures(s.give(s.a, "shutdown")) == figures(plain.give(plain.a, "shutdown"))


def test_upkeep_gives_and_takes_at_once():
    s = duel(able(moment="upkeep", modifier={"energy": 3, "heat": 2, "speed": 1}))
    s.set(s.a, energy=0, heat=0).turn()
    assert (s.a.energy, s.a.heat, s.a.cruise) == (13, 2, 7)
    s = duel(able(moment="emergency-upkeep", modifier={"heat": -1}))
    assert s.fire(MISS).end().a.heat == 1


def test_a_sustained_skill_lasts_from_one_upkeep_to_the_next():
    skill = Ability(moment="attacking", modifier={"dice": 1}, cost={"energy": 1}, sustained=True)
    s = duel()
    s.a.abilities += held([skill], "In the Zone", "skill")
    s.turn(ability="use")
    assert [dice_rolled(s.fire(MISS)) for _ in range(2)] == [7, 7]
    assert s.a.energy == 18 - 1 - 6
    assert s.turn(ability="no").pool()[0] == 6


@pytest.mark.rule("house.ability-text")
def test_text_reminds_at_its_moment_and_is_listed_as_ignored():
    s = duel(able(moment="attacking", text="Push {it} 1 hex."))
    assert not s.played.noted(Reminded)
    shown = GAME.preview(s.state, s.question, s.question.read(FIRE))
    assert "Ignored, as it is only text: Anvil's Knack. Push {it} 1 hex." in shown.notes
    line = s.fire(HIT).played.noted(Reminded)[0].tell(GAME.names(s.state))
    assert line.text == "Reminder of Anvil's Knack: Push {it} 1 hex."
    assert GAME.ignored_abilities(s.state) == [("Anvil", "Knack", "Push {it} 1 hex.")]


@pytest.mark.parametrize(
    ("side", "ability", "choice"),
    [
        ("a", {"moment": "attacking", "modifier": {"dice": 4}, "cost": {"energy": 1}}, "use"),
        ("a", {"moment": "attacking", "modifier": {"dice": 1}, "cost": {"heat": 20}}, "no"),
        ("a", {"moment": "attacking", "text": "Shout.", "uses": 1}, "no"),
        ("b", {"moment": "defending", "modifier": {"damage": -9}, "uses": 1}, "use"),
        ("b", {"moment": "defending", "modifier": {"damage": 2}, "uses": 1}, "no"),
    ],
)
def test_the_veteran_pays_only_for_what_is_worth_it(side, ability, choice):
    s = duel(**{side: able(**ability)})
    question = next(it for it in s.copy().fire(MISS).played.questions if "ability" in it.kind)
    scores = GAME.score_options(s.state, question)
    assert question.options[scores.index(max(scores))].id == choice


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ({}, "^ability: It does nothing yet"),
        (
            {"modifier": {"dice": 1}},
            "modifier > dice: .* needs the moment attacking or defending, not always",
        ),
        ({"modifier": {"dodge": 1}, "condition": "melee"}, "condition: Melee is about an attack"),
        ({"modifier": {"dodge": 1}, "uses": 1}, "sustained: .* must be sustained"),
        ({"text": "x", "condition": "low", "unless": "low"}, "unless: It cannot both"),
        ({"text": "x", "moment": "attacking", "within": 3, "beyond": 3}, "Nothing is both"),
        ({"text": "x", "per": "round"}, "uses: Say how many"),
    ],
)
def test_what_could_never_work_is_refused(written, fault):
    with pytest.raises(BreaksRules, match=fault):
        Document(written, "ability").parse(Ability)
