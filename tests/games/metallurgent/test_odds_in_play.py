"""`odds` against the real attack, over generated Anvils, modifiers and reactions."""

from random import Random
from statistics import mean, stdev

import pytest

import mechtable
from mechtable.engine.copier import copy_state
from mechtable.engine.sums import Part, total
from mechtable.games.metallurgent.events import Wounded
from mechtable.games.metallurgent.rules.attack import attack
from mechtable.games.metallurgent.rules.damage import Hit, is_doomed, is_finished, take_hit
from mechtable.games.metallurgent.rules.means import weapons_of
from mechtable.games.metallurgent.rules.situation import shot_at
from tests.games.metallurgent.bench import anvil, cover, duel, gun, sights
from tests.support.abilities import written_abilities
from tests.support.dice_tree import Trial, filed, some

WEATHER = {
    "time": ["twilight", "night"],
    "winds": ["heavy"],
    "particulate": ["mild", "heavy"],
    "precipitation": ["mild"],
}


def fire(table):
    state = table.state
    unit, target = state.units.values()
    means = next(weapons_of(state.climate, unit))
    return attack(table, unit, shot_at(unit, means, target, target.at))


def lost(table):
    wounds = (it for it in table.events if isinstance(it, Wounded))
    return sum(total(it.parts) for it in wounds if it.rule == "attack.resolution")


def matched(folder, chance, weapon, reaction):
    climate, apart = some(chance, WEATHER, 0.2), chance.choice((2, 5, 9, 12))
    flags = some(chance, {"attacker_is": ["flanking"], "cover": [2]})
    flags |= some(chance, {"target_is": ["low", "painted", "locked", "flanking"]}, 0.6)
    ours = anvil(weapon, fcs=sights(chance.choice(("optical", "laser", "tracking", "spotting"))))
    ours["abilities"] = written_abilities("metallurgent", chance, "attacking")
    theirs = anvil(abilities=written_abilities("metallurgent", chance, "defending"))
    ground = {4 + apart: cover(2, height=3)} if "cover" in flags else {}
    s = duel(ours, theirs, at=4 + apart, climate=climate, ground=ground)
    for unit, key in ((s.a, "attacker_is"), (s.b, "target_is")):
        s.give(unit, *flags.get(key, "").split(), lasts="sortie", source="a1")
    s.set(s.b, energy=18)

    def choose(question):
        if question.kind == "react":
            return reaction if reaction in [it.id for it in question.options] else "none"
        return None

    def alike(roll):
        """Only the first roll is the pool's, and only a Hit Location matters after it."""
        return None if roll.label.endswith(("'s Gun", "Hit Location")) else {6: 6}

    units = {"attacker": filed(folder, "ours", ours), "target": filed(folder, "theirs", theirs)}
    flags |= {"reaction": reaction} if reaction else {}
    odds = mechtable.odds("metallurgent", range=apart, **units, **flags, **climate)
    return Trial(s.state, fire, lost, choose, alike), odds


@pytest.mark.parametrize(
    ("seed", "reaction"), [(1, None), (2, "dodge"), (3, "intercept"), (4, None)]
)
def test_small_attacks_over_every_roll(tmp_path, seed, reaction):
    trial, odds = matched(tmp_path, Random(seed), gun(accuracy=-3), reaction)
    trial.check_exactly(odds)


@pytest.mark.parametrize("seed", range(6))
def test_large_attacks_by_sampling(tmp_path, seed):
    chance = Random(100 + seed)
    payload = {"damage": chance.randint(6, 16), "type": chance.choice(("KE", "TE"))}
    payload |= some(chance, {"penetration": [True], "temperamental": [True]}, 0.4)
    weapon = gun(payload=payload, burst=3) if seed % 2 else gun(payload=payload | {"scatter": 3})
    trial, odds = matched(tmp_path, chance, weapon, chance.choice((None, "dodge")))
    trial.check_by_sampling(odds, seed=seed, count=150)


def test_a_block_moves_the_hit():
    odds = mechtable.odds("metallurgent", attacker="journeyman", target="journeyman", block="core")
    assert set(odds.outcomes) == {0, 10 - 4}


@pytest.mark.parametrize("damage", [9, 50])
def test_the_attacks_needed_are_those_of_hits_that_shun_disabled_components(tmp_path, damage):
    design, dice, counts = anvil(gun(payload={"damage": damage})), Random(1), []
    fresh = duel(design, design).b
    for _ in range(600):
        unit, hits = copy_state(fresh), 0
        while not is_doomed(unit):
            part = dice.choice([it for it in range(6) if not is_finished(unit, it)])
            take_hit(unit, Hit(part, (Part("Gun", damage, ""),), "KE"))
            wear, hits = unit.parts[part], hits + 1
            wear.step, wear.owed = wear.step + wear.owed, 0
        counts.append(hits)
    file = filed(tmp_path, "anvil", design)
    odds = mechtable.odds("metallurgent", attacker=file, target=file)
    error = 4 * stdev(counts) / len(counts) ** 0.5
    assert odds.attacks_to_destroy * odds.chances["hit"] == pytest.approx(mean(counts), abs=error)
