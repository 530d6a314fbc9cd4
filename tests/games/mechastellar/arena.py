"""Small battles for the rule tests, played through the real turn.

A plain `unit` has no bonuses, no Sensors and six dice for each defence, so a figure in a test comes
from the rule under test. Momentum stands at 5, where moves do not shift it.
"""

from dataclasses import dataclass, replace

import pytest

from mechtable.content import Document
from mechtable.engine.sums import total
from mechtable.errors import Refused
from mechtable.games.mechastellar.events.combat import Clashed, Damaged, Tested
from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.game import GAME
from mechtable.games.mechastellar.rules import rounds, turn
from mechtable.games.mechastellar.rules.menu import Menu
from mechtable.games.mechastellar.schemas.scenarios import Battle, TerrainKind
from mechtable.games.mechastellar.settings import Settings
from mechtable.space import Rectangle, Shape
from tests.support.scripted import option_ids, run

GUN = {"name": "Gun", "dice": 6, "range": 24, "damage": 100}
SWORD = {"name": "Sword", "melee": True, "dice": 6, "damage": 100}
PLAIN = {
    "name": "Mech",
    "vp": 10,
    "hp": 20_000,
    "move": 8,
    "sensors": 0,
    "evade": "6d10",
    "melee_defence": "6d10",
}
CREW_KEYS = ("tier", "traits", "commander", "seat")


def gun(**changes):
    return GUN | changes


def sword(**changes):
    return SWORD | changes


def unit(x=None, y=None, *weapons, like=None, facing=None, **changes):
    """Without a place it is in reserve. Blue faces north and Red south, unless told."""
    crew = {key: changes.pop(key) for key in CREW_KEYS if key in changes}
    profile = {"like": like} if like else PLAIN | {"weapons": [GUN]}
    profile |= changes | ({"weapons": weapons} if weapons else {})
    return {"unit": profile, **crew}, None if x is None else (x, y), facing


def ship(x=None, y=None, *weapons, **changes):
    return unit(x, y, *weapons, **{"type": "warship", "hangar": {"capacity": 4}} | changes)


def robot(x, y, *weapons, power=1, **changes):
    return unit(x, y, *weapons, type="super-robot", power=power, **changes)


def kaiju(x, y, *weapons, havoc=1, **changes):
    return unit(x, y, *weapons, type="kaiju", havoc=havoc, **changes)


def piece(kind, x, y, width=4, height=1):
    return kind, Shape(rectangle=Rectangle((x, y), width, height))


def mustered(blue, red, terrain=(), seats=(), **options):
    """The state as `set_up` leaves it, with terrain wherever the test wants it."""
    sides = [
        {"name": name, "force": {"name": name, "units": [member for member, _, _ in army]}}
        for name, army in (("Blue", blue), ("Red", red))
    ]
    sides[0]["seats"] = seats
    written = {"game": GAME.id, "title": "Test", "map": {"name": "Bare"}, "sides": sides}
    state = GAME.set_up(
        Document(written, "battle.yaml").parse(Battle, GAME.library), Settings(**options)
    )
    kinds = [GAME.library.get("terrain", kind, TerrainKind) for kind, _ in terrain]
    pieces = tuple(
        Piece(f"t{number}", kind.name, kind, shape)
        for number, (kind, (_, shape)) in enumerate(zip(kinds, terrain, strict=True), start=1)
    )
    state.field = replace(state.field, pieces=pieces)
    return state


def battle(blue, red, terrain=(), *, round=1, momentum=(5, 5), active="a1", **options):
    """Blue's units are a1, a2... and Red's b1, b2... The turn of `active` has just begun."""
    state = mustered(blue, red, terrain, **options)
    for it, (member, spot, facing) in zip(state.units.values(), (*blue, *red), strict=True):
        it.commander, it.points = member.get("commander", False), it.most_points
        it.where = "table" if spot else "reserve"
        if spot:
            it.at = state.space.locate(spot)
            it.level = state.field.level_at(it.at)
            it.facing = state.space.snap_facing(180 * it.side if facing is None else facing)
    state.round, state.phase = round, "activate"
    state.sides[0].momentum, state.sides[1].momentum = momentum
    if active:
        begin(state, active)
    return state


