from collections import Counter
from dataclasses import replace

import pytest

import mechtable
from mechtable.bots.ace import Ace
from mechtable.bots.bot import briefing_of
from mechtable.bots.even_dice import EvenDice, Fortunes
from mechtable.engine.dice import DiceStream, Roll
from mechtable.engine.match import position_of
from mechtable.errors import MechtableError
from tests.suite.cases import INTROS
from tests.suite.trail import fingerprint, walk


@pytest.mark.parametrize("found", INTROS, ids=lambda found: found.game.id)
def test_neither_secrets_nor_the_dice_to_come_reach_the_ace(found):
    stops = walk(found.open(4, {}), seed=4, most=70).stops.values()
    searched = 0
    choices = [it for it in stops if len(it.question.options) > 1]
    openings = [it for it in choices if not it.entries and len(it.question.options) > 2]
    for stop in [*openings[-2:], *[it for it in choices if it.entries][-1:]]:
        other = stop.imagine(stop.question.seat, 77)
        other.dice, before = DiceStream(78), fingerprint(stop)
        briefings = briefing_of(stop), replace(briefing_of(other), opens_a_step=not stop.entries)
        thought, again = (Ace(1, simulations=6).think(it) for it in briefings)
        assert thought == again
        assert fingerprint(stop) == before
        searched += thought.playouts
    assert searched


def test_it_overrules_a_veteran_that_would_throw_the_game_away(showdown, monkeypatch):
    position = position_of(match := mechtable.start("showdown/intro", seed=1))
    for mech in position.checkpoint.state.mechs.values():
        mech.hull = 1
    position.restore(position.checkpoint)

    def dithering(self, known, question):
        liking = {"aim": 3, "shoot:Red": 2 * (question is match.question), "shoot:Blue": 4}
        return [liking.get(option.id, 1) for option in question.options]

    monkeypatch.setattr(type(position.game), "score_options", dithering)
    assert mechtable.bot("veteran", seed=1).choose(match) == "aim"
    assert mechtable.bot("ace", seed=1, simulations=0).choose(match) == "aim"
    assert mechtable.bot("ace", seed=1).choose(match) == "shoot:Red"


def test_a_roll_falls_alike_whatever_was_rolled_before_it():
    shot, save = Roll(5, 10, "Red", "shot"), Roll(3, 10, "Blue", "save")
    one, other = EvenDice(Fortunes(1), 0), EvenDice(Fortunes(1), 0)
    other.throw(save)
    assert (first := one.throw(shot)) == other.throw(shot)
    assert first not in (one.throw(shot), EvenDice(Fortunes(2), 0).throw(shot))


def test_over_eight_trials_each_die_shows_each_of_eight_faces():
    fortunes, roll = Fortunes(1), Roll(3, 8, "Red", "shot")
    trials = [EvenDice(fortunes, trial).throw(roll) for trial in range(8)]
    for die in zip(*trials, strict=True):
        assert sorted(die) == [1, 2, 3, 4, 5, 6, 7, 8]
        assert (die[0] > 4) != (die[1] > 4)


def test_a_die_with_a_typical_face_shows_it_and_leaves_the_others_as_they_fall():
    wild, shot = Roll(2, 12, "Red", "wild"), Roll(5, 10, "Red", "shot")
    for trial in range(4):
        dice = EvenDice(Fortunes(1), trial, {wild: 4}.get)
        assert dice.throw(wild) == (4, 4)
        assert dice.throw(shot) == EvenDice(Fortunes(1), trial).throw(shot)


def test_the_dice_of_any_one_trial_are_fair_and_fall_independently():
    roll = Roll(2, 3, "Red", "shot")
    seen = Counter(EvenDice(Fortunes(seed), 3).throw(roll) for seed in range(900))
    assert len(seen) == 9
    assert all(70 < count < 130 for count in seen.values())


@pytest.mark.parametrize("bot", ["rookie", "ace"])
def test_it_plays_a_game_with_real_dice_the_same_way_twice(showdown, bot):
    def play():
        match = mechtable.start("showdown/intro", seed=2, dice="manual")
        player = mechtable.bot(bot, seed=2)
        while match.question:
            match.answer(player.choose(match))
        return [line.text for line in match.log()]

    assert play() == play()


@pytest.mark.parametrize(("name", "simulations"), [("veteran", 5), ("ace", -1), ("ace", "9")])
def test_bad_simulations_are_refused(name, simulations):
    with pytest.raises(MechtableError, match="Only the ace takes simulations"):
        mechtable.bot(name, simulations=simulations)
