from functools import reduce

import pytest

import mechtable
from mechtable.engine.patch import patched
from mechtable.engine.savefile import Save
from tests.support.hosting import take_default


@pytest.fixture
def refereed(online):
    table, blue, red = online.gather(["Blue", "Red"], game_master="guest")
    return online.invite(table, "*"), blue, red


def hull(seat, side=1):
    return seat.look()["view"]["sides"][side]["gauges"][0]["value"]


def controls(seat):
    return seat.get("overrides", seat=seat.screen["seat"]).json()


def test_the_game_master_sees_all_or_through_a_seats_eyes_but_answers_nothing(refereed):
    master, blue, _ = refereed
    blue.answer("draw")
    assert master.log() == blue.log() != ["Blue draws a card."]
    assert master.look(seat="Red")["log"][0]["text"] == "Blue draws a card."
    assert master.send("answers", answers=["aim"]).status_code == 403


def test_the_game_masters_replay_shows_the_secrets_and_a_rivals_does_not(refereed):
    master, blue, red = refereed
    blue.answer("draw")

    def last_view(seat):
        replay = seat.get("replay").json()
        return reduce(patched, (step["patch"] for step in replay["steps"]), replay["start"])

    assert last_view(master) == master.look()["view"]
    assert last_view(master)["sides"][0]["cards"] != last_view(red)["sides"][0]["cards"]


def test_a_value_is_set_logged_kept_replayed_and_undone(refereed, online):
    master, blue, red = refereed
    master.overrule("set", id="Red/Hull", value=3)
    online.restart()
    said = "The game master rules: set Hull (Red) from 12 to 3."
    assert (hull(red), blue.log()) == (3, [said])
    assert Save.from_text(red.get("save").text, "").log()[0].text == said
    master.overrule("undo-override")
    assert (hull(red), len(blue.log())) == (12, 2)


def test_an_overrides_line_opens_to_a_rule(refereed, online):
    master, blue, _ = refereed
    master.overrule("set", id="Red/Hull", value=3)
    rules = online.web.get("/api/games/mekatac/rules").json()
    origins = {rule["slug"]: rule["origin"] for rule in rules}
    assert origins[blue.look()["log"][0]["rule"]] == "house"


@pytest.mark.parametrize(
    ("override", "why"),
    [
        ({"do": "set", "id": "Red/Hull", "value": 13}, "from 0 to 12"),
        ({"do": "set", "id": "Red/Hull", "value": True}, "from 0 to 12"),
        ({"do": "set", "id": "Red/Hul", "value": 1}, "no value"),
        ({"do": "remove", "unit": "Nobody"}, "no unit"),
        ({"do": "rewind", "step": 9}, "no step 9"),
        ({"do": "roll", "step": 0, "fed": 0, "faces": [1]}, "No dice"),
        ({"do": "undo-override"}, "no override"),
    ],
)
def test_a_bad_override_says_why_and_changes_nothing(refereed, override, why):
    master, blue, _ = refereed
    before = blue.look()
    assert why in master.send("overrides", override=override).json()["detail"]
    assert blue.look() == before


def test_a_change_to_a_secret_is_logged_without_the_secret(refereed):
    master, blue, red = refereed
    blue.answer("draw")
    [card] = [value for value in controls(master)["values"] if value["id"] == "Blue/Card 1"]
    master.overrule("set", id=card["id"], value=card["value"] % 3 + 1)
    assert "set Card 1 (Blue)" in blue.log()[-1]
    assert red.log()[-1] == "The game master rules: change something secret."


def test_an_override_in_mid_step_waits_for_its_end(refereed):
    master, blue, red = refereed
    blue.answer("draw")
    red.answer("shoot:Blue")
    assert "when this action ends" in master.overrule("set", id="Red/Hull", value=3)["notice"]
    assert hull(red) == 12
    blue.answer("take")
    assert hull(red) == 3