def duel(*weapons, blue=None, red=None, apart=10, terrain=(), **options):
    """a1 at (24, 30) with these weapons, facing b1 straight ahead."""
    armies = [unit(24, 30, *weapons, **blue or {})], [unit(24, 30 - apart, **red or {})]
    return battle(*armies, terrain, **options)


def melee(*weapons, **options):
    return duel(*weapons or [SWORD], apart=3, **options)


@dataclass
class Seen:
    """What a step did. The plain figures are those of its first clash."""

    played: object

    def __getattr__(self, name):
        return getattr(self.played, name)

    @property
    def clashes(self):
        return [Figures(event) for event in self.played.noted(Clashed)]

    @property
    def first(self):
        return self.clashes[0]

    @property
    def counter(self):
        return self.clashes[1]

    def damage(self, unit_id):
        return sum(total(it.parts) for it in self.played.noted(Damaged) if it.unit == unit_id)

    def tests(self, name):
        return [it for it in self.played.noted(Tested) if it.test == name]

    def dice_for(self, name):
        return [len(it.throw.faces) for it in self.tests(name)]

    def offered(self, kind):
        """The ids of the first question of this kind; none, if it was not asked."""
        return option_ids(asked[0]) if (asked := self.played.asked(kind)) else []


class Figures:
    def __init__(self, clash):
        self.dice, self.defence_dice = len(clash.attack.last.faces), len(clash.defence.last.faces)
        self.hits, self.defence = total(clash.attack.parts), total(clash.defence.parts)
        self.unblocked = clash.unblocked


def play(state, rule, *arguments, rolls=(), then=10, **answers):
    """Each keyword answers a kind of question, with a list to answer it several times."""
    given = {
        kind.replace("_", "-"): answer if isinstance(answer, list) else [answer]
        for kind, answer in answers.items()
    }
    seen = Seen(run(state, rule, *arguments, rolls=rolls, then=then, answers=given))
    for event in seen.events:
        line = event.tell(GAME.names(state))
        assert line.rule in GAME.reference
        assert "None" not in line.text
    for question in seen.questions:
        assert len({option.id for option in question.options}) == len(question.options)
    return seen


def step(state, *rolls, **answers):
    return play(state, rounds.step, rolls=rolls, **answers)


def begin(state, unit_id, **answers):
    return play(state, turn.begin_turn, state.units[unit_id], **answers)


def act(state, action, *rolls, **answers):
    """One action. Dice past the script show 10, so saves pass and terrain stands."""
    kind = "action" if state.current.moves or state.current.actions else "extra"
    return play(state, turn.act, rolls=rolls, **{kind: action}, **answers)


def attack(state, *rolls, using="attack:0:b1", **answers):
    """With no dice given both pools roll 1s, which leaves only the flat Hits and DEF."""
    return act(state, using, *rolls or (1, 1), **answers)


def hit(state, unblocked, *saves, dice=6, **answers):
    """An attack whose dice give so many Hits, against a defence whose dice give nothing."""
    return attack(state, [5] * unblocked + [1] * (dice - unblocked), 1, *saves, **answers)


def move(state, x, y, *rolls, do="move", via=(), facing=None, **answers):
    return act(state, {"do": do, "to": [x, y], "via": via, "facing": facing}, *rolls, **answers)


def end_turn(state, *rolls, **answers):
    assert can(state, "end")
    step(state)
    return step(state, *rolls, **answers)


def new_round(state, **answers):
    """Blue wins the initiative and goes first."""
    state.phase, state.turn = "new-round", None
    return step(state, 10, 1, **answers)


def end_round(state, **answers):
    state.phase, state.turn = "end-round", None
    return step(state, **answers)


def choices(state, start=""):
    return [option.id for option in Menu(state).options() if option.id.startswith(start)]


def can(state, option_id):
    return option_id in choices(state)


def refused(why):
    return pytest.raises(Refused, match=why)


def spot(state, unit_id):
    return state.space.spot(state.units[unit_id].at)


def momentum(state):
    return tuple(side.momentum for side in state.sides)


def standing(state):
    return [it.id for it in state.field.pieces if not it.is_rubble]
