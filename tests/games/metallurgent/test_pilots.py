"""Making pilots, testing them, and what they earn and learn."""

import pytest

from mechtable.engine.sums import Part
from mechtable.errors import Refused
from mechtable.games.metallurgent.events import Fired
from mechtable.games.metallurgent.rules.damage import SPECIAL, Hit
from mechtable.games.metallurgent.rules.harm import deal
from mechtable.games.metallurgent.schemas.frame import CORE, LEFT_ARM
from tests.games.metallurgent.bench import HIT, anvil, gun
from tests.games.metallurgent.depot import BOSS, MATE, ME, Op, as_upload, sortie
from tests.support.scripted import run

PATH = {"name": "Farm", "raises": ["athletics", "endurance"], "lowers": "guile"}
BIG_GUN = anvil(gun(payload={"damage": 30}))


def past(knowledge="meteorology", trade=None, *developments, **profession):
    made = {"name": "Ada", "lifepath": PATH | {"knowledge": knowledge}}
    if trade:
        made["profession"] = {"name": "Job", "raises": "athletics", "knowledge": trade} | profession
    return made | {"developments": list(developments)}


def dossier(op, place=0):
    return op.view()["own"]["depot"]["members"][place]["pilot"]


def follow(made=None, *rolls, **lead):
    """The dice and success criterion of a lead's test, and the Operation after it."""
    op = Op(sortie(leads=[{"title": "Look", "attribute": "investigation"} | lead]))
    op = op.do("pilot", **made) if made else op
    [event] = op.do("lead", lead=0).step(*rolls).played.events[:1]
    return (op.played.rolls[0].count, event.throw.criterion), op


@pytest.mark.rule("pilot.new-character", "pilot.generation", "pilot.starting-xp")
def test_a_new_pilot_is_a_blank_page_and_may_fly_as_one():
    op = Op()
    shown = dossier(op)
    assert [shown[key] for key in ("mettle", "attributes", "knowledges", "mara")] == [6, {}, [], 0]
    assert op.launch().pool()[0] == 6
    assert dossier(Op(starting_xp=4))["mara"] == 4


@pytest.mark.rule("pilot.mettle-fixed", "pilot.not-in-combat")
def test_neither_xp_nor_a_past_changes_a_roll_in_combat():
    made = past("mathematics", "mathematics", {"attribute": "finesse"}, {"attribute": "composure"})
    s = Op(starting_xp=499).do("pilot", **made).launch()
    assert s.pool() == Op().launch().pool() == (6, 4, 4)
    s = Op(sortie(), starting_xp=499).launch()
    assert s.turn(s.b).do("fire:0.0:m1", 1).played.noted(Fired)[0].dice[0][:2] == ("Mettle", 6)


@pytest.mark.rule("pilot.attributes", "pilot.knowledges", "pilot.proficiency-list")
def test_the_attributes_knowledges_and_proficiencies_are_the_books():
    syllabus = Op().view()["own"]["depot"]["syllabus"]

    def listed(key):
        return [
            " ".join([it["field"], it["id"], it["mark"], *it["proficiencies"]])
            for it in syllabus[key]
        ]

    assert listed("attributes") == [
        "Physical athletics ATH",
        "Physical endurance END",
        "Physical finesse FIN",
        "Mental calculation CAL",
        "Mental composure COM",
        "Mental investigation INV",
        "Social intuition INT",
        "Social guile GUL",
        "Social grace GRC",
    ]
    assert listed("knowledges") == [
        "Scientific engineering ENG chemical electrical mechanical",
        "Scientific mathematics MTH geometry logic statistics",
        "Scientific meteorology MET atmospheric celestial terrestrial",
        "Dramatic aesthetics AST artistic rhythmic somatic",
        "Dramatic language LAN ancient classical modern",
        "Dramatic politics POL cultural global historical",
        "Realistic gastronomy GAS ablutionary confectionary culinary",
        "Realistic geography GEO constructed natural navigational",
        "Realistic medicine MED emotional mental physical",
    ]
    for focus in syllabus["knowledges"]:
        grown = [{"proficiency": it} for it in focus["proficiencies"]]
        assert len(Op().do("pilot", **past(focus["id"], None, *grown)).pilot.proficiencies) == 3