def test_a_corrected_roll_is_played_again_and_the_tally_forgets_the_first(refereed, online):
    master, blue, red = refereed
    blue.answer("aim", "shoot:Red")
    red.answer("draw")
    [roll] = controls(master)["rolls"]
    face = roll["faces"][0] % 6 + 1
    impossible = {"do": "roll", "step": roll["step"], "fed": roll["fed"], "faces": [9]}
    master.look()
    assert "no face 9" in master.send("overrides", override=impossible).text
    master.overrule("roll", step=roll["step"], fed=roll["fed"], faces=[face])
    online.restart()
    assert (hull(red), red.screen["next"]) == (12 - face - 1, "answer")
    assert red.screen["view"]["sides"][1]["cards"] == []
    ending = red.do("commands", command={"do": "concede"})["ending"]
    assert [unit["taken"] for unit in ending["units"]] == [0, face + 1]


def correct_the_last_roll(master):
    roll = controls(master)["rolls"][0]
    master.overrule("roll", step=roll["step"], fed=roll["fed"], faces=[1] * len(roll["faces"]))


def test_a_hold_outlasts_a_corrected_roll(online):
    table, blue = online.gather(["Blue"], "metallurgent/intro", game_master="guest")
    master = online.invite(table, "*")
    while not controls(master)["rolls"]:
        take_default([blue])
    blue.do("commands", command={"do": "hold", "when": "turns"})
    correct_the_last_roll(master)
    take_default([blue])
    assert blue.look()["view"]["own"]["holding"] == {"Blue": "turns"}


def test_a_waiting_override_outlasts_a_corrected_roll(refereed):
    master, blue, red = refereed
    blue.answer("aim", "shoot:Red")
    red.answer("draw")
    blue.answer("shoot:Red")
    assert "when this action ends" in master.overrule("set", id="Blue/Hull", value=3)["notice"]
    correct_the_last_roll(master)
    assert hull(red, 0) == 12
    red.answer("take")
    assert hull(red, 0) == 3


def test_a_rewind_goes_past_dice_and_even_past_the_end(refereed):
    master, blue, red = refereed
    blue.answer("aim", "shoot:Red")
    red.look()
    red.do("commands", command={"do": "concede"})
    step = next(step for step in controls(master)["steps"] if "hits" in step["text"])
    master.overrule("rewind", step=step["step"])
    assert (hull(blue), blue.screen["next"], blue.screen["ending"]) == (12, "answer", None)


def test_a_game_master_who_plays_a_side_keeps_every_control(host):
    table = host.begin(game_master="host")
    assert controls(host.sit(table, "Blue")) == controls(host.sit(table, "*"))
    host.sit(table, "Blue").answer("draw")
    assert "Blue/Card 1" in [it["id"] for it in controls(host.sit(table, "Red"))["values"]]


def test_with_a_game_master_the_players_cannot_overrule(refereed):
    _, blue, _ = refereed
    override = {"do": "set", "id": "Red/Hull", "value": 1}
    assert blue.send("overrides", override=override).status_code == 403
    assert (
        blue.send("commands", command={"do": "set", "id": "Red/Hull", "value": 1}).status_code
        == 400
    )


def test_without_one_they_can_by_consent_secrets_aside(online):
    _, blue, red = online.gather(["Blue", "Red"])
    blue.answer("draw")
    assert "Blue/Card 1" not in [value["id"] for value in controls(red)["values"]]
    red.look()
    secret = {"do": "set", "id": "Blue/Card 1", "value": 1}
    assert "no value" in red.send("overrides", override=secret).text
    red.overrule("set", id="Blue/Hull", value=5)
    assert (hull(blue, 0), blue.screen["room"]["proposal"]["text"]) == (
        12,
        "set Hull (Blue) from 12 to 5",
    )
    blue.do("votes", agree=True)
    assert red.log()[-1] == "The players agree: set Hull (Blue) from 12 to 5."


def test_a_proposal_lapses_when_play_moves_on(online):
    _, blue, red = online.gather(["Blue", "Red"])
    red.overrule("set", id="Blue/Hull", value=5)
    blue.answer("aim")
    assert "Nothing waits" in blue.send("votes", agree=True).text


def test_the_position_is_saved_as_a_scenario(refereed, tmp_path):
    master, blue, _ = refereed
    blue.answer("draw")
    master.overrule("set", id="Red/Hull", value=3)
    (tmp_path / "position.json").write_bytes(master.get("scenario").content)
    match = mechtable.start(tmp_path / "position.json")
    assert (match.question.seat, match.view("Red")) == ("Red", master.look(seat="Red")["view"])
