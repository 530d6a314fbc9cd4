from base64 import b64encode

import pytest

from tests.support.hosting import bearing

UNITS, FORCES = "library/mekatac/units", "library/mekatac/forces"
HUNTER = {"name": "Hunter é", "frame": "size-6", "weapons": [{"weapon": "laser-cannon"}]}


def call(host, method, path, body=None, status=200, key=...):
    headers = bearing(host.key if key is ... else key)
    reply = host.web.request(method, f"/api/{path}", json=body, headers=headers)
    assert reply.status_code == status, reply.text
    return reply.json() if reply.content[:1] in (b"{", b"[") else reply.content


def keep(host, path, data):
    return call(host, "POST", path, {"data": data}, 201)


def pack(*units, **more):
    return {"name": "Pack", "units": [{"unit": unit} for unit in units], **more}


def draft(kind, data, game="mekatac"):
    return {"game": game, "kind": kind, "data": data}


def upload(raw, name="file.yaml"):
    return {"name": name, "content": b64encode(raw).decode()}


def own(host, path):
    return [entry["id"] for entry in call(host, "GET", path) if entry["own"]]


def names_at(host, table):
    return {sheet["name"] for sheet in host.sit(table).screen["view"]["sheets"]}


def test_a_schema_says_what_a_form_needs(host):
    kinds = {kind["id"]: kind for kind in call(host, "GET", "library/mekatac")}
    assert {"scenarios", "forces", "units", "cards", "maps", "house_rules"} <= set(kinds)
    assert kinds["units"]["schema"]["properties"]["frame"]["x-kind"] == "frames"
    damage = kinds["weapons"]["schema"]["properties"]["damage"]
    assert (damage["x-format"], damage["title"]) == ("dice", "Damage")


def test_an_illegal_draft_has_its_cost_and_every_reason_beside_its_field(host):
    heavy = HUNTER | {"weapons": ["siege-gun"] * 2, "equipment": ["wings", "wings"]}
    found = call(host, "POST", "drafts/appraisal", draft("forces", pack(heavy, budget=5)))
    assert (found["readable"], found["legal"]) == (True, False)
    assert found["cost"] == {"spent": 6, "limit": 5, "unit": "size"}
    assert [problem["path"][3:] or problem["path"] for problem in found["problems"]] == [
        ["budget"],
        ["equipment", 1],
        ["frame"],
        ["weapons", 0, "ammo"],
        ["weapons", 1, "ammo"],
    ]


@pytest.mark.parametrize("data", [pack("colossus", "colossus"), pack("nobody")])
def test_a_faulty_draft_is_kept_with_its_warnings_but_cannot_be_played(host, data):
    kept = keep(host, FORCES, data)
    host.restart()
    assert call(host, "GET", f"{FORCES}/my-pack") == kept
    assert kept["data"] == data
    (problem,) = kept["appraisal"]["problems"]
    plan = {"scenario": "mekatac/intro", "forces": {0: "my-pack"}}
    assert problem["message"] in call(host, "POST", "tables", plan, 400)["detail"]


def test_a_force_follows_its_own_units_but_a_game_does_not(host):
    unit = keep(host, UNITS, HUNTER)["id"]
    keep(host, FORCES, pack(unit))
    plan = {"forces": {0: "my-pack"}, "players": {"Red": "guest"}}
    waiting = host.begin("mekatac/intro", **plan)
    call(host, "PUT", f"{UNITS}/{unit}", {"data": HUNTER | {"name": "Changed"}})
    host.invite(waiting, "Red").tell("lobby", force="vanguard")
    assert "Hunter é" in names_at(host, waiting)
    assert "Changed" in names_at(host, host.begin("mekatac/intro", **plan))


def test_what_is_in_use_or_bundled_is_not_deleted(host):
    unit = keep(host, UNITS, HUNTER)["id"]
    keep(host, FORCES, pack({"like": unit}))
    assert "part of Pack" in call(host, "DELETE", f"{UNITS}/{unit}", status=400)["detail"]
    assert "save a copy" in call(host, "DELETE", f"{UNITS}/lancer", status=400)["detail"]
    call(host, "DELETE", f"{FORCES}/my-pack", status=204)
    call(host, "DELETE", f"{UNITS}/{unit}", status=204)
    assert own(host, UNITS) == []


