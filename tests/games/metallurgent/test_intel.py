"""What the players are told before a Sortie, and what they are not."""

import json

import pytest

from mechtable.content import ContentError
from mechtable.engine.match import position_of
from mechtable.errors import Refused
from mechtable.games.metallurgent.game import GAME
from mechtable.hangar.kinds import kinds_of
from tests.games.metallurgent.bench import HIT, anvil, gun, kit, muster_bench, started
from tests.games.metallurgent.depot import BOSS, ME, Op, sortie

EVERY_GAME = {
    "battlemap",
    "main-objective",
    "starting-platoons",
    "starting-units",
    "command-actions",
    "weather",
    "time-of-day",
}
PERSISTENT = {
    "reserve-platoons",
    "reserve-units",
    "after-action",
    "terrain",
    "field-control",
    "withdraw",
}
BRIEFED = {"briefing", "attrition-limit", "retry"}
LESSER = {"bonus-objective", "hidden-objective"}
RESERVE = {"units": ["helicopter"], "arrives": 2}


def of_a_pick_up(red=("tank",), **fields):
    view = muster_bench([anvil()], red, **fields).view()
    return {it["item"]: it["lines"] for it in view["own"]["intel"]}


def known(op, seat=ME):
    """All that a seat's bot is handed, as text."""
    return GAME.state_schema.dump_json(position_of(op.match).known(seat)).decode()


@pytest.mark.rule(
    "intel.all-games",
    "intel.persistent-games",
    "intel.single-and-tactical",
    "intel.operations-only",
)
def test_each_game_type_gives_the_intel_that_it_needs():
    assert set(of_a_pick_up()) == EVERY_GAME
    assert set(Op(type="single-sortie").intel()) == EVERY_GAME | PERSISTENT | BRIEFED
    assert set(intel := Op().intel()) == EVERY_GAME | PERSISTENT | BRIEFED | LESSER
    assert intel["bonus-objective"] == intel["hidden-objective"] == ["Blue: None", "Red: None"]
    for needed in "briefing", "terrain":
        with pytest.raises(ContentError, match=f"needs its {needed}"):
            Op(sortie(**{needed: " "}))


@pytest.mark.rule("intel.optional")
def test_any_of_the_nineteen_items_can_be_added():
    goal = {"kind": "survive", "rounds": 2}
    ours = {
        "bonus": goal,
        "hidden": goal,
        "attrition_limit": 8,
        "may_withdraw": True,
        "field_control": True,
    }
    words = {"briefing": "Go.", "terrain": "Flat.", "area": "The north."}
    intel = of_a_pick_up(["tank", RESERVE], sides=(ours, {}), retry=False, after_action={}, **words)
    assert (len(intel), intel["area-of-operation"], intel["retry"]) == (
        19,
        ["The north."],
        ["Not allowed"],
    )


@pytest.mark.rule("intel.starting-forces", "intel.reserves")
def test_forces_are_counted_and_typed_but_not_named():
    intel = Op(sortie({"units": ["tank", "tank"]}, "needle", RESERVE), pilots=3).intel()
    assert intel["starting-platoons"] == ["Blue: 3", "Red: 2"]
    assert intel["starting-units"] == ["Blue: 3 × Anvil", "Red: 2 × Main battle tank, Sniper Anvil"]
    assert intel["reserve-platoons"] == ["Blue: None", "Red: 1 in Round 2"]
    assert intel["reserve-units"] == ["Blue: None", "Red: Helicopter"]


@pytest.mark.rule("intel.briefing-terrain")
def test_the_briefing_and_the_terrain_are_only_words():
    op = Op(sortie(briefing="It is night, {and} they have 9 tanks.", terrain="All lava."))
    assert [op.intel()[it] for it in ("briefing", "terrain")] == [
        ["It is night, {and} they have 9 tanks."],
        ["All lava."],
    ]
    s, plain = op.launch(), Op().launch()
    assert (s.state.units, s.state.field, s.options) == (
        plain.state.units,
        plain.state.field,
        plain.options,
    )


