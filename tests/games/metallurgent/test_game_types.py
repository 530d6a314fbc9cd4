"""Game types, the Coordinator, and an Operation's course."""

import json

import pytest

import mechtable
from mechtable.bots.playing import play_out, seat_bots
from mechtable.content import ContentError, Document
from mechtable.engine.copier import copy_state
from mechtable.engine.match import Match, position_of
from mechtable.engine.seats import GAME_MASTER
from mechtable.errors import MechtableError, Refused
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.schemas.frame import BASE, CORE
from mechtable.scenarios import find_bundled, find_in, scenario_ids
from tests.games.metallurgent.bench import HIT, anvil, gun, lost, steps
from tests.games.metallurgent.depot import BOSS, MATE, ME, RANGE, Op, as_upload, sortie, written
from tests.suite.trail import walk
from tests.support.scripted import state_of

SMALL = {"name": "Yard", "rows": ["." * 8] * 8}
BIG_GUN = anvil(gun(payload={"damage": 40}, accuracy=6))


def started(data, seed=1, **options):
    return Match(find_in(Document(data, "trial.yaml")).open(seed, options))


def pick_up(blue, red, seats=((), ()), **fields):
    sides = [
        {
            "name": name,
            "seats": list(who),
            "force": {"name": name, "platoons": [{"units": it} for it in force]},
        }
        for name, who, force in zip(("Blue", "Red"), seats, (blue, red), strict=True)
    ]
    return started({"game": "metallurgent", "title": "PUG", "map": RANGE, "sides": sides} | fields)


ANVIL = [["journeyman"]]


@pytest.mark.rule("operation.structure", "operation.tactical")
def test_an_operation_is_its_sorties_in_turn_and_ends_with_the_last():
    op = Op(sortie(title="One"), sortie(title="Two"), anvils=[BIG_GUN]).win()
    assert (op.state.verdict, op.view()["clock"], op.berth().actions) == (None, "Sortie 2 of 2", 2)
    assert (op.copy().lose().muster(), op.win().muster()) == (None, None)
    assert (op.state.verdict.winners, GAME.round(op.state), op.pilot.sorties) == ((ME,), 2, 2)
    assert [it.title for it in op.state.reports] == ["One", "Two"]
    lost_it = Op().win().win().lose()
    assert (lost_it.muster(), lost_it.state.verdict.winners) == (None, (BOSS,))


@pytest.mark.rule("operation.symmetric", "operation.symmetric-points")
@pytest.mark.parametrize(
    ("red", "points"),
    [
        ([["tank"] * 4], None),
        ([["gp"] * 4], None),
        ([["sp"] * 2], None),
        ([["truck"] * 4] * 5, None),
        ([["tank"] * 4, ["truck"] * 2], None),
        ([["tank"] * 4, ["truck"] * 3], 115),
        ([["tank"] * 3], 75),
    ],
)
def test_symmetric_forces_should_be_within_a_tenth(red, points):
    match = pick_up(ANVIL, red)
    warned = [f"The forces are uneven: Blue has 100 points and Red has {points}."] * bool(points)
    assert (match.teams, match.view()["warnings"]) == ([["Blue"], ["Red"]], warned)
    while not state_of(match).round:
        match.answer(match.question.default)
    assert [it.text for it in match.log() if it.rule == "operation.symmetric-points"] == warned


@pytest.mark.rule("operation.asymmetric")
def test_a_coordinator_has_no_points_limit_and_bots_can_take_every_seat():
    assert pick_up(ANVIL, [["truck"]], asymmetric=True).view()["warnings"] == []
    match = started(
        written(sortie("truck", map=SMALL), type="tactical", anvils=[BIG_GUN]), pilots=3
    )
    assert (match.teams, match.view()["warnings"]) == ([[ME, MATE, "Pilot 3"], [BOSS]], [])
    play_out(match, seat_bots(match, ["veteran"], seed=1))
    assert match.result.winners == match.teams[0]


