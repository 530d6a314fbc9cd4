"""A real game of Mecha Squad with real dice, and shorthand for playing it."""

from mechtable.games.mechasquad.game import GAME
from mechtable.games.mechasquad.state import Turn
from mechtable.scenarios import find_bundled
from tests.support.scripted import match_from, option_ids, state_of


def squares(names):
    return tuple(sorted((ord(name[0]) - ord("A"), int(name[1:]) - 1) for name in names.split()))


def first_state(stage=1, **options):
    return find_bundled(f"mechasquad/stage-{stage}").open(0, options).checkpoint.state


class Cockpit:
    """Starts at turn 1. `boxes`, `crossed` and `abilities` are the first pilot's."""

    def __init__(
        self, stage=1, *, mood=None, boxes=(), crossed=(), abilities=(), trail=(), **changes
    ):
        options = {key: changes.pop(key) for key in GAME.rules_type.model_fields if key in changes}
        state = first_state(stage, **options)
        state.turn = Turn(0, number=1)
        state.pilot.boxes.update(boxes)
        state.pilot.crossed += crossed
        for line in abilities:
            state.pilot.abilities[line] = list(state.stage.sheet.grid.lines[line].ability.circles)
        state.trail = [squares(figure) for figure in trail]
        if mood:
            bands = state.stage.track
            start = [band.state for band in bands].index(mood)
            state.life = sum(band.length(len(state.pilots)) for band in bands[start:])
        for name, value in changes.items():
            setattr(state, name, value)
        self.match = match_from(GAME, state)

    @property
    def state(self):
        return state_of(self.match)

    @property
    def boxes(self):
        return self.state.pilots[0].boxes

    @property
    def kind(self):
        return self.match.question and self.match.question.kind

    @property
    def options(self):
        return option_ids(self.match.question)

    @property
    def faces(self):
        return [die.face for die in self.state.turn.dice]

    @property
    def dice_asked(self):
        assert self.kind == "roll"
        return self.match.question.about.count

    def rules(self):
        return [line.rule for line in self.match.log()]

    def play(self, *answers):
        for answer in answers:
            self.match.answer(answer)
        return self

    def offer(self, answer):
        """Gives the answer, unless it was the only one and so was taken unasked."""
        return self if self.kind == "roll" or answer not in self.options else self.play(answer)

    def fate(self, own=(1, 3), enemy=(3, 3), black=(1, "reroll")):
        """Red, then white, then black. The usual dice do no harm on stage 1 and give 2 and 2."""
        self.play([own[0], enemy[0], 1, 2, 1]).offer(f"red:{own[0]}")
        self.play([own[1], enemy[1], 1]).offer(f"white:{own[1]}")
        self.play([black[0]])
        return self.play(f"black:{black[1]}") if self.kind == "fate" else self

    def until(self, *kinds):
        """Takes defaults up to a question of these kinds, a roll, or the end."""
        while self.kind not in (*kinds, "roll", None):
            self.play(self.match.question.default)
        return self

    def attack(self, faces, **fate):
        return self.fate(**fate).until().play(list(faces))

    def turn(self, **fate):
        """A whole turn, with a free mix of dice that all differ: it scores nothing."""
        number = self.state.turn.number
        self.fate(**fate)
        while self.kind and self.state.turn.number == number:
            self.until()
            if self.kind and self.state.turn.number == number:
                self.play([1, 2, 4, 6, 3, 5, 1, 2][: self.dice_asked])
        return self

    def pool(self):
        """Rolls the attack that is waiting, and counts its red and white dice."""
        self.until()
        label = self.match.question.about.label
        assert label.startswith("the attack"), label
        return tuple(int(word) for word in label.replace(",", "").split() if word.isdigit())
