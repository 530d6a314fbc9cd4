import pytest

from mechtable.cli.progress import Bar

QUICK = ("--bots", "random", "--games", 10, "--seed", 1, "--jobs", 1)


@pytest.fixture(autouse=True)
def home(showdown, monkeypatch, tmp_path):
    monkeypatch.setattr("mechtable.lab.runs.default_home", lambda: tmp_path)
    return tmp_path


def test_simulate_counts_and_any_game_can_be_replayed(mechtable, home):
    report = mechtable("simulate", "showdown/intro", *QUICK, "--swap", "--json")
    assert (
        sum(report["wins_by_bot"]) == sum(report["wins_by_seat"].values()) == 10 - report["draws"]
    )
    (run,) = home.iterdir()
    win = next(it for it in report["notable_games"] if it["why"] == "A win for Red")
    mechtable("extract", run, win["game"], "--out", home / "game.json")
    assert mechtable("replay", home / "game.json", "--json")["winners"] == ["Red"]
    assert "has not played a game 11" in mechtable("extract", run, 11, "--out", "x", status=2)


def test_ctrl_c_says_how_to_carry_on(mechtable, monkeypatch, home):
    def interrupt(bar, progress):
        if progress.played == 4:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Bar, "show", interrupt)
        said = mechtable("simulate", "showdown/intro", *QUICK, status=130)
    (run,) = home.iterdir()
    assert f"mechtable resume {run}" in said
    whole = mechtable("simulate", "showdown/intro", *QUICK, "--json")
    assert mechtable("resume", run, "--jobs", 1, "--json") == whole
    assert "not a run's folder" in mechtable("resume", home, status=2)


def test_compare_sweeps(mechtable):
    said = mechtable("compare", "showdown/intro", *QUICK, "--sweep", "hull=6, 9")
    assert "With hull = 6" in said
    assert "With hull = 9" in said
    assert "--sweep takes" in mechtable("compare", "showdown/intro", "--sweep", "hull", status=2)


def test_a_file_of_house_rules_is_a_change(mechtable, tmp_path):
    rules = tmp_path / "trio.yaml"
    rules.write_text(
        "game: mechasquad\nformat: mechtable house rules\nname: T\noptions: {pilots: 3}"
    )
    terms = "--games", 1, "--jobs", 1, "--bots", "random", "--out", tmp_path / "run", "--json"
    report = mechtable("compare", "mechasquad/intro", "--change", f"house_rules={rules}", *terms)
    assert [it["options"] for it in report["versions"]] == [{}, {"pilots": 3}]
