"""The bots that do not look ahead."""

from mechtable.bots.bot import Bot, Briefing
from mechtable.engine.position import Position

SLIPS = 0.5


class RandomBot(Bot):
    def _decide(self, briefing: Briefing) -> str:
        return self._chance.choice(briefing.question.options).id


class Veteran(Bot):
    """Takes the option that its game scores highest."""

    def _decide(self, briefing: Briefing) -> str:
        options = briefing.question.options
        scores = briefing.game.score_options(briefing.known, briefing.question)
        best = max(scores)
        return self._chance.choice(
            [option.id for option, score in zip(options, scores, strict=True) if score == best]
        )


class Rookie(Veteran):
    """A veteran that often settles for one of its next few ideas."""

    def _decide(self, briefing: Briefing) -> str:
        if self._chance.random() >= SLIPS:
            return super()._decide(briefing)
        options = briefing.question.options
        scores = briefing.game.score_options(briefing.known, briefing.question)
        ranked = sorted(range(len(options)), key=lambda place: -scores[place])
        return options[self._chance.choice(ranked[: max(2, len(options) // 3)])].id


def favourite(position: Position) -> str:
    """The first of the options that the veteran likes best."""
    question = position.pending()
    if len(question.options) == 1:
        return question.options[0].id
    scores = position.game.score_options(position.known(question.seat), question)
    return question.options[max(range(len(scores)), key=scores.__getitem__)].id
