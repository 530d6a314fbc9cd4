"""The shared secrecy check, where it is hardest: blasts and Mines among Hidden units."""

from random import Random

import pytest

from mechtable.engine.copier import copy_state
from mechtable.games.metallurgent.game import GAME
from tests.games.metallurgent.bench import anvil, cover, duel, gun, spot_of
from tests.suite.secrecy import check_secrecy
from tests.suite.trail import walk
from tests.support.scripted import match_from


@pytest.mark.parametrize("seed", [1, 2])
def test_shelling_and_mining_a_wood_gives_nothing_away(seed):
    wood = {(x, y): cover(2) for x in range(8, 12) for y in range(5, 8)}
    shells = anvil(gun(payload={"damage": 16, "type": "CE", "blast": 1}))
    layer = anvil({"mount": "core", "weapon": "mine-layer"})
    zones = {"zones": {"green": [[[8, 5], [11, 7]]]}}
    s = duel(shells, ground=wood, foes=[(layer, (7, 8))], sides=({}, zones), size=(14, 14))
    s.turn(s.b2).do({"do": "lay:0.0", "to": spot_of(5)}).conceal(s.b).set(s.b, energy=9).turn(s.a)
    position = match_from(GAME, s.state, seed=seed, manual_dice=False)._position
    other = copy_state(s.state)
    GAME.resample(other, position.viewer("Blue"), Random(seed))
    assert (other.units["b1"].at, other.things[0].at) != (s.b.at, s.state.things[0].at)
    assert check_secrecy(walk(position, seed, most=12))
