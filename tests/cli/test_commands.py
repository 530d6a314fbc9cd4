import socket
from importlib.metadata import version

import pytest

pytestmark = pytest.mark.usefixtures("showdown")


def test_it_names_its_release(mechtable):
    assert mechtable("--version") == f"Mechtable {version('mechtable')}\n"


def test_scenarios_lists_ids_titles_and_seats(mechtable):
    listed = {each["id"]: each for each in mechtable("scenarios", "--json")}
    assert listed["showdown/pairs"]["seats"] == ["Blue", "Green", "Red", "Gold"]
    assert listed["showdown/pairs"]["game"] == "showdown"
    assert "Two on two" in mechtable("scenarios")


def test_a_played_game_replays_from_its_save(mechtable, tmp_path):
    file = tmp_path / "new folder é" / "game.json"
    file.parent.mkdir()
    words = ("play", "showdown/pairs", "--bots", "veteran, random", "--seed", 3)
    played = mechtable(*words, "--save", file, "--json")
    replayed = mechtable("replay", file, "--json")
    assert played["decisions"] > played["rounds"] > 0
    assert replayed["winners"] == played["winners"] != []
    log = mechtable(*words)
    assert all(event["text"] in log for event in replayed["events"])
    assert mechtable("replay", file).splitlines()[1:] == log.splitlines()[1:]


def test_a_scenario_can_be_a_file_and_options_change_its_rules(mechtable, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("game: showdown\ntitle: Mine\nteams: {A: [Ann], B: [Bo]}\n")
    played = mechtable("play", file, "--option", "hull=1", "--json")
    assert (played["winners"], played["rounds"]) == (["Ann"], 1)


def test_rules_are_found_by_word(mechtable):
    assert [rule["slug"] for rule in mechtable("rules", "showdown", "CHEER", "--json")] == [
        "end.cheer"
    ]
    assert "No rule mentions" in mechtable("rules", "showdown", "zebra")


def test_odds_take_the_games_own_flags(mechtable):
    odds = mechtable("odds", "showdown", "--aim", 2, "--json")
    assert odds["outcomes"] == {str(damage): pytest.approx(1 / 6) for damage in range(3, 9)}
    assert odds["mean"] == pytest.approx(5.5)
    assert "Mean damage: 3.50" in mechtable("odds", "showdown")


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["play", "showdown/intr"], "did you mean 'showdown/intro'"),
        (["play", "missing.yaml"], "missing.yaml"),
        (["play", "showdown/intro", "--bots", "genius"], "no bot 'genius'"),
        (["play", "showdown/intro", "--bots", "random,random,random"], "one for each team"),
        (["play", "showdown/intro", "--option", "hull"], "KEY=VALUE"),
        (["replay", __file__], "not a save"),
        (["rules", "chess"], "no game 'chess'"),
        (["odds"], "Name a game"),
        (["odds", "showdown", "--aim", "lots"], "aim"),
    ],
)
def test_bad_input_gets_one_sentence(mechtable, words, why):
    [sentence] = mechtable(*words, status=2).splitlines()
    assert why in sentence


def test_a_port_in_use_gets_one_sentence_and_stores_nothing(mechtable, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = mechtable("serve", "--port", port, "--data", tmp_path / "data", status=2)
    assert said == f"Port {port} is in use; choose another with --port.\n"
    assert not (tmp_path / "data").exists()
