import json
import re

import pytest
import yaml

import mechtable as api
from mechtable.games import game_ids
from tests.sheets.reading import letters_in

FORCE = """\
game: mekatac
format: mechtable force
name: Équipe
budget: 20
units:
  - unit: lancer
  - unit:
      name: Hornet
      size: 6
      weapons:
        - {weapon: {like: rail-gun, damage: 3d6+1}, ammo: AP}
"""


@pytest.fixture
def file(tmp_path):
    def write(text, name="file.yaml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.fixture
def problems(mechtable, file):
    def check(text, status, name="file.yaml"):
        found = mechtable("check", file(text, name), "--json", status=status)["problems"]
        return [(problem["line"], problem["message"]) for problem in found]

    return check


@pytest.mark.parametrize("game", game_ids())
def test_an_exported_scenario_checks_and_starts_as_the_bundled_one(mechtable, tmp_path, game):
    out = tmp_path / "MINE.YML"
    mechtable("export", f"{game}/intro", "--out", out)
    text = out.read_text(encoding="utf-8")
    assert yaml.safe_load(text)["game"] == game
    assert not re.search(r"^[ -]*like:|[&*]id\d", text, re.MULTILINE)
    assert mechtable("check", out, "--json") == {"problems": [], "warnings": []}
    ours, theirs = (api.start(scenario, seed=1) for scenario in (f"{game}/intro", out))
    assert theirs.view(theirs.seats[0]) == ours.view(ours.seats[0])


def test_an_id_may_name_its_kind(mechtable, tmp_path):
    out = tmp_path / "out.yaml"
    kinds = [
        mechtable("export", id, "--out", out, "--json")["kind"]
        for id in ("metallurgent/convoy", "metallurgent/force/convoy", "Mekatac/Lancer")
    ]
    assert kinds == ["scenarios", "forces", "units"]
    assert "'mekatac/lancer'?" in mechtable("export", "mekatac/lanser", "--out", out, status=2)


@pytest.mark.parametrize(
    ("typed", "encoding"),
    [
        (FORCE.replace("\n", "\r\n"), "utf-8-sig"),
        (FORCE, "utf-16"),
        (FORCE, "windows-1252"),
        (re.sub(r"(\w+):", lambda key: f"{key[1].upper()} :", FORCE), "utf-8"),
        (
            FORCE.replace("mekatac", "MEKATAC").replace("mechtable force", "Mechtable  Force"),
            "utf-8",
        ),
        (FORCE.replace("lancer", '" Lancer "').replace("rail-gun", "Rail Gun"), "utf-8"),
        (FORCE.replace("AP", "ap").replace("3d6+1", "3D6 + 1").replace("e: 6", 'e: "6"'), "utf-8"),
        (FORCE.split("\n", 2)[2], "utf-8"),
    ],
)
def test_a_file_as_people_save_it_is_the_clean_one(mechtable, file, tmp_path, typed, encoding):
    mechtable("export", file(FORCE), "--out", tmp_path / "clean")
    mechtable("export", file(typed, "TYPED.YML", encoding), "--out", tmp_path / "read")
    assert (tmp_path / "read").read_bytes() == (tmp_path / "clean").read_bytes()


def test_a_scenario_in_capitals_plays(file):
    text = "GAME: MECHASTELLAR\nLike: Intro\nTitle: Loud\nOptions: {Board: HEXES}\n"
    assert api.start(file(text)).view("Blue")["scene"]["board"] == "hexes"


def test_every_problem_is_reported_at_once_on_its_line(problems):
    text = FORCE.replace("budget", "Budgit").replace("lancer", "lanser") + "name: Again\n"
    assert problems(text, 2) == [
        (4, "There is no key 'Budgit'; did you mean 'budget'?"),
        (6, "units #1 > unit: There is no unit 'lanser'; did you mean 'lancer'?"),
        (12, "'name' is repeated; it is also on line 3."),
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("game:", "gmae:", 1, "no key 'gmae'; did you mean 'game'?"),
        ("format:", "fromat:", 2, "did you mean 'format'?"),
        ("mekatac", "mekatak", 1, "did you mean 'mekatac'?"),
        ("mechtable force", "mechtable forse", 2, "did you mean 'force'?"),
        ("budget: 20", "version: 2", 4, "newer Mechtable"),
        ("budget: 20", "NAME: Twice", 4, "'NAME' is repeated; it is also on line 3."),
        ("size: 6", "SIZE: 6\n      Art: []", 10, "Expected text"),
        ("3d6+1", "1000000d6", 11, "from 1 to 100 dice"),
        ("lancer", "../units/lancer", 6, "There is no unit"),
    ],
)
def test_a_fault_is_named_on_its_line(problems, old, new, line, words):
    ((found, message),) = problems(FORCE.replace(old, new), 2)
    assert (found, words in message) == (line, True), message


def test_breaking_the_rules_is_status_1_with_every_reason(problems):
    text = FORCE.replace("budget: 20", "budget: 9").replace(", ammo: AP", "")
    assert [line for line, _ in problems(text, 1)] == [4, 11]


