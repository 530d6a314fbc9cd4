"""Every bundled Skill, at work in a Sortie."""

import pytest

from mechtable.errors import Refused
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.rules.bid import bid_bonus
from mechtable.games.metallurgent.rules.costs import manoeuvre_cost
from mechtable.games.metallurgent.rules.stats import refresh_cost, tolerance_of
from tests.games.metallurgent.bench import (
    FIRE,
    HIT,
    MISS,
    anvil,
    cloud,
    cover,
    duel,
    gun,
    lost,
    sights,
)
from tests.games.metallurgent.depot import Op, sortie

PARENTS = {
    id: GAME.library.document("skills", id).data.get("parent") for id in GAME.library.ids("skills")
}
HOWITZER = gun(artillery=True, payload={"blast": 1})
LOB, PUNCH = "lob:0.0:b1", "fire:punch.3:b1"


def ace(*skills, design=None):
    return {"units": [design or anvil()], "skills": skills}


def fired(s, action=FIRE, *rolls, **answers):
    """Every choice is taken."""
    twin = s.copy().do(action, *(rolls or (HIT, 1)))
    if twin.played.asked("ability") or twin.played.asked("defensive-ability"):
        kind = "ability" if twin.played.asked("ability") else "defensive_ability"
        twin = s.copy().do(action, *(rolls or (HIT, 1)), **{kind: "use"} | answers)
    return twin


def thrown(s, *more):
    return next(it for it in fired(s, *more).played.events if hasattr(it, "throws"))


def dice(s, action=FIRE):
    return len(thrown(s, action).throws[0].faces)


def criterion(s, action=FIRE):
    return thrown(s, action).throws[0].criterion


def needed(s):
    return sum(it.value for it in thrown(s).target_number)


def harm(s, action=FIRE):
    return sum(
        max(0, it.parts and sum(p.value for p in it.parts)) for it in wounds(fired(s, action))[:1]
    )


def wounds(s):
    return [it for it in s.played.events if hasattr(it, "where")]


def hurt(s, unit):
    unit.parts[5].step = 1
    return s


def switched_on(s):
    """If it is asked."""
    return s.turn(s.a, ability="use") if s.copy().turn().played.asked("ability") else s.turn()


def dug_in(s):
    s.turn(s.b)
    return (
        (s.end(ability="use") if s.copy().end().played.asked("ability") else s.end())
        .turn(s.a)
        .set(s.b, energy=0)
    )


def emptied(s):
    s.a.items[0].left = (0,)
    return s


def throw(s):
    return harm(s, "fire:throw.0:b1") if emptied(s).offers("fire:throw.0:b1") else 0


def drift_dice(s):
    return next(it.count for it in s.do(LOB, MISS).played.rolls if it.label == "Drift")


def flanks(s):
    s.set(s.a, cruise=0).do("flank")
    return 1 + s.offers("flank")


def spent(s):
    before = s.a.energy, s.a.heat
    s.fire(MISS)
    return before[0] - s.a.energy, s.a.heat - before[1]