@pytest.mark.rule("intel.weather", "intel.time-of-day")
def test_weather_and_time_are_given_and_may_change_between_sorties():
    storm = {"temperature": "cold", "winds": "heavy", "wind_toward": 2, "precipitation": "mild"}
    op = Op(sortie(climate=storm | {"time": "moonless-night"}, hour="02:00"), sortie())
    assert op.intel()["weather"] == ["Cold, heavy winds toward the east, mild precipitation"]
    assert op.intel()["time-of-day"] == ["02:00, Moonless Night"]
    assert (op.launch().pool(), op.state.sortie.wind) == ((5, 4, 4 + 3), 1)
    op.win()
    assert [op.intel()[it] for it in ("weather", "time-of-day")] == [
        ["Temperate, calm"],
        ["Daylight"],
    ]
    assert op.launch().pool() == (6, 4, 4)
    for wrong in {"temperature": "warm"}, {"time": ["night", "twilight"]}:
        with pytest.raises(ContentError, match=next(iter(wrong))):
            Op(sortie(climate=wrong))
    assert started([anvil()], ["tank"], 3, climate={"winds": "mild"}).state.wind == 2


@pytest.mark.rule("intel.command-actions")
def test_outside_a_tactical_operation_any_chipset_can_be_loaded_up_to_capacity():
    op = Op(type="single-sortie", anvils=[anvil(gun(), kit("radio"))])
    assert (
        op.intel()["command-actions"]
        == of_a_pick_up()["command-actions"]
        == ["Any Chipset, up to Capacity"]
    )
    assert len(op.view()["own"]["depot"]["stores"]) == len(GAME.library.ids("chipsets"))
    load = {"piece": op.spare("Off-map Gun"), "into": op.gear()[1].id}
    with pytest.raises(Refused, match="no room for another"):
        op.do("chipset", **load).do("chipset", **load).do("chipset", **load)
    assert len(op.gear()[1].chipsets) == 2
    op = Op(stores=[{"chipset": "infuriate", "count": 2}])
    assert (op.intel()["command-actions"], len(op.view()["own"]["depot"]["stores"])) == (
        ["2 × Infuriate"],
        1,
    )


@pytest.mark.rule("intel.after-action")
def test_after_action_says_what_downtime_follows():
    def told(**after):
        return Op(sortie(after_action=after)).intel()["after-action"]

    assert told() == ["2 Downtime actions for each pilot: Patch, Repair, Resupply"]
    assert (told(actions=0), told(actions=1, allowed=["patch"])) == (
        ["No Downtime"],
        ["1 Downtime action for each pilot: Patch"],
    )


def secretive(*unknown, **fields):
    ours = {"bonus": {"kind": "survive", "rounds": 7}, "field_control": True, "attrition_limit": 9}
    truth = {"climate": {"time": "moonless-night", "glare": True}, "briefing": "Swordfish."}
    enemies = "carrier", RESERVE
    first = sortie(
        *enemies, ours=ours, theirs={"attrition_limit": 1}, unknown=unknown, **truth | fields
    )
    return Op(first, sortie(title="Sequel"), anvils=[anvil(gun(payload={"damage": 30}))])


@pytest.mark.rule("intel.unknown")
@pytest.mark.parametrize(
    ("unknown", "secret"),
    [
        ("weather", 'glare":true'),
        ("time-of-day", "moonless"),
        ("briefing", "swordfish"),
        ("starting-units", "carrier"),
        ("reserve-units", "helicopter"),
        ("reserve-platoons", "in round 2"),
        ("bonus-objective", '"rounds":7'),
        ("field-control", 'field_control":true'),
        ("attrition-limit", '"attrition_limit":1,'),
    ],
)
def test_unknown_intel_reaches_neither_the_pilots_nor_their_bots(unknown, secret):
    op = secretive(unknown)
    assert op.intel()[unknown][-1].endswith("Unknown")
    assert secret in known(secretive()).lower()
    assert secret not in (known(op) + json.dumps(op.view())).lower()
    assert "Sequel" not in known(op) + json.dumps(op.view())
    assert "Sequel" in json.dumps(op.view(BOSS))