@pytest.mark.rule("pilot.attribute-test", "example.operations-athletics")
def test_an_attribute_adds_or_removes_dice():
    made = past("meteorology", "medicine")
    pools = [follow(made, attribute=it)[0] for it in ("athletics", "grace", "guile")]
    assert pools == [(8, 4), (6, 4), (5, 4)]


@pytest.mark.rule("pilot.attribute-test")
@pytest.mark.parametrize(("target", "needed"), [("easy", 2), ("normal", 4), ("hard", 6), (3, 3)])
def test_the_sortie_sets_the_target_number(target, needed):
    def stores(successes):
        faces = [4] * successes + [3] * (6 - successes)
        return follow(None, faces, target=target, on_pass={"parts": [{"arm": "vice"}]})[1].stores

    assert (stores(needed - 1), stores(needed)) == ([], ["Vice"])


def test_a_lead_is_followed_once_and_settles_a_past_that_it_drew_on():
    lead = {"title": "Ask", "attribute": "grace"}
    op = Op(sortie(leads=[lead, lead])).do("lead", lead=0).step()
    with pytest.raises(Refused, match="followed already"):
        op.do("lead", lead=0)
    op.do("pilot", **past() | {"name": op.pilot.name}).do("lead", lead=1).step()
    with pytest.raises(Refused, match="past is settled"):
        op.do("pilot", **past())


@pytest.mark.rule(
    "example.operations-chemical-spill",
    "pilot.knowledge-die",
    "pilot.unproficient",
    "pilot.proficiency",
)
@pytest.mark.parametrize(
    ("knowledge", "ranks", "pool"),
    [
        ("medicine", [], (7, 5)),
        ("engineering", [], (8, 4)),
        ("engineering", ["electrical"], (8, 4)),
        ("engineering", ["chemical"], (8, 3)),
        ("engineering", ["chemical"] * 2, (8, 2)),
        ("engineering", ["chemical"] * 3, (8, 2)),
    ],
)
def test_the_chemical_spill(knowledge, ranks, pool):
    grown = [{"proficiency": it} for it in ranks]
    made = past(knowledge, "language", *grown, raises="investigation")
    assert follow(made, proficiency="chemical")[0] == pool


@pytest.mark.rule("pilot.lifepath", "pilot.profession", "pilot.developments", "pilot.generation")
def test_a_past_adds_up():
    grown = {"attribute": "guile"}, {"attribute": "grace"}, {"proficiency": "mental"}
    shown = dossier(Op().do("pilot", **past("meteorology", "medicine", *grown)))
    assert shown["attributes"] == {"athletics": 2, "endurance": 1, "guile": 0, "grace": 1}
    assert (shown["knowledges"], shown["proficiencies"]) == (
        ["meteorology", "medicine"],
        {"mental": 1},
    )


@pytest.mark.rule("example.operations-repeat-knowledge", "pilot.profession")
@pytest.mark.parametrize("chosen", ["atmospheric", "celestial"])
def test_a_repeated_knowledge_gives_a_proficiency(chosen):
    shown = dossier(Op().do("pilot", **past("meteorology", "meteorology", proficiency=chosen)))
    assert (shown["knowledges"], shown["proficiencies"]) == (["meteorology"], {chosen: 1})
    assert (
        not Op()
        .do("pilot", **past("medicine", "meteorology", proficiency=chosen))
        .pilot.proficiencies
    )


@pytest.mark.rule("pilot.proficiency-cap", "pilot.developments", "pilot.lifepath")
@pytest.mark.parametrize(
    ("made", "reason"),
    [
        (past("medicine", "medicine", *[{"proficiency": "mental"}] * 3), "3 increases at most"),
        (past("medicine", None, {"proficiency": "logic"}), "needs that Knowledge"),
        (past("medicine", "politics", *[{"attribute": "athletics"}] * 2), r"\+4; the most is \+3"),
        (past("medicine", None, *[{"attribute": "guile"}] * 4), "at most 3|3 at most|more than 3"),
        (
            past() | {"lifepath": PATH | {"lowers": "athletics", "knowledge": "medicine"}},
            "different",
        ),
    ],
)
def test_a_past_has_limits(made, reason):
    op = Op()
    with pytest.raises(Refused, match=reason):
        op.do("pilot", **made)
    assert op.pilot.lifepath is None


@pytest.mark.rule("pilot.proficiency-cap")
def test_proficiencies_come_only_with_character_generation():
    with pytest.raises(Refused, match="past is settled"):
        Op().do("pilot", **past()).win().do(
            "pilot", **past("medicine", None, {"proficiency": "mental"})
        )


