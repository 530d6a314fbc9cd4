"""The secrecy check must itself catch each way of leaking."""

import pytest

from mechtable.engine.question import Option
from mechtable.scenarios import find_bundled
from tests.suite.secrecy import check_secrecy
from tests.suite.trail import walk


def check_several_games():
    for seed in range(12):
        check_secrecy(walk(find_bundled("showdown/intro").open(seed, {"hull": 40}), seed))


def test_an_honest_game_passes(showdown):
    assert check_secrecy(walk(find_bundled("showdown/intro").open(1, {"hull": 40}), seed=1)) > 0
    check_several_games()


def test_a_hand_left_in_the_known_state_is_caught(showdown, monkeypatch):
    monkeypatch.setattr(showdown, "known", lambda state, viewer: state)
    with pytest.raises(AssertionError, match="a secret reaches Red"):
        check_several_games()


def test_resampling_that_only_shuffles_the_true_hand_is_caught(showdown, monkeypatch):
    def shuffle(state, viewer, chance):
        for seat, mech in state.mechs.items():
            if not viewer.knows(seat):
                chance.shuffle(mech.hand)

    monkeypatch.setattr(showdown, "resample", shuffle)
    with pytest.raises(AssertionError, match="reads the true secrets"):
        check_several_games()


def test_a_card_in_the_log_is_caught(showdown, monkeypatch):
    from mechtable.games.showdown import events, rules

    async def blurt(table, seat):
        table.note(events.Did(seat, f"holds {table.state.mechs[seat].hand}", "shot.guard"))
        return 0

    monkeypatch.setattr(rules, "guard", blurt)
    with pytest.raises(AssertionError, match="a secret reaches"):
        check_several_games()


def test_a_draw_told_to_everyone_is_caught(showdown, monkeypatch):
    from mechtable.games.showdown import events

    monkeypatch.delattr(events.Drew, "seen_by")
    with pytest.raises(AssertionError, match="a secret reaches"):
        check_several_games()


def test_a_window_that_opens_only_for_a_good_card_is_caught(showdown, monkeypatch):
    from mechtable.games.showdown import rules

    async def telltale(table, seat):
        options = [Option("take", "Take it", 0)]
        if table.state.mechs[seat].hand[-1:] == [3]:
            options.append(Option("guard:3", "Discard a 3", 3))
        await table.ask(seat, "guard", "Guard?", options)
        table.state.turn += 1
        return 0

    monkeypatch.setattr(rules, "guard", telltale)
    with pytest.raises(AssertionError, match="a secret reaches"):
        check_several_games()