@pytest.mark.rule("operation.player-count")
def test_five_players_are_warned_and_six_refused():
    def warnings(blue, red, **fields):
        return len(pick_up(ANVIL * 5, ANVIL * 5, (blue, red), **fields).view()["warnings"])

    assert (warnings("ab", "cd"), warnings("abc", "de")) == (0, 1)
    assert (warnings("abcd", "ef", asymmetric=True), warnings("abcde", "fg", asymmetric=True)) == (
        0,
        1,
    )
    with pytest.raises(ContentError, match="5 players at most, and here are 6"):
        warnings("abc", "def")
    assert [len(Op(pilots=it).view()["warnings"]) for it in (4, 5)] == [0, 1]
    with pytest.raises(MechtableError, match="pilots"):
        Op(pilots=6)
    with pytest.raises(Refused, match="5 players at most"):
        Op(pilots=5).do("admit", BOSS)


@pytest.mark.rule("operation.second-coordinator")
def test_two_coordinators_share_the_platoons():
    op = Op(sortie("tank", "truck", "gp"), rules={"coordinators": 2})
    assert op.match.teams[1] == [BOSS, "Coordinator 2"]
    assert [it.seat for it in op.muster().state.units.values()] == [ME, BOSS, "Coordinator 2", BOSS]
    assert op.lose().state.reports[0].result == "lost"
    assert op.do("add-sortie", "Coordinator 2", like="intro").muster().b.seat == BOSS


@pytest.mark.rule("operation.coordinator-authority")
def test_a_game_master_overrules_an_operations_sortie_in_everyones_sight():
    op = Op()
    op.launch()
    match = op.match
    position_of(match).override(GAME_MASTER.name, {"do": "set", "id": "m1/Heat", "value": 9})
    assert state_of(match).sortie.units["m1"].heat == 9
    for seat in ME, BOSS:
        assert match.log(seat)[-1].text == "The game master rules: set Heat (Anvil) from 0 to 9."
    assert [it.id for it in Op().match.question.options] == ["ready"]


@pytest.mark.rule("operation.pick-up", "operation.fresh-default")
def test_a_pick_up_game_leaves_no_trace():
    found = find_bundled("metallurgent/intro")
    match = Match(found.open(1, {}))
    first = copy_state(state_of(match))
    play_out(match, seat_bots(match, ["veteran"], seed=1))
    assert any(steps(it) != [0] * len(it.parts) for it in state_of(match).units.values())
    assert not [it for it in match.log() if it.rule.startswith("pilot.xp")]
    assert state_of(Match(found.open(1, {}))) == first
    with pytest.raises(Refused, match="no command 'load'"):
        found.open(1, {}).command("Blue", {"do": "load"})


def saved_company():
    op = Op(type="single-sortie", stores=[{"arm": "vice"}], pilots=2).do("pilot", name="Ada")
    s = op.launch().wreck(BASE, 1, 1)
    s.a.parts[CORE].ap -= 5
    op.win().do("spec", spec="scout").do("learn", skill="Fieldcraft")
    return op.view()["own"]["depot"]["company"]


@pytest.mark.rule("operation.single-sortie")
def test_a_single_sortie_saves_a_company_that_the_next_one_loads():
    company = saved_company()
    loaded = Op(type="single-sortie").do("load", **as_upload(company, "company.json"))
    for op in loaded, Op(type="single-sortie", company=json.loads(company)):
        assert (op.pilot.name, op.pilot.xp, op.stores) == ("Ada", 2, ["Vice"])
        a = op.launch().a
        assert (lost(a)[CORE], a.cruise, [it.name for it in a.abilities]) == (5, 4, ["Fieldcraft"])
        again = json.loads(op.win().view()["own"]["depot"]["company"])
        assert [it["pilot"]["xp"] for it in again["crews"]] == [4, 2]
    with pytest.raises(ContentError, match="A Single Sortie has one Sortie"):
        Op(sortie(), sortie(), type="single-sortie")