def xp(op):
    return [berth.pilot.xp for berth in op.state.berths]


@pytest.mark.rule("pilot.xp-survival", "pilot.xp-alive", "pilot.xp-main")
def test_survivors_earn_one_and_one_more_for_the_main_objective():
    op = Op(sortie(on_defeat={"then": "next"}, ours={"may_withdraw": True}), pilots=3)
    s = op.launch()
    s.wreck(CORE, 3, 2, unit=s.a2).put(s.a, (4, 13)).do("withdraw")
    assert (s.a.status, s.a2.status, xp(op)) == ("withdrawn", "disabled", [0, 0, 0])
    assert xp(op.lose()) == [1, 1, 1]
    assert xp(op.win()) == [3, 1, 3]
    by_attrition = Op(sortie(theirs={"attrition_limit": 1}), anvils=[BIG_GUN])
    by_attrition.launch().fire(HIT)
    assert (xp(by_attrition.step()), by_attrition.state.reports[0].result) == ([1], "won")


@pytest.mark.rule("pilot.xp-other-objectives", "pilot.xp-scenario", "intel.bonus-objective")
def test_lesser_objectives_and_the_sorties_own_awards_count_even_in_defeat():
    def after(kill, **fields):
        goals = {"bonus": {"kind": "destroy"}, "hidden": {"kind": "destroy"}}
        enemies = {"units": ["truck"], "key": True}, "tank"
        op = Op(sortie(*enemies, ours=goals, **fields), anvils=[BIG_GUN], pilots=2)
        s = op.launch()
        return (s.fire(HIT) if kill else s) and op.lose()

    rewards = {"on_bonus": {"xp": 4, "parts": [{"arm": "vice"}]}, "on_hidden": {"xp": 10}}
    assert xp(after(True)) == [3, 3]
    assert (xp(op := after(True, **rewards)), op.stores) == ([17, 17], ["Vice"])
    assert (xp(op := after(False, **rewards)), op.stores) == ([1, 1], [])


@pytest.mark.rule("pilot.xp-anvil")
def test_a_hostile_anvil_is_worth_one_to_whoever_last_caused_it_a_step():
    op = Op(sortie(anvil(), "truck"), anvils=[BIG_GUN], pilots=2)
    s = op.launch()
    s.put(s.a2, (4, 5)).put(s.b2, (10, 5)).fire(HIT, 1, 6).fire(HIT, 1, 6).do("fire:0.0:b2", HIT)
    s.turn(s.a2).fire(HIT, 1, 2)
    assert (s.b.status, s.b2.in_play) == ("disabled", False)
    assert xp(op.step()) == [2, 3]
    op = Op(sortie(anvil()), anvils=[BIG_GUN])
    op.launch().fire(HIT, LEFT_ARM + 1, 6)
    assert xp(op.win()) == [2]


@pytest.mark.rule("pilot.death", "pilot.xp-alive")
def test_a_dead_pilot_earns_nothing_and_is_replaced():
    op = Op(pilots=2, starting_xp=3).do("pilot", **past()).do("spec", spec="scout")
    op.do("grant-xp", BOSS, to=ME, xp=20).launch().wreck(CORE, 3, 1)
    op.win()
    assert (xp(op), op.pilot.spec, op.pilot.lifepath, op.pilot.sorties) == ([3, 5], None, None, 0)
    assert (op.state.reports[0].awards[0].fate, op.pilot.name != "Ada") == ("killed", True)


@pytest.mark.rule("pilot.skill-points", "example.operations-primes", "example.operations-mara")
def test_a_skill_point_comes_with_each_prime():
    totals = {0: 0, 1: 0, 2: 1, 3: 2, 4: 2, 5: 3, 20: 8, 30: 10, 50: 15, 498: 94, 499: 95}
    assert {it: Op(starting_xp=it).pilot.skill_points for it in totals} == totals


def trained(spec, *skills, xp=50, **fields):
    op = Op(starting_xp=xp, **fields).do("spec", spec=spec)
    for skill in skills:
        op.do("learn", skill=skill)
    return op


def held(op):
    return [skill.name for skill in op.pilot.skills]


@pytest.mark.rule("pilot.mara")
def test_xp_is_never_spent_and_stops_at_499():
    assert dossier(trained("guardian", "Rolled Edges"))["mara"] == 50
    assert dossier(Op(starting_xp=498).win())["mara"] == 499


