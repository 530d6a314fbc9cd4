from tests.sheets.reading import letters_in, pages_of

SECRET = {"kind": "survive", "rounds": 7, "revealed_in": 5}
SORTIE = {
    "title": "Ambush",
    "map": "proving-ground",
    "sides": [
        {"name": "Blue", "force": "apprentice"},
        {"name": "Red", "force": "pair", "hidden": SECRET},
    ],
}


def test_set_up_prints_what_it_has_planned(host):
    plan = {"scenario": "mekatac/intro", "forces": {0: "vanguard"}, "options": {"hit_on": 5}}
    reply = host.web.post("/api/prospects/sheets?paper=letter", json=plan)
    assert reply.headers["content-disposition"] == 'attachment; filename="live-fire-trial.pdf"'
    assert pages_of(reply.content)[0].size == (612, 792)
    text = letters_in(reply.content)
    assert "Bastion" in text
    assert "Tohit,5onaD10" in text


def test_a_seat_prints_only_what_it_may_know(online):
    scenario = {"game": "metallurgent", "kind": "scenarios", "data": SORTIE}
    _, blue, red = online.gather(["Blue", "Red"], scenario)
    ours, theirs = (
        letters_in(it.get("sheets", seat=it.screen["seat"]).content) for it in (blue, red)
    )
    assert "SurvivethroughRound7" not in ours + theirs
    assert "Notyetrevealed" in theirs
    assert (ours.count("Block/EN"), theirs.count("Block/EN")) == (1, 2)
    assert blue.get("sheets", seat="Red").status_code == 403


def test_a_game_with_no_printer_gets_the_screens_sheets(host):
    assert host.sit(host.begin()).get("sheets").content.startswith(b"%PDF")


def test_set_up_keeps_a_secret_from_all_but_a_referee(host):
    plan = {"scenario": {"game": "metallurgent", "kind": "scenarios", "data": SORTIE}}
    blue, referee = (
        letters_in(host.web.post(f"/api/prospects/sheets?seat={seat}", json=plan).content)
        for seat in ("Blue", "")
    )
    assert ["SurvivethroughRound7" in it for it in (blue, referee)] == [False, True]