def test_a_bad_option_is_placed_beside_other_faults(problems):
    text = "game: mechasquad\ntitle: T\nstage: stage-9\noptions:\n  pilots: 2\n  pilts: 3\n"
    assert [line for line, _ in problems(text, 2)] == [3, 6]


def test_what_only_setting_up_finds_is_found(problems):
    text = "game: robotech\nlike: battle\ntitle: Too small\noptions: {points: 100}\n"
    assert "over the limit of 100" in problems(text, 1)[0][1]


def test_saves_tables_and_missing_files_are_checked_together(mechtable, file, tmp_path):
    save = tmp_path / "game.json"
    api.start("mekatac/intro", seed=1).save(save)
    table = file("Name;Family;Size;Damage;Range\nZap;beam;1;1d4;12\n", "guns.CSV")
    assert mechtable("check", save, table).count("no problems") == 2
    damaged = file(save.read_text().replace('"mechs"', '"mecks"'), "damaged.json")
    found = mechtable("check", damaged, tmp_path / "none", save, "--json", status=2)["problems"]
    assert [problem["file"] for problem in found] == [str(damaged), str(tmp_path / "none")]


def test_house_rules_go_wherever_an_option_does(mechtable, file):
    text = "game: mekatac\nformat: mechtable house rules\nname: Easy\noptions: {hit_on: 2}\n"
    rules = f"house_rules={file(text)}"
    odds = ("odds", "mekatac", "--modifier", 0, "--damage", "1d4", "--json", "--option", rules)
    assert mechtable(*odds)["outcomes"]["0"] == pytest.approx(0.1)
    assert mechtable(*odds, "--option", "hit_on=10")["outcomes"]["0"] == pytest.approx(0.9)
    assert "for Meka Tac" in mechtable("play", "robotech/intro", "--option", rules, status=2)


def test_a_scenario_cannot_name_a_file_of_house_rules(problems):
    text = "game: mekatac\nlike: intro\ntitle: T\noptions: {house_rules: other.yaml}\n"
    assert "no option 'house_rules'" in problems(text, 2)[0][1]


def test_schemas_are_published(mechtable, tmp_path):
    mechtable("schemas", "--out", tmp_path / "schemas")
    schema = json.loads((tmp_path / "schemas/mekatac.forces.json").read_text())
    assert schema["properties"]["format"] == {"const": "mechtable force"}


def test_sheet_prints_an_id_a_file_or_a_games_reference(mechtable, file, tmp_path):
    out = tmp_path / "out.pdf"
    for source, words in (
        ("mekatac/lancer", "Lancer"),
        (file(FORCE), "Équipe"),
        ("robotech", "Dodge"),
    ):
        mechtable("sheet", source, "--out", out, "--paper", "Letter")
        assert words in letters_in(out.read_bytes())
    assert "no paper 'a3'" in mechtable(
        "sheet", "robotech", "--out", out, "--paper", "a3", status=2
    )
    assert "no folder" in mechtable("sheet", "robotech", "--out", tmp_path / "a/b.pdf", status=2)


def test_rules_broken_are_reported_beside_what_cannot_be_read(problems):
    illegal = FORCE.replace("budget: 20", "budget: 9").replace(", ammo: AP", "")
    assert [line for line, _ in problems(illegal + "colour: red\n", 2)] == [4, 11, 12]
    assert [line for line, _ in problems(illegal.replace("lancer", "lanser"), 2)] == [6, 11]
    like = illegal.replace("lancer", "{like: lancer, size: 2}").replace("t: 9", "t: nine")
    assert [line for line, _ in problems(like, 2)] == [4, 6, 11]


def test_a_fault_is_not_also_reported_as_a_rule_broken(problems):
    gun = "game: mechastellar\nformat: mechtable weapon\nname: G\ndice: 3\ndamage: 100\n"
    assert len(problems(gun + "rnage: 9", 2)) == len(problems(gun + "range: far", 2)) == 1


MAP = """\
game: mekatac
format: mechtable map
name: Yard
width: 48
height: 48
mirrored: true
ground: desert
terrain:
  - kind: {name: Road, look: road}
    shape:
      circle:
        centre: [9, 20]
        radius: 2
"""


@pytest.mark.parametrize(
    ("text", "right", "wrong", "line"),
    [
        (MAP, "circle", "circel", 11),
        (MAP, "centre", "center", 12),
        (MAP, "desert", "dessert", 7),
        ("game: metallurgent\nformat: mechtable unit\nkind: anvil\n", "kind", "kidn", 3),
    ],
)
def test_a_misspelling_anywhere_gets_its_near_match(problems, text, right, wrong, line):
    ((found, message),) = problems(text.replace(right, wrong), 2)
    assert (found, message.endswith(f"{wrong!r}; did you mean {right!r}?")) == (line, True)


def test_a_look_and_a_switch_may_be_typed_in_capitals(mechtable, file, tmp_path):
    typed = MAP.replace("look: road", "look: ROAD").replace("true", '" TRUE "')
    for name, text in (("clean", MAP), ("read", typed)):
        mechtable("export", file(text), "--out", tmp_path / name)
    assert (tmp_path / "read").read_bytes() == (tmp_path / "clean").read_bytes()