@pytest.mark.rule("operation.inventory")
def test_only_the_pilots_of_a_company_come_to_a_tactical_operation():
    op = Op(stores=[{"arm": "tweezer"}]).do("load", **as_upload(saved_company()))
    assert (op.pilot.name, op.stores, op.part("base").step) == ("Ada", ["Tweezer"], 0)
    assert op.do("load", **as_upload("name: Bo\nlifepath: embassy\n")).pilot.knowledges == [
        "language"
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("name: Bo\nxp: 2\nspec: scout\nskills: [spite]", "cost 2 SP more than 2 XP earns"),
        ("crews: [{pilot: marit, anvil: X, fitted: [{arm: vice}]}]", "has a slot"),
        ("crews: [{pilot: marit}]\nversion: 2", "version"),
        ("name: [", "line 1"),
    ],
)
def test_a_bad_record_says_why_and_changes_nothing(text, reason):
    op = Op()
    before = copy_state(op.state)
    with pytest.raises(Refused, match=reason):
        op.do("load", **as_upload(text))
    assert op.state == before


@pytest.mark.rule("operation.planning-phase", "intel.battlemap")
def test_the_map_and_the_intel_come_before_the_build():
    op = Op(sortie(), sortie(briefing="Second.", map=SMALL), stores=[{"weapon": "rockets"}]).win()
    view = op.view()
    assert (op.intel()["briefing"], round(view["scene"]["width"] - 0.5), op.state.sortie) == (
        ["Second."],
        8,
        None,
    )
    assert {it["team"] for it in view["scene"]["zones"]} == {"Blue", "Red"}
    assert [it.gear.name for it in op.fit("Rocket Tube", "core").muster().a.frame.fittings] == [
        "Gun",
        "Rocket Tube",
    ]


def test_pilots_refit_side_by_side_and_a_change_takes_back_being_ready():
    position = position_of(Op(pilots=2, stores=[{"weapon": "rockets"}]).match)
    rockets = {"do": "fit", "piece": position.table.state.stores[0].id, "slot": "core"}
    for seat, command in (BOSS, {"do": "ready"}), (MATE, {"do": "ready"}), (MATE, rockets):
        position.command(seat, command)
    assert position.question.seat == ME
    position.answer("ready")
    assert (position.question.seat, position.question.kind) == (MATE, "planning")
    position.answer({"do": "ready"})
    assert len(position.table.state.sortie.units["m2"].items) == 2


@pytest.mark.rule("operation.strategic", "intel.retry")
def test_a_strategic_operation_is_refused_but_a_tactical_one_branches():
    with pytest.raises(ContentError, match="Strategic Operation cannot be played"):
        Op(type="strategic")
    fork = sortie(on_victory={"then": "s3"}, on_defeat={"then": "s2"})
    rest = sortie(title="Retreat", on_victory={"then": "end"}), sortie(title="Advance")
    assert Op(fork, *rest).win().view()["phase"] == "Planning Advance"
    op = Op(fork, *rest).lose()
    assert (op.view()["phase"], op.win().view()["clock"]) == ("Planning Retreat", "After Action")
    op = Op(sortie(on_defeat={"text": "Alas."})).lose()
    assert (op.state.stages, op.played.questions) == ((), [])


@pytest.mark.rule("intel.retry")
def test_a_retry_keeps_no_damage_death_or_xp():
    op = Op(sortie(retry=True), pilots=2).do("pilot", name="Ada")
    before = copy_state(op.state)
    s = op.launch().fire(HIT).wreck(CORE, 3, 1)
    s.wreck(BASE, 1, 1, unit=s.a2)
    accepted = op.copy().lose(retry="accept")
    op.lose(retry="retry")
    assert (op.state.berths, op.state.stages, op.state.reports) == (
        before.berths,
        before.stages,
        (),
    )
    assert (accepted.pilot.name != "Ada", accepted.berth(MATE).pilot.xp) == (True, 1)
    assert (lost(op.launch().b), op.win().played.questions) == ([0, 0], [])


