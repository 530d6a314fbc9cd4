"""A companion is an ordinary table: stored, corrected, and careful with what it is told."""

from base64 import b64encode

import pytest

from mechtable.engine.companion.reports import REPORT
from mechtable.engine.saving import save_of
from mechtable.errors import Refused
from mechtable.scenarios import find_bundled
from mechtable.server.screens import judge
from tests.support.hosting import Host

WARGAMES = ("mechastellar", "mekatac", "metallurgent", "robotech")
TOWARDS_AN_ATTACK = ("attack:", "pick:")


def at_an_attack(game):
    """Defaults, until somebody is stating an attack."""
    position = find_bundled(f"{game}/intro").with_miniatures().open(1, {})
    while (question := position.question).kind != "attack":
        ids = [option.id for option in question.options]
        wanted = [id for id in ids if id.startswith(TOWARDS_AN_ATTACK) and question.kind != "march"]
        position.answer(ids[0] if question.kind == "target" else [*wanted, question.default][0])
    return position


def says(**choices):
    return {"do": REPORT, "choices": {id: str(value) for id, value in choices.items()}}


def stated(position):
    return {fact.id: fact.value for fact in position.question.about.facts}


@pytest.mark.parametrize("game", WARGAMES)
@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (says(range=50), "range|reaches"),
        (says(range="-3"), "takes a whole number"),
        (says(weapon="catapult"), "no choice 'catapult'"),
        (says(weather="wet"), "no field 'weather'"),
    ],
)
def test_an_impossible_entry_says_why_and_changes_nothing(game, answer, reason):
    position = at_an_attack(game)
    before = save_of(position)
    with pytest.raises(Refused, match=reason):
        position.answer(answer)
    assert save_of(position) == before


@pytest.mark.parametrize("game", WARGAMES)
def test_the_odds_are_shown_and_the_range_is_remembered(game):
    position = at_an_attack(game)
    assert "%" in judge(position, [says(range=3)]).preview.summary
    opening = [entry.value for entry in position.entries]
    start = position.checkpoint
    position.answer(says(range=3))
    start.state.hearsay = position.table.state.hearsay
    position.restore(start)
    for answer in opening:
        position.answer(answer)
    assert stated(position)["range"] == "3"


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path) as serving:
        yield serving


def at_an_activation(host):
    table = host.begin("mekatac/intro", companion=True, options={"cards": False})
    player = host.sit(table)
    while (prompt := player.look()["prompt"])["kind"] != "action":
        player.answer(prompt["default"])
    return player, prompt["token"], prompt["options"][0]


def hits_of(player, unit):
    return next(it for it in player.look()["view"]["sheets"] if it["id"] == unit)["gauges"][0][
        "value"
    ]


def test_a_weapon_corrected_to_empty_cannot_fire(host):
    player, mech, attack = at_an_activation(host)
    values = player.get("overrides", seat=player.screen["seat"]).json()["values"]
    shots = next(it for it in values if it["owner"] == mech and "(1): shots" in it["label"])
    player.overrule("set", id=shots["id"], value=shots["most"])
    assert "shots fired" in player.log()[-1]
    player.answer(attack["id"])
    assert "out of ammunition" in player.send("answers", answers=[says(weapon=0, range=2)]).text


def test_real_dice_are_checked_outlast_a_restart_and_can_be_taken_back(host):
    player, _, attack = at_an_activation(host)
    full = hits_of(player, attack["token"])
    player.tell("seats", real_dice=True)
    player.answer(attack["id"], says(weapon=0, range=2), "hold")
    assert "A d10 has no face 11" in player.send("answers", answers=[[11]]).text
    host.restart()
    assert player.look()["table"]["companion"]
    assert player.screen["view"]["scene"] is None
    count = player.answer([10])["prompt"]["dice"]["count"]
    player.answer([1] * count)
    assert hits_of(player, attack["token"]) < full
    last = player.get("overrides", seat=player.screen["seat"]).json()["steps"][0]
    assert "attacks" in last["text"]
    player.overrule("rewind", step=last["step"])
    assert hits_of(player, attack["token"]) == full
    assert "go back" in player.log()[-1]


def test_a_saved_position_opens_in_the_companion_again(host):
    player, _, _ = at_an_activation(host)
    data = player.get("scenario").content
    upload = {"name": "position.json", "content": b64encode(data).decode()}
    assert host.create("tables", json={"scenario": upload})["companion"]


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ({"scenario": "mekatac/intro", "players": {"Red": "veteran"}}, "A bot cannot see"),
        ({"scenario": "mechasquad/intro"}, "has no companion"),
        ({"scenario": "metallurgent/cold-shut"}, "not an Operation"),
    ],
)
def test_what_the_companion_cannot_do_is_refused(host, plan, reason):
    assert reason in host.web.post("/api/tables", json=plan | {"companion": True}).text
