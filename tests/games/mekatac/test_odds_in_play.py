"""`odds` against the real attack, over generated mechs, modifiers and cards."""

from random import Random

import pytest

import mechtable
from mechtable.engine.sums import total
from mechtable.games.mekatac.events.combat import Damaged
from mechtable.games.mekatac.rules.actions import open_shots
from mechtable.games.mekatac.rules.attack import attack
from tests.games.mekatac.arena import arena, built, mech
from tests.support.abilities import written_abilities
from tests.support.dice_tree import Trial, filed, some

OURS, THEIRS = ("lock-on", "second-chance", "weak-spot"), ("evade", "glancing-blow")
FLAGS = {
    "still": [True],
    "targeter": [True],
    "computer_hits": [1, 2],
    "target_still": [True],
    "target_jumped": [True],
}


def matched(folder, chance, damage):
    flags, gap = some(chance, FLAGS), chance.choice((1, 5, 9, 12))
    cards = [card for card in OURS + THEIRS if chance.random() < 0.4]
    family = chance.choice(("beam", "plasma", "ballistic"))
    mount = {"weapon": {"name": "Gun", "family": family, "size": 1, "damage": damage, "range": 12}}
    mount |= {"ammo": chance.choice(("AP", "AI"))} if family == "ballistic" else {}
    ours = built(equipment=["targeter"] * ("targeter" in flags)) | {"weapons": [mount]}
    ours["abilities"] = written_abilities(
        "mekatac", chance, chance.choice(("attacking", "hitting"))
    )
    theirs = built() | {"abilities": written_abilities("mekatac", chance, "defending")}
    state = arena(
        mech(ours, computer_hits=flags.get("computer_hits", 0)),
        mech(theirs, gap=gap, stood_still="target_still" in flags, jumped="target_jumped" in flags),
        blue=[it for it in cards if it in OURS],
        red=[it for it in cards if it in THEIRS],
        spent=int("still" not in flags),
        critical_at=50,
    )
    trial = Trial(
        state,
        lambda table: attack(table, open_shots(table.state, table.state.mechs["b1"])[0]),
        lambda table: sum(total(it.parts) for it in table.events if isinstance(it, Damaged)),
        lambda question: question.options[-1].id if question.kind == "card" else None,
    )
    units = {"attacker": filed(folder, "ours", ours), "target": filed(folder, "theirs", theirs)}
    return trial, mechtable.odds("mekatac", range=gap, cards=cards, **units, **flags)


@pytest.mark.parametrize("seed", range(16))
def test_small_attacks_over_every_roll(tmp_path, seed):
    trial, odds = matched(tmp_path, Random(seed), "1d4+1")
    trial.check_exactly(odds)


@pytest.mark.parametrize("seed", range(3))
def test_large_attacks_by_sampling(tmp_path, seed):
    trial, odds = matched(tmp_path, Random(100 + seed), "7d6")
    trial.check_by_sampling(odds, seed=seed, count=300)
