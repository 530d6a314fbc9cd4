"""What every game must do. UPDATE_PLAYTHROUGHS=1 rewrites the playthroughs, for review."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from mechtable.bots.playing import play_out, seat_bots
from mechtable.engine.match import Match
from mechtable.engine.savefile import Save
from mechtable.engine.saving import resume, save_of
from mechtable.games import game_ids
from tests.suite.cases import INTROS, SCENARIOS
from tests.suite.digest import digest
from tests.suite.secrecy import check_secrecy
from tests.suite.trail import fingerprint, walk

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module", params=INTROS, ids=lambda found: found.game.id)
def intro(request):
    return request.param


@pytest.fixture(scope="module")
def played(intro):
    position = intro.open(7, {})
    match = Match(position)
    play_out(match, seat_bots(match, ["veteran"], seed=7))
    return position


def test_the_playthrough_is_as_committed(played):
    indents = {"heading": "\n", "normal": "  ", "detail": "    "}
    lines = [f"{indents[line.weight]}{line.text} [{line.rule}]" for line in Match(played).log()]
    text = "\n".join([played.setup.title, *lines, "", played.verdict.reason, ""])
    file = Path(__file__).parent / "playthroughs" / f"{played.game.id}.txt"
    if os.environ.get("UPDATE_PLAYTHROUGHS"):
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")


def test_a_finished_game_survives_its_save(played):
    save = Save.model_validate_json(save_of(played).to_json())
    assert save.log() == Match(played).log()
    assert fingerprint(resume(played.game, save)[0]) == fingerprint(played)


def test_real_dice_can_play_the_whole_game(intro):
    trail = walk(intro.open(3, {}, manual_dice=True), seed=3)
    assert trail.end.verdict is not None
    assert "roll" in trail.answers


def test_random_play_ends_with_every_ruling_switched(intro):
    usual = intro.rules({})
    switched = {}
    for name, schema in usual.model_json_schema()["properties"].items():
        choices = [True, False] if schema.get("type") == "boolean" else schema.get("enum", [])
        if others := [choice for choice in choices if choice != getattr(usual, name)]:
            switched[name] = others[-1]
    assert walk(intro.open(4, switched), seed=4).end.verdict is not None


def test_settings_and_tips_name_rules_of_the_reference(intro):
    game = intro.game
    slugs = {each["rule"] for each in game.rules_type.model_json_schema()["properties"].values()}
    slugs |= {game.concede_rule, *(tip.when for tip in intro.scenario.guide if "." in tip.when)}
    assert slugs - set(game.reference) == set()


def test_a_game_with_secrets_deals_them_afresh(intro):
    game = intro.game
    starts = (found.open(1, {}) for found in SCENARIOS if found.game is game)
    assert not game.has_secrets or any(check_secrecy(walk(s, 1, most=100)) for s in starts)


@pytest.mark.parametrize("game", game_ids())
def test_one_seed_gives_one_game_under_any_hash_seed(game):
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    environment = os.environ | {"PYTHONHASHSEED": other, "PYTHONPATH": str(ROOT / "src")}
    command = [sys.executable, "-m", "tests.suite.digest", game]
    printed = subprocess.check_output(command, cwd=ROOT, env=environment, text=True)
    assert printed.strip() == digest(game)