@pytest.mark.rule("intel.retry")
def test_a_retry_returns_to_the_start_of_planning_but_gifts_stand():
    lead = {"title": "Ask", "attribute": "grace", "target": 1, "on_pass": {"actions": 1}}
    op = Op(sortie(), sortie(retry=True, leads=[lead]), stores=[{"weapon": "rockets"}])
    op.launch().a.parts[CORE].ap -= 5
    start = op.win().berth().fitted
    op.do("patch").fit("Rocket Tube", "core").do("spec", spec="scout")
    op.do("learn", skill="Fieldcraft").do("lead", lead=0).step([6] * 6)
    op.do("grant-part", BOSS, part={"arm": "vice"}).do("grant-xp", BOSS, to=ME, xp=1)
    planned = copy_state(op.do("admit", BOSS).state.berths)
    assert op.copy().lose(retry="keep-plan").state.berths == planned
    op.lose(retry="retry")
    assert (op.berth().fitted, op.berth().actions) == (start, 2 + 1)
    assert (op.stores, op.berth(MATE)) == (["Rocket Tube", "Vice"], planned[1])
    assert (op.pilot.spec, op.pilot.skills, op.pilot.xp, op.pilot.skill_points) == (None, (), 3, 2)
    assert lost(op.launch().a)[CORE] == 5


@pytest.mark.parametrize(
    ("then", "stakes", "accepting"),
    [
        ("end", "the Operation ends there.", "Let it stand, and end the Operation"),
        ("s3", "the Operation goes on.", "Let it stand"),
    ],
)
def test_the_pilots_are_told_what_a_defeat_would_cost(then, stakes, accepting):
    op = Op(sortie(retry=True, on_defeat={"then": then}, options={"round_limit": 7}))
    told = op.view()["own"]["depot"]["stakes"]
    assert ("end of Round 7" in told, told.endswith(stakes)) == (True, True)
    assert op.lose().played.questions[0].options[-1].label == accepting


@pytest.mark.rule("operation.strategic-resistance")
def test_a_platoons_resistance_is_the_highest_of_each_kind_and_is_only_shown():
    def plated(ke, ce, te):
        hull = {"name": "Hull", "ap": 20, "ke": ke, "ce": ce, "te": te}
        return {"like": "truck", "components": [hull]}

    op = Op(sortie({"units": [plated(1, 5, 2), plated(7, 3, 4)]}))
    s = op.launch()
    stats = {it["label"]: it["value"] for it in s.sheet(s.b, BOSS)["stats"]}
    assert (stats["Platoon Resistance"], s.fire(HIT).b.parts[0].ap) == ("7/5/4", 20 - (10 - 1))


@pytest.mark.rule("operation.battlemap")
def test_the_standard_map_is_33_by_30_and_others_are_allowed():
    assert (
        Op(sortie(map="farmland"))
        .intel()["battlemap"][0]
        .endswith("standard size of 33 × 30 hexes")
    )
    assert Op().intel()["battlemap"] == ["Range, at the agreed size of 16 × 14 hexes"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"stores": [{"weapon": "rifel"}]}, "no weapon 'rifel'; did you mean 'rifle'"),
        ({"anvils": ["journeymann"]}, "no unit 'journeymann'"),
        ({"sorties": ["night-rade"]}, "no scenario 'night-rade'; did you mean 'night-raid'"),
        ({"sorties": [sortie(on_victory={"then": "s9"})]}, "no later Sortie 's9'"),
        ({"sorties": [sortie(), sortie()]}, "an id of its own, not 'Raid'"),
        ({"sorties": [sortie({"units": ["tank"], "arrives": 3})]}, "there from the start"),
        (
            {"sorties": [sortie(ours={"bonus": {"kind": "destroy", "hexes": [[3, 4]]}})]},
            "nothing to destroy in the hex 3,4",
        ),
        ({"sorties": [sortie(options={"rounds": 3})]}, "Raid: There is no option 'rounds'"),
        (
            {"sorties": [sortie(ours={"zones": {"green": [[[0, 13], [1, 13]]]}})]},
            "Raid: Blue needs",
        ),
    ],
)
def test_a_file_that_names_what_is_missing_says_which(fields, reason):
    with pytest.raises(MechtableError, match=reason):
        started(written() | fields)


