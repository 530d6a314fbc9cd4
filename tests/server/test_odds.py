import pytest

import mechtable
from tests.server.test_library import HUNTER, UNITS, call, keep
from tests.support.abilities import WARGAMES


@pytest.mark.parametrize("game", [*WARGAMES, "mechasquad"])
def test_the_page_opens_on_attacks_that_work_and_every_flag_is_described(online, game):
    form = call(online, "GET", f"odds/{game}", key=None)
    assert all(flag["title"] and flag["help"] for flag in form["flags"])
    for attack in filter(None, (form["numbers"], form["units"])):
        shown = call(online, "POST", f"odds/{game}", {"attack": attack}, key=None)
        assert (shown["problem"], bool(shown["notes"])) == ("", True)
        assert sum(bar["chance"] for bar in shown["bars"]) == pytest.approx(1)


@pytest.mark.parametrize("game", WARGAMES)
def test_a_comparison_gives_what_each_attack_would_alone(online, game):
    attack = call(online, "GET", f"odds/{game}")["units"]
    choices = call(online, "POST", f"odds/{game}", {"attack": attack})["choices"]
    weapons = [it["id"] for it in choices["weapon"]][:4]
    asked = {"attack": attack, "weapons": weapons, "targets": [attack["target"]]}
    lines = call(online, "POST", f"odds/{game}/comparison", asked)["lines"]
    assert [line["weapon"] for line in lines] == weapons
    for line in lines:
        for point in (line["points"][0], line["points"][-1]):
            odds = mechtable.odds(
                game, **attack | {"weapon": line["weapon"], "range": point["range"]}
            )
            assert (point["mean"], point["hit"]) == (odds.mean, odds.chances["hit"])
            assert point["attacks"] in (None, pytest.approx(odds.attacks_to_destroy))


def test_only_the_host_gets_the_hosts_own_units_and_house_rules(online):
    id = keep(online, UNITS, HUNTER)["id"]
    rules = keep(online, "library/mekatac/house_rules", {"name": "Easy", "options": {"hit_on": 2}})
    asked = {"attack": {"attacker": id}}
    shown = call(online, "POST", "odds/mekatac", asked | {"house_rules": rules["id"]})
    assert {it["label"]: it["value"] for it in shown["stats"]}["To hit"] == "90%"
    assert "There is no unit" in call(online, "POST", "odds/mekatac", asked, key=None)["problem"]
    assert id not in str(call(online, "GET", "odds/mekatac", key=None))


def test_a_request_cannot_name_a_file(online, tmp_path):
    file = tmp_path / "mech.yaml"
    file.write_text("like: lancer")
    assert mechtable.odds("mekatac", attacker=file).mean
    shown = call(online, "POST", "odds/mekatac", {"attack": {"attacker": str(file)}})
    assert shown["problem"].startswith("There is no unit")


def test_too_many_lines_are_refused(online):
    asked = {"attack": {}, "weapons": list("abc"), "targets": list("abc")}
    assert "up to 8" in call(online, "POST", "odds/mekatac/comparison", asked)["problem"]