BLANK = {"b": anvil(core={"like": "mandrel", "ke": 0})}
# Who has the Skill, how the duel is set, what is measured, and its value without and with it.
EFFECTS = {
    "light-step": ("a", {}, lambda s: s.set(s.a, cruise=0).do("flank").a.flank, 3, 4),
    "quick-off-the-mark": ("a", {}, lambda s: s.state.platoons["p1"].initiative, 4, 5),
    "lightning-strike": ("a", {}, lambda s: dice(s.give(s.a, "flanking")), 5, 7),
    "second-wind": ("a", {}, flanks, 1, 2),
    "braced": ("b", {}, lambda s: bid_bonus(s.b, "block"), 2, 4),
    "eyes-up": ("b", {}, lambda s: bid_bonus(s.b, "intercept"), 4, 5),
    "rolled-edges": ("b", {}, harm, 6, 5),
    "hull-down": ("b", {}, lambda s: needed(dug_in(s)), 4, 5),
    "range-tables": ("a", {"a": anvil(HOWITZER)}, lambda s: dice(s, LOB), 6, 7),
    "walk-it-in": ("a", {"a": anvil(HOWITZER)}, drift_dice, 8, 6),
    "extra-charge": ("a", {"a": anvil(HOWITZER)}, harm, 6, 10),
    "time-on-target": ("a", {"a": anvil(HOWITZER)}, lambda s: criterion(s, LOB), 4, 3),
    "practised-perfection": ("a", {"at": 12}, dice, 6, 7),
    "trigger-discipline": ("a", {}, lambda s: dice(s.give(s.b, "flanking")), 6, 7),
    "critical-assessment": ("a", {}, lambda s: harm(hurt(s, s.b)), 6, 8),
    "in-the-zone": ("a", {}, lambda s: criterion(switched_on(s)), 4, 3),
    "lunge": ("a", {}, lambda s: switched_on(s).a.cruise, 6, 7),
    "follow-through": ("a", {"at": 5} | BLANK, lambda s: harm(s, PUNCH), 4, 6),
    "infighter": ("a", {"at": 5}, lambda s: dice(s, PUNCH), 7, 9),
    "wrack-and-ruin": ("a", {"at": 5} | BLANK, lambda s: harm(s, PUNCH), 4, 12),
    "lean-burn": ("a", {}, lambda s: s.set(s.a, energy=0).turn().a.energy, 10, 11),
    "soft-hands": ("a", {}, lambda s: manoeuvre_cost(s.state, s.a), 2, 1),
    "short-bursts": ("a", {}, spent, (3, 2), (3, 1)),
    "clockwork": ("a", {}, lambda s: (s.fire(MISS).end().a.energy, s.a.heat), (15, 2), (18, 0)),
    "seen-worse": ("a", {}, lambda s: tolerance_of(s.state.climate, hurt(s, s.a).a), 14, 18),
    "limp-home": ("a", {}, lambda s: hurt(s, s.a).turn().a.cruise, 6, 7),
    "spite": ("a", {}, lambda s: dice(hurt(s, s.a)), 6, 7),
    "not-today": (
        "b",
        {"a": anvil(gun(payload={"damage": 20}))},
        lambda s: harm(hurt(s, s.b)),
        16,
        4,
    ),
    "fieldcraft": ("b", {"ground": {9: cover(1)}}, dice, 6, 5),
    "smoke-reader": ("a", {}, lambda s: dice(cloud(s, 7, 1)), 6, 7),
    "trailblazer": ("a", {}, lambda s: s.a.cruise, 6, 7),
    "call-the-shots": (
        "a",
        {},
        lambda s: s.offers("paint") and s.do("paint:b1").end().b.has("painted"),
        False,
        True,
    ),
    "parting-gift": ("a", {"at": 7} | BLANK, throw, 0, 2),
    "good-arm": ("a", {"at": 7} | BLANK, throw, 2, 10),
    "hot-wired": ("a", {}, lambda s: spent(switched_on(s)), (3, 2), (2, 3)),
    "trick-shot": ("a", {}, needed, 4, 2),
    "clean-code": ("a", {}, lambda s: refresh_cost(s.a), 2, 1),
    "watchdog": (
        "a",
        {},
        lambda s: sorted(s.give(s.a, "sys", "com").turn().a.effects),
        ["com", "sys"],
        ["com"],
    ),
    "sensor-fusion": (
        "a",
        {"a": anvil(fcs=sights("laser"))},
        lambda s: dice(s.do("paint:b1")),
        7,
        8,
    ),
    "ghost-returns": ("b", {}, lambda s: criterion(s.set(s.b, energy=1)), 4, 5),
}


@pytest.mark.rule("pilot.specs", "pilot.skills-optional", "pilot.throw")
@pytest.mark.parametrize("skill", PARENTS)
def test_each_skill_does_what_it_says(skill):
    side, setting, measure, without, with_it = EFFECTS[skill]
    parent = [PARENTS[skill].lower().replace(" ", "-")] if PARENTS[skill] else []

    def measured(*skills):
        return measure(duel(**setting | {side: ace(*skills, design=setting.get(side))}))

    assert (measured(*parent), measured(*parent, skill)) == (without, with_it)


