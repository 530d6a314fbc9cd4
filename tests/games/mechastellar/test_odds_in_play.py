"""`odds` against the real attack, over generated units, modifiers and purchases."""

from random import Random

import pytest

import mechtable
from mechtable.games.mechastellar.rules.attack import make_attack
from mechtable.games.mechastellar.rules.targeting import Gunsight
from tests.games.mechastellar.arena import PLAIN, duel, gun, piece
from tests.support.abilities import written_abilities
from tests.support.dice_tree import Trial, filed, some

PURCHASES = {
    "focus": [True],
    "defense_focus": [True],
    "reroll": [True],
    "defense_reroll": [True],
    "skill": ["valor", "soul"],
    "flash": [3],
}


def buying(flags):
    """Answers each panel as the flags say, rerolling whatever would still miss."""

    def choose(question):
        if question.kind in ("aim", "guard"):
            return flags["bonus" if question.kind == "aim" else "guard"]
        if question.kind not in ("press", "resist"):
            return None
        attacking = question.kind == "press"
        roll = question.read(question.default).clash.roll(attacking)
        if roll.edges or roll.now.rerolled:
            return None
        own = "" if attacking else "defense_"
        picks = {"focus": "focus"} if flags.get(f"{own}focus") else {}
        if attacking and "skill" in flags:
            picks["skill"] = flags["skill"]
        if not attacking and "flash" in flags:
            picks["skill"] = f"flash-{flags['flash']}"
        if not attacking and "iron_wall" in flags:
            row = next(it for it in question.about.rows if "iron-wall-3" in str(it))
            picks[row.id] = "iron-wall-3"
        dice = roll.misses(3 if "focus" in picks else 5) if flags.get(f"{own}reroll") else ()
        return {"do": "panel", "choices": picks, "dice": list(dice)}

    return choose


def matched(folder, weapon, blue, red, flags, apart, alike=None):
    """The real attack, and the odds that are given for it."""
    blue, red = blue | {"type": "super-robot", "power": 1}, red | {"boost": 1, "hp": 500_000}
    traits = flags.get("traits", [])
    state = duel(
        weapon,
        blue=blue | {"tier": "ace", "traits": traits},
        red=red | {"tier": "ace" if flags.get("ace_target") else "skilled"},
        apart=apart,
        terrain=[piece("crater", 24, 30 - apart, 3, 3)] if flags.get("cover") else (),
        momentum=(10, 10),
        round=flags["round"],
    )
    trial = Trial(
        state,
        lambda table: make_attack(table, next(Gunsight(table.state, table.state.active).attacks())),
        lambda table: 500_000 - table.state.units["b1"].hp,
        buying(flags),
        alike,
    )
    attacker = filed(folder, "blue", PLAIN | blue | {"weapons": [weapon]})
    target = filed(folder, "red", PLAIN | red)
    return trial, mechtable.odds(
        "mechastellar", attacker=attacker, target=target, range=apart, **flags
    )


def kinds_of_face(roll):
    if "Finisher" in roll.label:
        return {1: 1, 2: 9}
    return {1: 5, 6: 5} if "Armor" in roll.label else {1: 2, 3: 2, 5: 5, 10: 1}


@pytest.mark.parametrize(
    ("weapon", "flags"),
    [
        ({}, {"reroll": True, "focus": True}),
        ({"hits": 1}, {"defense_reroll": True, "cover": True}),
        ({"pen": 6, "damage": 500}, {"iron_wall": 3, "ace_target": True}),
        ({"hits": 1}, {"skill": "valor", "flash": 3, "defense_focus": True}),
    ],
)
def test_small_attacks_over_every_roll(tmp_path, weapon, flags):
    flags = flags | {"bonus": "barrage", "guard": "guard", "round": 2}
    red = {
        "evade": "1d10",
        "abilities": [{"moment": "defending", "modifier": {"defence_dice": -1}}],
    }
    trial, odds = matched(tmp_path, gun(dice=1, **weapon), {}, red, flags, 10, kinds_of_face)
    trial.check_exactly(odds)


@pytest.mark.parametrize("seed", range(8))
def test_large_attacks_by_sampling(tmp_path, seed):
    chance = Random(seed)
    weapon = gun(dice=chance.randint(4, 13), damage=chance.choice((100, 250, 400)))
    rapid = {"range": 12, "dice": 2, "hits": 1}
    weapon |= some(chance, {"pen": [4, 7], "finisher": [0, 2], "rapid_fire": [rapid]}, 0.5)
    blue, red = (
        {"abilities": written_abilities("mechastellar", chance, moment)}
        | some(chance, {"sensors": [8, 12], "shooting": [2, 4], "armor": [2], "barrier": [2]}, 0.5)
        for moment in ("attacking", "defending")
    )
    red["evade"] = f"{chance.randint(4, 11)}d10+{chance.randint(0, 2)}"
    flags = some(chance, PURCHASES | {"cover": [True], "traits": [["sixth-sense"], ["deadeye"]]})
    flags |= {"bonus": chance.choice(("barrage", "bullseye")), "round": chance.randint(2, 5)}
    flags |= {"guard": chance.choice(("guard", "dodge"))}
    trial, odds = matched(tmp_path, weapon, blue, red, flags, chance.choice((8, 12, 20)))
    trial.check_by_sampling(odds, seed=seed, count=200)