@pytest.mark.parametrize(
    ("start", "each", "refusal"),
    [
        ("", "key{}: 1\n", (1, "Expected at most 200 keys, but found 600.")),
        (
            FORCE,
            "      key{}: 1\n",
            (7, "units #2 > unit: Expected at most 200 keys, but found 603."),
        ),
        (
            FORCE,
            "  - unit: no{}\n",
            (5, "units: Expected at most 100 entries, but found a list of 602."),
        ),
    ],
)
def test_what_is_far_too_long_is_refused_unread(problems, start, each, refusal):
    assert problems(start + "".join(map(each.format, range(600))), 2) == [refusal]


def test_an_ability_that_could_never_work_breaks_a_rule_on_its_line(problems):
    text = FORCE + "      abilities:\n        - text: Hm\n          within: 3\n"
    ((line, message),) = problems(text, 1)
    assert line == 14
    assert message.endswith("Within is about an attack, and the moment activating has none.")


def test_sheet_prints_east_asian_names_and_warns_of_what_no_font_has(mechtable, file, tmp_path):
    out, name = tmp_path / "out.pdf", "ガンダム機甲队건담"
    printed = mechtable("sheet", file(FORCE.replace("Hornet", name)), "--out", out, "--json")
    assert (printed["warning"], name in letters_in(out.read_bytes())) == (None, True)
    printed = mechtable("sheet", file(FORCE.replace("Hornet", "機\u0378Ж")), "--out", out, "--json")
    assert printed["warning"].startswith("No font has \u0378 (U+0378), so")


TIP = "guide: [{title: Look, text: Here., when: "


@pytest.mark.parametrize(
    ("game", "kind", "text", "meant"),
    [
        ("robotech", "faction", "name: Navy\nrationed: {Regult: 9, vf-1s: 1, VF1S: 2}", "VF-1S"),
        ("robotech", "upgrade", "name: Refit\nreplaces: Gun pods", "Gun pod"),
        ("metallurgent", "equipment", "like: lca\nspecial: [Incomin]", "Incoming!"),
        ("mekatac", "unit", "like: lancer\nart: colosus", "colossus"),
        ("mechastellar", "unit", "like: trooper\nart: raidr", "raider"),
        ("metallurgent", "unit", "like: truck\nart: helicoptor", "helicopter"),
        ("robotech", "unit", "like: regult\nmodes: [{art: glug, spd: 5, pil: 2, df: 5}]", "glaug"),
        ("mekatac", "terrain", "name: Copse\nlook: wods", "woods"),
        ("mechastellar", "terrain", "name: Copse\nlook: wods", "woods"),
        ("metallurgent", "terrain", "name: Copse\nlook: wods", "woods"),
        ("mekatac", "scenario", f"like: mirror\n{TIP}deplyo}}]", "deploy"),
        ("mechasquad", "scenario", f"like: intro\n{TIP}strat}}]", "start"),
        ("robotech", "scenario", f"like: mirror\n{TIP}house.steel}}]", "house.steal"),
    ],
)
def test_a_name_that_matches_nothing_is_a_warning(mechtable, file, game, kind, text, meant):
    path = file(f"game: {game}\nformat: mechtable {kind}\n{text}\n")
    found = mechtable("check", path, "--json")
    (warning,) = found["warnings"]
    assert (found["problems"], warning["line"]) == ([], 4)
    assert warning["message"].endswith(f"did you mean {meant!r}?")
    assert "line 4: Warning: There is no" in mechtable("check", path)


def test_a_scenarios_seats_and_allowed_parts_are_checked(mechtable, file):
    units = "[{unit: lancer, seat: ann}, {unit: jackal, seat: Boo}]"
    side = f"{{name: Blue, seats: [Ann, Bo], force: {{name: Pair, units: {units}}}}}"
    shared = f"game: mekatac\nlike: mirror\nsides: [{side}, {{name: Red, force: vanguard}}]\n"
    (warning,) = mechtable("check", file(shared), "--json")["warnings"]
    assert warning["message"] == "There is no seat 'Boo'; did you mean 'Bo'?"
    sortie = file("game: metallurgent\nlike: intro\nparts: [Mandrel Cor]\n")
    assert "Warning: There is no part 'Mandrel Cor'" in mechtable("check", sortie, status=1)


def test_a_sheet_with_secrets_says_whose_copy_it_is(mechtable, tmp_path):
    out = tmp_path / "out.pdf"
    said = mechtable("sheet", "metallurgent/night-raid", "--out", out)
    assert "The referee's copy, with every side's secrets. For a player's, give --seat" in said
    assert "REFEREE" in letters_in(out.read_bytes())
    mechtable("sheet", "metallurgent/night-raid", "--out", out, "--seat", "Blue")
    assert "REFEREE" not in letters_in(out.read_bytes())
    assert mechtable("sheet", "robotech/intro", "--out", out, "--json")["secrets"] is None
    assert "no seat 'Green'" in mechtable(
        "sheet", "robotech/intro", "--out", out, "--seat", "Green", status=2
    )