def test_an_export_needs_nothing_else_and_imports_as_the_same_thing(host):
    unit = keep(host, UNITS, HUNTER)["id"]
    force = keep(host, FORCES, pack(unit, "lancer"))
    file = upload(call(host, "POST", "drafts/file", draft("forces", "my-pack")))
    again = call(host, "POST", "library", file, 201)
    assert (again["id"], again["data"]) == ("my-pack-2", force["data"])
    for path in (f"{FORCES}/my-pack", f"{FORCES}/my-pack-2", f"{UNITS}/{unit}"):
        call(host, "DELETE", path, status=204)
    elsewhere = call(host, "POST", "library", file, 201)
    assert (elsewhere["data"], elsewhere["appraisal"]) == (
        pack(HUNTER, "lancer"),
        force["appraisal"],
    )


def test_a_failed_import_changes_nothing(host):
    text = b"game: mekatac\nformat: mechtable unit\nname: A\nsize: 4\nwepons: []\n"
    detail = call(host, "POST", "library", upload(text), 400)["detail"]
    assert "file.yaml, line 5" in detail
    assert not (host.folder / "library").exists()


def test_anything_is_played_at_once_under_house_rules(host):
    keep(host, "library/mekatac/house_rules", {"name": "Long", "options": {"turns": 10}})
    plan = {"scenario": draft("units", HUNTER), "house_rules": "my-long", "options": {"hit_on": 6}}
    assert "Hunter é" in names_at(host, host.begin(**plan))
    settings = call(host, "POST", "prospects", plan | {"scenario": "mekatac/intro"})["settings"]
    assert {("turns", 10), ("hit_on", 6)} <= {(it["id"], it["value"]) for it in settings}


def test_an_own_scenario_starts_by_its_id(host):
    keep(host, "library/mechasquad/scenarios", {"like": "stage-2", "title": "Ours"})
    assert host.create("tables", json={"scenario": "mechasquad/my-ours"})["title"] == "Ours"


def test_a_file_spoilt_by_hand_is_listed_and_can_be_deleted(host):
    unit = keep(host, UNITS, HUNTER)["id"]
    (host.folder / UNITS / f"{unit}.yaml").write_text("name: [")
    assert not call(host, "GET", UNITS)[-1]["appraisal"]["readable"]
    call(host, "DELETE", f"{UNITS}/{unit}", status=204)


def test_a_guest_builds_from_the_catalogue_and_never_reaches_the_hosts_own(online):
    unit = keep(online, UNITS, HUNTER)["id"]
    keep(online, FORCES, pack(unit))
    table = online.begin("mekatac/intro", players={"Red": "guest"})
    guest = online.invite(table, "Red")
    listed = call(online, "GET", UNITS, key=guest.key)
    assert listed
    assert not any(entry["own"] for entry in listed)
    theirs = draft("forces", pack(HUNTER | {"name": "Visitor"}))
    assert call(online, "POST", "drafts/appraisal", theirs, key=guest.key)["legal"]
    (sheet,) = call(online, "POST", "drafts/prospect", theirs, key=guest.key)["sheets"]
    assert "Visitor" in sheet["name"]
    call(online, "POST", "drafts/prospect", draft("units", unit), 400, key=guest.key)
    guest.tell("lobby", force=theirs)
    assert "Visitor" in names_at(online, table)
    assert guest.post("lobby", seat="Red", force="my-pack").status_code == 400
    call(online, "POST", "drafts/file", draft("units", unit), 400, key=guest.key)
    for method, path in (
        ("POST", UNITS),
        ("PUT", f"{UNITS}/{unit}"),
        ("DELETE", f"{UNITS}/{unit}"),
    ):
        call(online, method, path, {"data": HUNTER}, 401, key=guest.key)
    call(online, "POST", "library", upload(b"name: A"), 401, key=guest.key)


def test_a_table_is_previewed_matched_imported_and_exported(host):
    path = "spreadsheets/robotech/weapons"
    file = upload("Name;Reach;MD\n=Épée;24;4\nPike;12;2\n".encode("cp1252"), "guns.csv")
    guess = call(host, "POST", f"{path}/preview", {"file": file})
    assert (guess["columns"], guess["ready"]) == (["name", None, "md"], False)
    assert "line 3" in call(host, "POST", path, {"file": file}, 400)["detail"]
    assert own(host, "library/robotech/weapons") == []
    call(host, "POST", path, {"file": file, "columns": ["name", "range", "md"]}, 201)
    assert own(host, "library/robotech/weapons") == ["my-epee", "my-pike"]
    table = call(host, "GET", f"{path}?own=true").decode("utf-8-sig").splitlines()
    assert [row.split(",")[:3] for row in table[1:]] == [["'=Épée", "24", "4"], ["Pike", "12", "2"]]