@pytest.mark.rule("intel.unknown", "intel.never-unknown")
def test_what_is_unknown_still_applies():
    op = secretive("time-of-day", "attrition-limit", "reserve-units", "bonus-objective")
    assert op.intel()["attrition-limit"] == ["Blue: 9 Damage Steps", "Red: Unknown"]
    s = op.launch()
    view = op.view()
    gauges = [[gauge["label"] for gauge in it["gauges"]] for it in view["sides"]]
    assert (gauges, s.pool()[2]) == ([["Steps to spare", "Energy", "Heat"], []], 4 + 3)
    assert ("Gunship" in known(op), view["own"]["tasks"][1]["text"]) == (False, "Not yet revealed.")
    assert len(op.view(BOSS)["sheets"]) == 3
    assert "Attrition Limit of 1" in s.copy().fire(HIT).state.verdict.reason
    while s.state.round < 2:
        s.step()
    assert "Gunship" in [it["name"] for it in op.view()["sheets"]]


def test_a_lead_can_uncover_unknown_intel():
    lead = {"title": "Ask", "attribute": "grace", "reveals": ["reserve-units"]}
    for face, told in (1, "Red: Unknown"), (6, "Red: Helicopter"):
        op = secretive("reserve-units", "weather", leads=[lead]).do("lead", lead=0).step(face)
        assert (op.intel()["reserve-units"][1], op.intel()["weather"]) == (told, ["Unknown"])


@pytest.mark.rule("intel.never-unknown", "intel.battlemap", "intel.hidden-objective")
def test_some_intel_is_never_unknown_and_some_should_not_be():
    for item in "main-objective", "withdraw", "retry", "battlemap":
        with pytest.raises(ContentError, match="is never Unknown"):
            secretive(item)
    warned = [
        len(secretive(it).view()["warnings"])
        for it in ("command-actions", "field-control", "weather")
    ]
    assert warned == [1, 1, 0]
    op = Op(sortie(ours={"hidden": {"kind": "rout"}}, unknown=["hidden-objective"]))
    assert op.intel()["hidden-objective"][0] == "Blue: One, to be revealed"


@pytest.mark.rule("intel.unknown", "intel.hidden-objective")
def test_what_is_to_come_is_kept_from_the_pilots_bots():
    lead = {"title": "Ask", "attribute": "grace", "on_pass": {"text": "Swordfish"}}
    ours = {"hidden": {"kind": "survive", "rounds": 7}}
    fields = {"after_action": {"actions": 7}, "on_victory": {"text": "Swordfish"}, "leads": [lead]}
    unknown = ["after-action", "command-actions"]
    op = Op(sortie(ours=ours, unknown=unknown, **fields), stores=[{"chipset": "infuriate"}])
    secrets = "Swordfish", '"rounds":7', '"actions":7'
    assert [(it in known(op), it in known(op, BOSS)) for it in secrets] == [(False, True)] * 3
    assert op.view()["own"]["depot"]["stores"] == []


@pytest.mark.rule("intel.unknown")
def test_it_stays_unknown_in_the_sortie_even_in_a_bots_imagination():
    op = secretive("reserve-platoons", "field-control")
    op.launch()
    position = position_of(op.match)
    for state in position.known(ME), position.imagine(ME, 1).table.state:
        assert (list(state.sortie.units), state.sortie.camps[0].field_control) == (
            ["m1", "b1"],
            False,
        )
    assert (len(position.known(BOSS).sortie.units), op.state.sortie.camps[0].field_control) == (
        3,
        True,
    )


@pytest.mark.rule("intel.unknown")
def test_unknown_starting_units_are_first_seen_as_they_deploy():
    op = Op(sortie("carrier", unknown=["starting-units"]))

    def sheets(seat):
        return [it["id"] for it in op.view(seat)["sheets"]]

    op.muster()
    assert (sheets(ME), sheets(BOSS)) == (["m1"], ["m1", "b1"])
    op.launch().state.waiting = ("b1",)
    assert sheets(ME) == ["m1", "b1"]


@pytest.mark.rule("intel.never-unknown", "intel.starting-forces")
def test_a_sorties_intel_counts_the_anvils_that_launched():
    op = Op(sortie(attrition_each=8), pilots=2)
    assert op.intel()["attrition-limit"][0] == "Blue: 16 Damage Steps"
    intel = op.do("remove", piece=op.part("core").id).muster() and op.intel()
    assert [intel[it][0] for it in ("attrition-limit", "starting-platoons")] == [
        "Blue: 8 Damage Steps",
        "Blue: 1",
    ]


def test_a_new_scenario_does_not_tell_the_intros_story():
    blank = kinds_of(GAME)["scenarios"].blank
    assert ("map" in blank, "briefing" in blank, "terrain" in blank) == (True, False, False)