@pytest.mark.rule("pilot.specs")
def test_the_ten_specs_each_have_a_branch_with_a_subskill():
    specs = Op().view()["own"]["depot"]["syllabus"]["specs"]
    assert " ".join(it["name"] for it in specs) == (
        "Battlemaster Guardian Heavy Gunner Marksmech Pugilist "
        "Professional Roughrider Scout Stuntmech Technician"
    )
    for spec in specs:
        shape = [(it["price"], it["is_subskill"], it["is_last"]) for it in spec["skills"]]
        assert shape == [(1, False, False), (1, True, False), (2, False, False), (3, False, True)]
    extra = [skill(name, spec="scout", branch=name) for name in "ABC"]
    assert len(Op(skills=extra[:2]).state.skills) == 42
    with pytest.raises(ValueError, match="Scout has more than 3 branches"):
        Op(skills=extra)


def skill(name, **fields):
    ability = {"modifier": {"cruise": 1}}
    return {
        "name": name,
        "spec": "scout",
        "branch": "Own",
        "price": 1,
        "abilities": [ability],
    } | fields


@pytest.mark.rule("pilot.spec-choice")
def test_a_spec_is_chosen_once_after_the_first_sortie():
    op = Op().do("grant-xp", BOSS, to=ME, xp=9)
    with pytest.raises(Refused, match="after the pilot's first Sortie"):
        op.do("spec", spec="scout")
    with pytest.raises(Refused, match="needs a Spec"):
        op.win().do("learn", skill="Braced")
    with pytest.raises(Refused, match="is a Scout, and that is for life"):
        op.do("spec", spec="scout").do("spec", spec="guardian")
    assert trained("guardian", xp=1).pilot.spec == "guardian"


@pytest.mark.rule("pilot.skill-price")
@pytest.mark.parametrize(("listed", "marked_up"), [(1, 2), (2, 3), (3, 5), (4, 6), (5, 8)])
def test_other_specs_cost_half_as_much_again(listed, marked_up):
    for spec, price in ("scout", listed), ("guardian", marked_up):
        op = trained(spec, "A", "B", xp=499, skills=[skill(it, price=listed) for it in "AB"])
        assert op.pilot.skill_points == 95 - 2 * price


@pytest.mark.rule("pilot.skill-price")
def test_skill_points_cannot_go_negative():
    assert trained("battlemaster", "Lightning Strike", xp=3).pilot.skill_points == 0
    with pytest.raises(Refused, match="It costs 3 SP, and Cinder has 2"):
        trained("guardian", "Lightning Strike", xp=3)


@pytest.mark.rule("example.operations-markup", "pilot.unlearn")
def test_a_guardian_pays_three_for_lightning_strike_and_gets_two_back():
    op = trained("guardian", "Lightning Strike")
    assert op.pilot.skill_points == 15 - 3
    assert (op.do("unlearn", skill="Lightning Strike").pilot.skill_points, held(op)) == (14, [])


@pytest.mark.rule("example.operations-capstone", "pilot.skill-capstone")
def test_the_last_skill_of_a_foreign_branch_needs_another_first():
    for others in [], ["Lunge"]:
        with pytest.raises(Refused, match="needs another Specialist Skill first"):
            trained("heavy-gunner", *others, "In the Zone")
    assert trained("heavy-gunner", "Practised Perfection", "In the Zone").pilot.skill_points == 8
    assert trained("heavy-gunner", "Critical Assessment", "In the Zone").pilot.skill_points == 7
    assert held(trained("marksmech", "In the Zone")) == ["In the Zone"]


@pytest.mark.rule("example.operations-unlearn", "pilot.unlearn-capstone")
def test_wrack_and_ruin_outlasts_lunge():
    op = trained("scout", "Lunge", "Wrack and Ruin").do("unlearn", skill="Lunge")
    assert (held(op), op.pilot.skill_points) == (["Wrack and Ruin"], 15 - 2 - 5 + 1)


@pytest.mark.rule("pilot.subskill", "pilot.unlearn-subskills")
def test_a_subskill_comes_and_goes_with_its_skill():
    with pytest.raises(Refused, match="needs Braced"):
        trained("guardian", "Rolled Edges", "Eyes Up")
    op = trained("scout", "Braced", "Eyes Up", "Rolled Edges").do("unlearn", skill="Braced")
    assert (held(op), op.pilot.skill_points) == (["Rolled Edges"], 15 - 2 - 2 - 3 + 1 + 1)


