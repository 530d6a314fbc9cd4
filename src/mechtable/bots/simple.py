"""The bots that do not look ahead."""

from mechtable.bots.bot import Bot, Briefing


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
