import numpy as np
import pytest
from pettingzoo import test as checks

from mechtable.engine.match import Match, position_of
from mechtable.errors import MechtableError
from mechtable.games import game_ids
from mechtable.pettingzoo import env


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", game_ids())
def test_pettingzoos_own_checks_pass(game):
    checks.api_test(env(f"{game}/intro"), num_cycles=15)
    checks.seed_test(lambda: env(f"{game}/intro"), num_cycles=10)


def test_a_co_operative_loss_costs_every_seat():
    game, rewards = env("mechasquad/stage-3", options={"pilots": 2}), {}
    game.reset(seed=1)
    for seat in game.agent_iter():
        _, rewards[seat], over, _, _ = game.last(observe=False)
        game.step(None if over else 0)
    assert rewards == {"Pilot 1": -1, "Pilot 2": -1}


def test_an_observation_shows_a_seats_own_cards_and_not_its_rivals():
    game = env("mekatac/intro")
    game.reset(seed=1)
    while not game.unwrapped.match.view("Red")["sides"][1]["cards"]:
        game.step(0)
    for _ in range(6):
        game.step(0)
    seen = {seat: game.observe(seat)["observation"] for seat in ("Blue", "Red")}
    game.unwrapped.match = Match(position_of(game.unwrapped.match).imagine("Blue", 5))
    assert np.array_equal(game.observe("Blue")["observation"], seen["Blue"])
    assert not np.array_equal(game.observe("Red")["observation"], seen["Red"])


def test_an_illegal_action_or_too_small_a_space_is_refused():
    game = env("mechastellar/intro", most_options=1)
    game.reset(seed=1)
    with pytest.raises(MechtableError, match="must be a number from 0 to"):
        game.step(500)
    with pytest.raises(MechtableError, match="raise most_options"):
        game.last()