def test_a_thrown_weapon_is_gone():
    s = emptied(duel(ace("parting-gift"), at=7)).do("fire:throw.0:b1", MISS)
    assert (s.a.items[0].lost, s.a.charge, s.offers("fire:throw")) == ("jettisoned", 8, False)
    assert not duel(ace("parting-gift"), at=7).offers("fire:throw")


@pytest.mark.rule("pilot.skills-optional")
def test_skills_can_be_switched_off_for_pilots_and_enemy_crews_alike():
    def figures(on):
        crew = {"units": ["tank", "tank"], "skills": ["trailblazer"]}
        company = {"crews": [{"pilot": "dovic"}]}
        s = Op(sortie(crew), company=company, rules={"skills": on}).launch()
        return bid_bonus(s.a, "block"), s.turn(s.b2).b2.cruise

    assert (figures(True), figures(False)) == ((4, 5), (2, 4))
    with pytest.raises(Refused, match="without Specs and Skills"):
        Op(starting_xp=9, rules={"skills": False}).do("spec", spec="scout")


@pytest.mark.rule("pilot.skill-categories", "pilot.skill-forgotten")
def test_passive_skills_are_applied_and_the_others_offered_for_their_cost():
    s = duel(ace("practised-perfection"), at=12).fire(MISS)
    assert (s.played.rolls[0].count, s.played.asked("ability")) == (7, [])
    s = duel(ace("trick-shot"))
    assert (s.fire(MISS, ability="no").a.energy, s.fire(MISS, ability="use").a.energy) == (15, 11)
    s = duel(ace("lunge"))
    assert (s.a.cruise, s.a.heat, s.offers("ability"), s.turn(ability="use").a.heat) == (
        6,
        0,
        False,
        2,
    )
    s = duel(ace("wrack-and-ruin"), at=5)
    assert s.copy().do(PUNCH, MISS).a.charge - s.do(PUNCH, MISS, ability="use").a.charge == 2
    specs = Op().view()["own"]["depot"]["syllabus"]["specs"]
    assert [[it["category"] for it in spec["skills"]][-1] for spec in specs[2:6]] == [
        "Active",
        "Sustained",
        "Active",
        "Passive",
    ]


@pytest.mark.rule("pilot.skill-sustained")
def test_a_sustained_skill_is_switched_only_at_its_upkeep():
    s = duel(ace("in-the-zone"))
    assert (s.pool()[1], s.fire(MISS).played.asked("ability"), s.end().played.asked("ability")) == (
        4,
        [],
        [],
    )
    s.turn(ability="use")
    assert (s.fire(MISS).pool()[1], s.end().played.asked("ability")) == (3, [])
    assert (s.a.abilities[0].active, s.turn(ability="no").pool()[1]) == (True, 4)
    s = duel(ace("hull-down"))
    assert (s.played.asked("ability"), s.end(ability="use").a.abilities[0].active) == ([], True)


@pytest.mark.rule("pilot.skill-frequency")
def test_a_frequency_is_kept_and_comes_back_with_the_round():
    s = duel(ace("trick-shot", "practised-perfection"), "tank", at=12).fire(MISS, ability="use")
    assert (s.fire(MISS).played.asked("ability"), s.played.rolls[0].count) == ([], 7)
    while s.state.round < 2 or s.state.active != "a1":
        s.step()
    assert len(s.fire(MISS).played.asked("ability")) == 1


@pytest.mark.rule("pilot.skill-shutdown")
def test_no_skill_works_while_shutdown():
    s = duel(b=ace("rolled-edges", "in-the-zone"))
    s.turn(s.b, ability="use").set(s.b, energy=0).turn(s.b, power="down")
    assert (s.played.asked("ability"), s.b.abilities[1].active) == ([], False)
    assert lost(s.turn(s.a).fire(HIT, 1).b)[0] == 6


@pytest.mark.rule("pilot.skill-overrides")
def test_a_skill_lets_an_anvil_flank_twice_in_a_round():
    def reach(*skills):
        s = duel(ace(*skills), at=25).move(4 + 6 + 3)
        return s.cost(4 + 6 + 3 + 3), s.cost(17)

    assert (reach(), reach("second-wind")) == ((None, None), (3, None))
    s = duel(ace("second-wind"), at=25).move(13).move(16)
    assert (s.a.charge, s.cost(17)) == (10 - 2 * 2, None)