@pytest.mark.rule("pilot.learning-time")
def test_skills_change_only_between_sorties_and_for_no_action():
    op = Op(sortie(), sortie(after_action={"actions": 0}), sortie(), starting_xp=50, pilots=2)
    op.do("spec", MATE, spec="scout").win().do("learn", MATE, skill="Fieldcraft")
    assert op.berth(MATE).actions == 2
    op.launch()
    for do in "learn", "unlearn":
        with pytest.raises(Refused, match="during a Sortie"):
            op.do(do, MATE, skill="Fieldcraft")
    assert op.win().do("unlearn", MATE, skill="Fieldcraft").berth(MATE).pilot.skills == ()


@pytest.mark.rule("pilot.xp-anvil")
def test_a_destroyed_anvil_counts_and_a_friends_does_not():
    op = Op(sortie(anvil(), "truck"), anvils=[BIG_GUN], pilots=2)
    s = op.launch()
    s.b.parts[CORE].step = 2
    s.fire(HIT, 1, 1).set(s.a2, last_hurt_by="m1").wreck(CORE, 3, 2, unit=s.a2)
    assert (s.b.status, xp(op.win())) == ("destroyed", [3, 2])


@pytest.mark.rule("pilot.unproficient", "pilot.attribute-test", "pilot.xp-scenario")
def test_a_test_counts_sixes_twice_and_never_needs_more_than_six():
    lead = {"title": "Look", "attribute": "grace", "knowledge": "medicine", "on_pass": {"xp": 2}}
    op = Op(sortie(leads=[lead]), rules={"criterion": 6}, pilots=2)
    op.do("lead", lead=0).step([6, 6, 5, 5, 5, 5])
    assert (op.played.events[0].throw.criterion, xp(op)) == (6, [2, 2])


@pytest.mark.rule("pilot.xp-anvil")
def test_a_step_from_its_own_side_takes_nothing_from_whoever_fells_an_anvil():
    op = Op(sortie(anvil(), "truck"), anvils=[BIG_GUN])
    s = op.launch().fire(HIT, 1, 6)
    blast = Hit(CORE, (Part("Blast", 99, "attack.resolution"),), SPECIAL, is_attack=False)
    run(s.state, lambda table: deal(table, s.b, [blast], "b2"))
    assert s.b.parts[CORE].owed
    s.wreck(CORE, 3, 2, unit=s.b)
    assert xp(op.win()) == [3]


@pytest.mark.rule("pilot.death")
def test_a_record_brings_back_no_dead_pilot_and_seats_nobody_twice():
    op = Op(pilots=2).do("pilot", name="Ada")
    with pytest.raises(Refused, match="Another pilot is called Ada"):
        op.do("load", MATE, **as_upload("name: Ada"))
    op.launch().wreck(CORE, 3, 1)
    with pytest.raises(Refused, match="Ada was killed in Raid"):
        op.win().do("load", **as_upload("name: Ada\nxp: 30"))
    op = Op(pilots=2, company={"crews": [{"pilot": {"name": "Rivet"}}]})
    assert [it.pilot.name for it in op.state.berths] == ["Rivet", "Cinder"]


@pytest.mark.rule("pilot.skill-points")
def test_the_log_tells_what_a_lead_brings_and_each_skill_point():
    prize = {"xp": 1, "actions": 1, "parts": [{"arm": "vice"}]}
    lead = {"title": "Ask", "attribute": "grace", "reveals": ["weather"], "on_pass": prize}
    op = Op(sortie(leads=[lead], unknown=["weather"])).do("lead", lead=0).step([6] * 6).win()
    gains = "Blue gains: Vice, 1 XP each, 1 Downtime action each, Intel on Weather."
    assert op.said("pilot.attribute-test")[-1] == gains
    assert op.said("pilot.skill-points") == ["Cinder reaches MARA 3, and earns 2 Skill Points."]


@pytest.mark.rule("pilot.spec-choice")
def test_a_pilot_who_signs_on_with_xp_takes_a_spec_at_once():
    op = Op().do("load", **as_upload("name: Bo\nxp: 5"))
    assert op.do("spec", spec="scout").pilot.spec == "scout"