@pytest.mark.rule("operation.coordinator-desk")
def test_a_coordinator_makes_it_up_as_it_goes():
    op = Op(type="tactical").win().do("ready")
    op.do("add-sortie", BOSS, like="convoy").do(
        "upload-sortie", BOSS, **as_upload(json.dumps(sortie()))
    )
    op.do("move-sortie", BOSS, sortie="Raid", to=0).do("ready")
    changes = {
        "climate.time": "night",
        "sides.0.objective.kind": "survive",
        "sides.0.objective.rounds": 4,
    }
    op.do("amend", BOSS, sortie="Raid", changes=changes)
    assert op.state.ready == ()
    op.do("add-platoon", BOSS, sortie="Raid", units=["gp", "gp"]).do(
        "drop-platoon", BOSS, sortie="Raid", platoon=0
    )
    op.do("grant-part", BOSS, part={"weapon": "rifle", "count": 2}).do(
        "grant-xp", BOSS, to=ME, xp=3
    )
    assert (op.stores, op.pilot.xp) == (["Assault Rifle"] * 2, 2 + 3)
    s = op.launch()
    assert [it.name for it in s.state.units.values()] == ["Anvil", "Strider GP", "Strider GP 2"]
    assert (s.state.climate.time, s.state.camps[0].goals[0].objective.rounds) == ("night", 4)
    ours = [
        it.name
        for it in op.lose().do("add-sortie", BOSS, like="convoy").muster().state.units.values()
        if it.team == "Blue"
    ]
    assert ours == ["Anvil", "Hauler", "Hauler 2", "Hauler 3"]


@pytest.mark.rule("operation.coordinator-desk", "intel.bonus-objective")
def test_the_desk_writes_lesser_objectives_and_rewards():
    op = Op(sortie(ours={"hidden": {"kind": "hold", "hexes": [[1, 1]], "rounds": 2}}))
    changes = {
        "sides.0.bonus.kind": "rout",
        "sides.0.hidden.kind": "none",
        "on_bonus.parts": [{"arm": "vice"}],
        "on_victory.xp": 4,
        "options.round_limit": 3,
    }
    blanks = op.view(BOSS)["own"]["depot"]["desk"]["plans"][0]["blanks"]
    assert set(changes) < {it["path"] for it in blanks}
    rout = op.copy().do("amend", BOSS, sortie="s1", changes={"sides.0.hidden.kind": "rout"})
    assert rout.state.stages[0].sides[0].hidden.hexes == ()
    op.do("amend", BOSS, sortie="s1", changes=changes)
    assert (op.intel()["hidden-objective"][0], op.launch().state.rules.round_limit) == (
        "Blue: None",
        3,
    )
    assert (op.win().stores, op.pilot.xp) == (["Vice"], 1 + 1 + 1 + 4)


@pytest.mark.parametrize(
    ("seat", "command", "reason"),
    [
        (ME, {"do": "grant-xp", "to": ME, "xp": 9}, "no command for Pilot 1"),
        (BOSS, {"do": "patch"}, "no command for Coordinator"),
        (
            BOSS,
            {"do": "amend", "sortie": "s1", "changes": {"sides.0.objective.kind": "hold"}},
            "needs its hexes",
        ),
        (BOSS, {"do": "amend", "sortie": "s1", "changes": {"sides.7.name": "X"}}, "There is no"),
        (BOSS, {"do": "amend", "sortie": "s1", "changes": {"map": "moon"}}, "no map 'moon'"),
        (BOSS, {"do": "amend", "sortie": "s9", "changes": {}}, "no Sortie still to come"),
        (BOSS, {"do": "drop-platoon", "sortie": "s1", "platoon": 0}, "needs a"),
        (BOSS, {"do": "add-platoon", "sortie": "s1", "units": ["needle"] * 2}, "has 4 slots"),
        (BOSS, {"do": "move-sortie", "sortie": "s3"}, "no later Sortie 's3'"),
        (BOSS, {"do": "grant-part", "part": {"weapon": "rifel"}}, "did you mean 'rifle'"),
        (BOSS, {"do": "admit", "anvil": "tank"}, "tank is not an Anvil"),
        (BOSS, {"do": "add-sortie", "like": "nowhere"}, "no scenario 'nowhere'"),
    ],
)
def test_the_desk_refuses_with_a_reason_and_changes_nothing(seat, command, reason):
    op = Op(sortie(on_victory={"then": "s3"}))
    before = copy_state(op.state)
    with pytest.raises(Refused, match=reason):
        op.do(seat=seat, **command)
    assert op.state == before


