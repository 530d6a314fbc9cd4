"""Plays one game of an experiment. Its number alone decides how it goes."""

import gc
from contextlib import suppress
from functools import lru_cache

from mechtable.bots.playing import seat_bots
from mechtable.engine.log import count_decisions
from mechtable.engine.match import Match
from mechtable.engine.position import Position
from mechtable.errors import MechtableError
from mechtable.lab.experiment import Experiment
from mechtable.lab.pricing.forces import Force, muster_of
from mechtable.lab.record import Record, Scorer
from mechtable.release import this_release

MOST_DECISIONS = 100_000
LONGEST_ERROR = 300


class Bout:
    def __init__(self, experiment: Experiment, number: int) -> None:
        fixture = experiment.fixture(number)
        self._number, self._seed = number, fixture.seed
        self._bots, self._teams = experiment.bots_in(fixture), experiment.teams_in(fixture)
        self._forces: tuple[Force, ...] = ()
        if experiment.wares:
            self._forces, self.position = muster_of(experiment).open(number)
        else:
            version = experiment.versions[fixture.version]
            turned = fixture.swapped and experiment.trade_ends
            found = version.from_other_ends if turned else version.found
            self.position = found.open(fixture.seed, version.options)

    def play(self) -> Record:
        match = Match(self.position)
        bots = seat_bots(match, self._bots, self._seed)
        for _ in range(MOST_DECISIONS):
            if (question := match.question) is None:
                return self._record()
            match.answer(bots[question.seat].choose(match))
        raise MechtableError(f"The game had not ended after {MOST_DECISIONS:,} decisions.")

    def up_to_its_error(self) -> Position:
        with suppress(Exception):
            self.play()
        self.position.entries = []  # Or opening its save would meet the error again.
        return self.position

    def _record(self) -> Record:
        position, places = self.position, {name: n for n, name in enumerate(self._teams)}
        verdict, scorer = position.verdict, Scorer(position)
        assert verdict is not None
        winning = (it.name for it in position.setup.teams if set(it.seats) & set(verdict.winners))
        return Record(
            number=self._number,
            winners=verdict.winners,
            winner=places.get(next(winning, "")),
            first=places.get(scorer.first or ""),
            draw=verdict.draw,
            timed_out=verdict.timed_out,
            reason=verdict.reason,
            rounds=position.game.round(position.table.state),
            decisions=count_decisions(position),
            units=tuple(scorer.units.values()),
            weapons=tuple(scorer.weapons.values()),
            forces=self._forces,
        )


def play_game(experiment: Experiment, number: int) -> Record:
    try:
        return Bout(experiment, number).play()
    except Exception as error:
        return Record(number=number, error=f"{type(error).__name__}: {error}"[:LONGEST_ERROR])


def play_sent(experiment: str, number: int) -> str:
    """What a worker does, with JSON in and out."""
    return play_game(_received(experiment), number).model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=4)
def _received(text: str) -> Experiment:
    experiment = Experiment.model_validate_json(text)
    if experiment.release != this_release():
        raise MechtableError(
            f"The run is of Mechtable {experiment.release}, and cannot go on with "
            f"{this_release()}, whose rules or bots may differ."
        )
    return experiment


def collect_seldom() -> None:
    """A game keeps its whole past, which is no garbage until it ends."""
    gc.set_threshold(50_000)