@pytest.mark.parametrize(
    ("game", "force", "totals"),
    [
        ("robotech", "uedf-sample", "Blue has 300 points and Red has 85 points"),
        (
            "mechastellar",
            {"name": "One", "units": [{"unit": {"like": "trooper", "vp": 20}}]},
            "Blue costs 20 VP and Red costs 53 VP",
        ),
    ],
)
def test_set_up_warns_of_uneven_forces_but_not_of_the_intros_own(host, game, force, totals):
    plan = {"scenario": f"{game}/intro"}
    assert call(host, "POST", "prospects", plan)["view"]["warnings"] == []
    brought = force if isinstance(force, str) else {"game": game, "kind": "forces", "data": force}
    found = call(host, "POST", "prospects", plan | {"forces": {0: brought}})
    assert found["view"]["warnings"] == [f"The forces are uneven: {totals}."]


def test_robotechs_points_limit_is_not_folded_away(host):
    settings = call(host, "POST", "prospects", {"scenario": "robotech/intro"})["settings"]
    assert "Points limit" in [it["label"] for it in settings if it["prominent"]]


def test_a_tables_preview_warns_of_a_misspelt_picture(host):
    file = upload(b"Name,Size,Picture\nA,8,bastoin\nB,8,bastion", "a.csv")
    found = call(host, "POST", "spreadsheets/mekatac/units/preview", {"file": file})
    warned = [[it["message"] for it in row["warnings"]] for row in found["rows"]]
    assert warned == [["There is no picture 'bastoin'; did you mean 'bastion'?"], []]
    assert found["ready"]


def test_a_downloaded_table_comes_back_with_only_its_changes(host):
    path = "spreadsheets/robotech/weapons"
    call(host, "POST", path, {"file": upload(b"name,range,md\nPike,12,2", "a.csv")}, 201)
    table = call(host, "GET", path).replace(b"Pike,12,2", b"Pike,12,3") + b"Lance,9,4\n"
    sent = {"file": upload(table, "all.csv")}
    rows = call(host, "POST", f"{path}/preview", sent)["rows"]
    changes = [(it["cells"][0], it["updates"]) for it in rows if not it["known"]]
    assert changes == [("Pike", True), ("Lance", False)]
    taken = call(host, "POST", path, sent | {"update": True}, 201)
    assert {it["id"]: it["data"]["md"] for it in taken} == {"my-pike": 3, "my-lance": 4}
    assert call(host, "POST", path, sent, 201) == []
    call(host, "POST", path, {"file": upload(b"name,range,md\nPike,12,5", "a.csv")}, 201)
    assert own(host, "library/robotech/weapons") == ["my-lance", "my-pike", "my-pike-2"]


def test_plain_headings_are_guessed_and_missing_ones_named_once(host):
    file = upload(b"Unit,Points,Hit Points,Movement,Shoot,Notes\nA,9,900,6,3\nB,9,900,6,3", "a.csv")
    found = call(host, "POST", "spreadsheets/mechastellar/units/preview", {"file": file})
    assert found["columns"] == ["name", "vp", "hp", "move", "shooting", None]
    assert found["problems"][0].startswith("No column gives: Sensors, Evade, Melee DEF.")
    assert (found["ready"], [row["problems"] for row in found["rows"]]) == (False, [[], []])


def test_an_upload_may_be_as_large_as_any_file(host):
    text = b"game: mekatac\nformat: mechtable unit\nlike: lancer\n#".ljust(2_000_000, b"x")
    assert call(host, "POST", "drafts", upload(text))["data"]["name"] == "Lancer"
    refusal = call(host, "POST", "drafts", upload(text + b"x"), 400)["detail"]
    assert refusal == "file.yaml: The file is larger than the limit of 2 MB."


def test_a_refusal_calls_your_entry_by_its_name_and_not_by_its_file(host):
    keep(host, FORCES, pack("colossus", "colossus"))
    refusal = call(host, "POST", "drafts/prospect", draft("forces", "my-pack"), 400)["detail"]
    assert refusal.startswith("Pack: ")


def test_a_builders_problem_is_in_the_words_of_its_form(host):
    unit = {"like": "tank", "weapons": [{"name": "Gun", "dice": 3, "range": 9}]}
    (flaw,) = call(host, "POST", "drafts/appraisal", draft("units", unit, "mechastellar"))[
        "problems"
    ]
    assert (flaw["place"], flaw["message"]) == ("Weapons #1 > DMG", "This must be filled in.")