@pytest.mark.rule("operation.coordinator-desk")
def test_a_late_joiner_gets_a_seat_that_survives_a_save(tmp_path):
    match = Op(sortie("tank", {"units": ["gp"], "from_pilots": 2}), starting_xp=2).match
    match.answer({"do": "admit", "anvil": "needle"})
    match.save(tmp_path / "op.json")
    match = mechtable.load(tmp_path / "op.json")
    assert match.teams == [[ME, MATE], [BOSS]]
    for _ in range(3):
        match.answer("ready")
    state = state_of(match)
    assert [(it.name, it.seat) for it in state.sortie.units.values()] == [
        ("Anvil", ME),
        ("Needle", MATE),
        ("Tank", BOSS),
        ("Strider GP", BOSS),
    ]
    assert state.berth(MATE).pilot.xp == 2


def test_stopping_between_any_two_sorties_changes_nothing(tmp_path):
    fight = sortie(
        "gp", "truck", map=SMALL, ours={"field_control": True}, on_defeat={"then": "next"}
    )
    match = started(
        written(fight, fight, fight, anvils=[anvil(gun(payload={"damage": 20}))]), pilots=1
    )
    stopped, bots, stops = match.copy(), seat_bots(match, ["veteran"], seed=3), 0
    while question := match.question:
        if (question.kind, question.seat) == ("planning", BOSS):
            stopped.save(tmp_path / "op.json")
            stopped, stops = mechtable.load(tmp_path / "op.json"), stops + 1
        answer = bots[question.seat].choose(match)
        match.answer(answer)
        stopped.answer(answer)
    assert (stops, state_of(stopped), stopped.log()) == (4, state_of(match), match.log())


@pytest.mark.parametrize("pilots", [1, 5])
@pytest.mark.parametrize("name", GAME.library.ids("operations"))
def test_each_bundled_operation_starts_at_any_size(name, pilots):
    trail = walk(find_bundled(f"metallurgent/{name}").open(1, {"pilots": pilots}), seed=1, most=50)
    assert len([it for it in trail.end.table.state.sortie.units if it.startswith("m")]) == pilots


def test_each_kind_of_objective_has_a_bundled_sortie_of_its_own():
    scenarios = (find_bundled(it).scenario for it in scenario_ids(GAME))
    alone = (
        it.sorties[0] if getattr(it, "type", "") == "single-sortie" else it for it in scenarios
    )
    kinds = {it.sides[0].objective.kind for it in alone if hasattr(it, "sides")}
    assert kinds == {"rout", "destroy", "hold", "exit", "protect", "survive"}


@pytest.mark.rule("operation.structure", "intel.simultaneous-end")
def test_a_sortie_has_its_own_round_limit_and_a_draw_is_no_victory():
    op = Op(sortie(options={"round_limit": 1}))
    s = op.launch().end().step()
    assert (s.state.verdict.draw, op.step().state.reports[0].result) == (True, "drawn")
    assert (op.muster(), op.state.verdict.winners) == (None, (BOSS,))


def test_the_opposition_and_the_attrition_limit_grow_with_the_team():
    raid = sortie("tank", {"units": ["gp"], "from_pilots": 3}, attrition_each=8)
    fields = [Op(raid, pilots=pilots).muster().state for pilots in (2, 3)]
    assert [(len(it.units), it.camps[0].attrition_limit) for it in fields] == [(3, 16), (5, 24)]
