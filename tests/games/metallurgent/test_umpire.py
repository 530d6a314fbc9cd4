from mechtable.engine.umpire import Fiat
from mechtable.games.metallurgent.game import GAME
from tests.games.metallurgent.bench import FIRE, HIT, MISS, anvil, duel, gun, lost


def test_a_fiat_waives_range_sight_and_cost_and_adds_dice():
    s = duel(anvil(gun(range=2)), levels={7: 9})
    assert not s.set(s.a, energy=0).offers(FIRE)
    s.set(s.a, fiat=Fiat(modifier=2, any_range=True, any_sight=True, no_cost=True))
    assert (s.pool()[0], s.harm(), s.fire(MISS).a.energy) == (8, 6, 0)


def test_a_unit_hidden_by_the_game_master_needs_no_cover_and_is_still_blasted():
    s = duel(anvil(gun(payload={"cluster": 1})))
    GAME.umpire.conceal(s.state, "b1", hidden=True)
    assert (s.shell(10, HIT).b.hidden, max(lost(s.b)) > 0) == (True, True)
