import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = [
    line
    for page in (DOCS / "odds.md", *sorted(DOCS.glob("games/*.md")))
    for line in re.findall(r"^mechtable (odds .*)", page.read_text(encoding="utf-8"), re.MULTILINE)
]
STELLAR = ["odds", "mechastellar", "--defense", "8d10+3", "--damage", "300"]


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_manuals_examples_run(mechtable, example):
    assert sum(mechtable(*shlex.split(example), "--json")["outcomes"].values()) == pytest.approx(1)
    assert "#" * 40 in mechtable(*shlex.split(example))


def test_the_chance_to_destroy_and_the_attacks_needed(mechtable):
    shot = ["odds", "robotech", "--gunnery", 2, "--defense", 6, "--damage", 5]
    found = mechtable(*shot, "--mdc", 9, "--json")
    assert (found["chances"], found["attacks_to_destroy"]) == ({"hit": 0.5, "destroy": 0}, 4)
    assert "Attacks to destroy: 4.00 on average" in mechtable(*shot, "--mdc", 9)
    assert mechtable(*shot, "--json")["attacks_to_destroy"] is None
    assert "none can" in mechtable(*shot[:-1], 0, "--mdc", 9)


def test_a_unit_is_an_id_a_name_or_a_file(mechtable, tmp_path):
    file = tmp_path / "My Mech.YML"
    mechtable("export", "mechastellar/units/prototype", "--out", file)
    found = [
        mechtable("odds", "mechastellar", "--attacker", it, "--target", "Raider", "--json")
        for it in ("prototype", "mechastellar/prototype", " PROTOTYPE", file)
    ]
    assert found == found[:1] * 4
    by_name = ["odds", "mekatac", "--attacker", "Lancer", "--weapon"]
    assert mechtable(*by_name, "Rail Gun") == mechtable(*by_name, "rail-gun")
    assert "not Meka Tac" in mechtable("odds", "mekatac", "--attacker", file, status=2)


def test_abilities_count_are_offered_or_are_said_to_be_ignored(mechtable, tmp_path):
    file = tmp_path / "mech.yaml"
    file.write_text(
        """
        like: lancer
        abilities:
          - {name: Keen, moment: attacking, modifier: {to_hit: 1}}
          - {name: Surge, moment: attacking, modifier: {to_hit: 2}, uses: 1}
          - {name: Howl, text: Enemies flinch.}
        """
    )
    plain, able, used = (
        mechtable("odds", "mekatac", "--attacker", *it, "--json")
        for it in (["lancer"], [file], [file, "--use", "surge"])
    )
    gains = [it["chances"]["hit"] - plain["chances"]["hit"] for it in (able, used)]
    assert gains == pytest.approx([0.1, 0.3])
    assert "Not counted: Lancer may use Surge (To hit +2)." in able["notes"]
    assert "Ignored, as it is only text: Lancer's Howl. Enemies flinch." in used["notes"]
    assert "Surge" in mechtable("odds", "mekatac", "--attacker", file, "--use", "x", status=2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([*STELLAR, "--attack", "0d10"], "from 1 to 100 dice"),
        ([*STELLAR, "--attack", "6d7"], "no d7"),
        ([*STELLAR, "--attack", "1000000d10"], "from 1 to 100 dice"),
        ([*STELLAR, "--attack", "6d10", "--skill", "valor"], "round 2"),
        ([*STELLAR, "--attack", "6d10", "--mode", "indirect", "--focus"], "cannot help Indirect"),
        ([*STELLAR, "--attack", "6d10", "--focsu"], "--focus"),
        ([*STELLAR, "--weapon", "beam-rifle", "--range", "nan"], "range"),
        ([*STELLAR, "--weapon", "beam-rifle", "--range", "25"], "reaches 24"),
        ([*STELLAR, "--weapon", "missing.yaml"], "missing.yaml"),
        (["odds", "mekatac", "--damage", "3d6", "--cards", "overdrive"], "does not change"),
        (["odds", "metallurgent", "--dice", "1000000"], "at most 40"),
        (["odds", "metallurgent", "--dice", "8", "--time", "night"], "leave out: time"),
        (["odds", "mechasquad", "--red", "1000000"], "at most"),
    ],
)
def test_nonsense_is_refused_with_its_cause(mechtable, words, cause):
    assert cause in mechtable(*words, status=2)


def test_bare_odds_load_one_games_odds_and_no_play():
    script = "import sys; from mechtable.cli import main\ntry: main()\nfinally: print(*sys.modules)"
    command = [sys.executable, "-c", script, *STELLAR, "--attack", "6d10"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    games = {it.split(".")[2] for it in loaded if it.startswith("mechtable.games.")}
    assert games == {"mechastellar"}
    assert not {"yaml", "mechtable.engine.game", "mechtable.server"} & set(loaded)
