from collections import Counter
from itertools import product

import icepool
import pytest

import mechtable
from mechtable.chance import Distribution
from mechtable.engine.sums import total
from mechtable.errors import MechtableError
from mechtable.games.metallurgent.arithmetic import Throw, margins_of
from mechtable.games.metallurgent.events import Wounded
from mechtable.games.metallurgent.forecast import outlook_odds
from mechtable.games.metallurgent.rules.modifiers import aim_for
from tests.games.metallurgent.bench import FIRE, anvil, duel, gun


@pytest.mark.parametrize(
    ("indirect", "faces"), [(False, [0, 0, 0, 1, 1, 2]), (True, [0, 0, 0, 0, 1, 1])]
)
def test_bare_odds_agree_with_icepool(indirect, faces):
    found = mechtable.odds(
        "metallurgent", dice=8, target_number=5, damage=10, resistance=4, indirect=indirect
    )
    hit = float((8 @ icepool.Die(faces)).probability(">=", 5))
    assert found.outcomes == pytest.approx({0: 1 - hit, 6: hit})


def test_odds_between_units_agree_with_every_roll_of_the_real_attack():
    start = duel(anvil(gun(accuracy=-3, payload={"scatter": 2, "damage": 13})), "tank")
    start.b.parts[1].ap = 9
    tally = Counter()
    for faces in product((2, 5, 6), repeat=3):
        weight = 1
        for number in faces:
            weight *= {2: 3, 5: 2, 6: 1}[number]
        hits = len(margins_of(Throw(faces, 4, True).successes, 4, 2))
        for places in product((1, 4), repeat=hits):
            played = start.copy().fire(faces, *places).played
            tally[sum(total(it.parts) for it in played.noted(Wounded))] += weight * 2 ** (2 - hits)
    aim = aim_for(start.state, start.question.read(FIRE).about)
    assert outlook_odds(aim, start.b).map(lambda it: it.lost) == Distribution(tally)


def test_odds_from_bundled_units_and_their_faults():
    found = mechtable.odds("metallurgent", attacker="journeyman", weapon="cannon", target="truck")
    assert found.chances["destroy"] == found.chances["hit"] > 0.5
    with pytest.raises(MechtableError, match="carries no Railgun"):
        mechtable.odds("metallurgent", attacker="journeyman", weapon="railgun", target="truck")


@pytest.mark.parametrize(
    ("query", "why"),
    [
        ({"dice": -3, "target_number": 4, "damage": 10}, "at least 0"),
        ({"attacker": "journeyman", "target": "tank", "indirect": True}, "cannot fire indirectly"),
        ({"attacker": "journeyman", "target": "tank", "range": 0}, "from 1 to 22"),
        ({"attacker": "drop-hammer", "weapon": "mine-layer", "target": "tank", "range": 2}, "laid"),
    ],
)
def test_an_attack_that_cannot_be_made_has_no_odds(query, why):
    with pytest.raises(MechtableError, match=why):
        mechtable.odds("metallurgent", **query)


def test_a_pilots_skill_counts_when_its_condition_holds():
    def to_hit(**flags):
        odds = mechtable.odds("metallurgent", attacker="journeyman", target="tank", **flags)
        return odds.chances["hit"]

    assert to_hit(skills="Lightning Strike") == to_hit()
    assert to_hit(skills="lightning-strike", attacker_is="flanking") > to_hit()
