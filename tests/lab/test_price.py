import json
from functools import cache
from math import exp
from random import Random

import pytest

import mechtable
from mechtable.games import find_game
from mechtable.hangar.opening import find_entry
from mechtable.lab.asking import Terms
from mechtable.lab.pricing.findings import priced
from mechtable.lab.pricing.forces import Muster, is_a_check
from mechtable.lab.pricing.wares import pricing
from mechtable.lab.record import Record
from mechtable.lab.showing.prices import blocks


@cache
def experiment(game, *units):
    entries = [find_entry(it) for it in units]
    return pricing(find_game(game), entries, False, {}, Terms(["random"], 1500, 1))


@cache
def match_ups():
    muster, chance = Muster(experiment("mekatac")), Random(1)
    return {n: muster.match_up(chance, is_a_check(n)) for n in range(1, 1501)}


def judged(worth):
    """Games whose winners follow known prices."""
    chance = Random(2)
    for number, forces in match_ups().items():
        ours, theirs = (sum(worth[it] for it in force) for force in forces)
        won = chance.random() < 1 / (1 + exp((theirs - ours) / 4))
        yield Record(number=number, winner=0 if won else 1, forces=forces)


def test_the_check_is_on_forces_that_the_fit_never_saw():
    seen, unseen = (
        {force for n, pair in match_ups().items() if is_a_check(n) == held for force in pair}
        for held in (False, True)
    )
    assert len(unseen) > 15
    assert not seen & unseen


def test_a_wrong_price_is_found_and_the_check_prefers_the_fit():
    asked = experiment("mekatac")
    worth = [{"Jackal": 8.5, "Bastion": 7}.get(it.name, it.listed) for it in asked.wares]
    report = priced(asked, judged(worth))
    for ware, truth in zip(report["prices"], worth, strict=True):
        assert ware["price"]["value"] == pytest.approx(truth, abs=0.9)
        assert ware["clear"] or truth == ware["listed"]
    check = report["check"]
    assert (check["games"], check["clear"], check["gain"]["value"] > 0) == (300, True, True)
    assert "too cheap at 5" in str(list(blocks(report)))


@pytest.mark.parametrize(
    ("worth", "said"), [(7.6, "8 is the nearest whole price"), (7.4, "At 8 it is too dear")]
)
def test_a_price_is_wrong_only_if_another_whole_one_is_nearer(worth, said):
    price = {"value": worth, "low": worth - 0.2, "high": worth + 0.2}
    ware = {"name": "Heron", "listed": 8, "price": price, "asked": True, "clear": True}
    shown = str(list(blocks({"prices": [ware], "currency": "Size", "check": {"games": 0}})))
    assert said in shown
    assert ("too dear" in shown) == (worth < 7.5)


def test_games_that_cost_does_not_decide_give_no_prices():
    report = priced(experiment("mekatac"), judged([0] * 6))
    assert [it["price"] for it in report["prices"]] == [None] * 6
    assert not report["check"]["clear"]


@pytest.mark.parametrize(
    "asked", [("mechastellar",), ("metallurgent",), ("robotech", "robotech/unit/vf-1a")]
)
def test_every_wargame_fields_mixed_forces(asked):
    muster = Muster(experiment(*asked))
    for number in range(1, 11):
        forces, position = muster.open(number)
        assert forces[0] != forces[1]
        assert position.question is not None


def test_a_unit_from_a_file_is_fielded_and_priced(tmp_path):
    unit = {"game": "mekatac", "like": "jackal", "name": "Lancer"}
    (tmp_path / "mine.json").write_text(json.dumps(unit | {"format": "mechtable unit"}))
    asked = {"bots": "random", "games": 5, "seed": 1, "jobs": 1, "options": {"turns": 1}}
    report = mechtable.price("mekatac", tmp_path / "mine.json", "kestrel", out=tmp_path, **asked)
    mine, kestrel, *others = report["prices"]
    assert (mine["name"], mine["listed"], mine["games"] > 0) == ("Lancer", 5, True)
    assert (kestrel["asked"], len(others), report["errors"]) == (True, 5, 0)
    assert "Lancer (bundled)" in (tmp_path / "prices.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mechasquad"], "nothing to price"),
        (["mekatac", "mechastellar/trooper"], "not a Meka Tac unit"),
        (["mekatac", "jakal"], "did you mean 'jackal'"),
        (["mekatac", "jackal"], "at least two"),
    ],
)
def test_what_cannot_be_priced_is_refused(words, cause):
    with pytest.raises(mechtable.MechtableError, match=cause):
        mechtable.price(*words, only=True)
