"""A shooting range on which rules are played through the game's own steps.

Blue's `a` stands on row 6 at column 4 facing east, and it is its Turn. Red's `b` faces it from
column 10 with no EN, so that it makes no BID unless a test gives it some. A lone number is a column
of row 6. The plain Anvil has AP 20, 18, 12, 12, 14, 10, Resistances 4, 4, 3, 3, 3, 2, DV 4, Output
10, Capacity 18, Cruise 6, Flank 3, Manoeuvre Cost 2, and a gun of 10 KE on its Right Arm.
"""

from mechtable.content import Document
from mechtable.engine.copier import copy_state
from mechtable.engine.sums import total
from mechtable.engine.table import Table
from mechtable.games.metallurgent.events import Fired
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.hexes import PLANE, degrees
from mechtable.games.metallurgent.muster import muster
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.deployment import hide
from mechtable.games.metallurgent.rules.flow import play_step
from mechtable.games.metallurgent.rules.harm import hurt
from mechtable.games.metallurgent.rules.settle import settle
from mechtable.games.metallurgent.rules.turn import begin_turn
from mechtable.games.metallurgent.rules.zones import put_down
from mechtable.games.metallurgent.schemas.anvils import Anvil
from mechtable.games.metallurgent.schemas.maps import LEVEL_MARKS
from mechtable.games.metallurgent.schemas.scenarios import Mission
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.state import Thing
from mechtable.games.metallurgent.unit import Effect
from mechtable.space import Point
from tests.support.scripted import match_from, option_ids, run

ROW = 6
NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST = range(6)
HIT, MISS = 6, 2
GUN = {"name": "Gun", "type": "Gun", "range": 12, "en": 3, "heat": 2, "magazine": 10}
FIRE = "fire:0.0:b1"


def score(successes, dice=6):
    return [5] * successes + [2] * (dice - successes)


def gun(mount="right_arm", payload=None, **changes):
    return {
        "mount": mount,
        "weapon": GUN | {"payloads": [{"damage": 10} | (payload or {})]} | changes,
    }


def kit(like, mount="core", chipsets=(), **changes):
    piece = {"mount": mount, "equipment": {"like": like} | changes}
    return piece | {"chipsets": chipsets} if chipsets else piece


def sights(targeting="tracking", **changes):
    return {
        "name": "FCS",
        "targeting": targeting,
        "maximum": 15,
        "reliable": 5,
        "drain": 1,
    } | changes


def legs(chassis="biped", **changes):
    return {
        "like": "strider",
        "chassis": chassis,
        "tolerance": [{"load": 40, "flank": 3}],
    } | changes


def anvil(*gear, chassis="biped", **changes):
    return {
        "kind": "anvil",
        "name": "Anvil",
        "core": "mandrel",
        "base": legs(chassis),
        "left_arm": "tongs",
        "right_arm": "tongs",
        "generator": "bellows",
        "electronics": "caliper",
        "fcs": sights(),
        "gear": gear or [gun()],
    } | changes


def build(design):
    return Document(design, "anvil.yaml").parse(Anvil, GAME.library)


def place_of(where):
    return Point(where, ROW) if isinstance(where, int) else Point(*where)


def spot_of(where):
    return list(PLANE.spot(place_of(where)))


def mission(blue, red, ground=None, levels=None, size=(30, 14), sides=({}, {}), **fields):
    """`blue` and `red` list Platoons, or designs that are each a Platoon of one."""
    tiles = {place_of(where): tile for where, tile in (ground or {}).items()}
    letters = {str(tile): chr(ord("A") + n) for n, tile in enumerate(tiles.values())}
    marks = {level: mark for mark, level in LEVEL_MARKS.items()}
    heights = {place_of(where): marks[level] for where, level in (levels or {}).items()}
    grid = [[(x, y) for x in range(size[0])] for y in range(size[1])]
    battlemap = {
        "name": "Range",
        "legend": {letters[str(tile)]: tile for tile in tiles.values()},
        "rows": [
            "".join(letters[str(tiles[it])] if it in tiles else "." for it in row) for row in grid
        ],
        "levels": ["".join(heights.get(it, ".") for it in row) for row in grid],
    }
    armies = [
        {
            "name": name,
            "force": {
                "name": name,
                "platoons": [
                    it if isinstance(it, dict) and "units" in it else {"units": [it]}
                    for it in platoons
                ],
            },
        }
        | more
        for name, platoons, more in zip(("Blue", "Red"), (blue, red), sides, strict=True)
    ]
    data = {"game": "metallurgent", "title": "Range", "map": battlemap, "sides": armies} | fields
    return Document(data, "sortie.yaml").parse(Mission, GAME.library)


class Bench:
    def __init__(self, state):
        self.state = state
        self.a, self.b = state.units["a1"], state.units["b1"]
        self.a2, self.b2 = state.units.get("a2"), state.units.get("b2")

    def run(self, rule, *arguments, rolls=(), **answers):
        """Dice past the script show 6. An answer's name is its question's kind."""
        given = {
            kind.replace("_", "-"): it if isinstance(it, list) else [it]
            for kind, it in answers.items()
        }
        self.played = run(self.state, rule, *arguments, rolls=rolls, answers=given, then=6)
        return self

    def step(self, *rolls, **answers):
        return self.run(play_step, rolls=rolls, **answers)

    def do(self, action, *rolls, **answers):
        return self.step(*rolls, act=action, **answers)

    def fire(self, *rolls, **answers):
        return self.do(FIRE, *rolls, **answers)

    def shell(self, where, *rolls, **answers):
        return self.do({"do": "aim:0.0", "to": spot_of(where)}, *rolls, **answers)

    def move(self, where, *rolls, facing=None, via=(), **answers):
        facing = self.state.units[self.state.active].facing if facing is None else facing
        path = {
            "do": "move",
            "to": spot_of(where),
            "facing": degrees(facing),
            "via": [spot_of(it) for it in via],
        }
        return self.do(path, *rolls, **answers)

    def face(self, side, *rolls, **answers):
        return self.do({"do": "turn", "facing": degrees(side)}, *rolls, **answers)

    def end(self, *rolls, **answers):
        return self.do("end", *rolls, **answers)

    def turn(self, unit=None, *rolls, **answers):
        """Begins a unit's Turn in a fresh Round."""
        for each in self.state.units.values():
            each.used = ()
        self.state.active = ""
        return self.run(begin_turn, unit or self.a, rolls=rolls, **answers)

    def settle(self, *rolls, **answers):
        return self.run(settle, rolls=rolls, **answers)

    def give(self, unit, *kinds, **effect):
        for kind in kinds:
            afflict(Table(self.state), unit, kind, Effect(**effect))
        return self

    def set(self, unit, **values):
        for name, value in values.items():
            setattr(unit, name, value)
        return self

    def put(self, unit, where, facing=None):
        put_down(self.state, unit, place_of(where), unit.facing if facing is None else facing)
        return self

    def conceal(self, unit, ambush="never"):
        hide(self.state, unit)
        return self.set(unit, ambush=ambush)

    def wreck(self, part, stage, *rolls, unit=None, **answers):
        """Takes the last AP of one of `a`'s Components, so that it reaches a stage."""
        unit = unit or self.a
        unit.parts[part].step = stage - 1
        hurt(Table(self.state), unit, part, 99, "", "Test")
        return self.settle(*rolls, **answers)

    def copy(self):
        return Bench(copy_state(self.state))

    @property
    def question(self):
        return match_from(GAME, self.state).question

    @property
    def options(self):
        return option_ids(self.question)

    def offers(self, start):
        return any(option.startswith(start) for option in self.options)

    def cost(self, where):
        """The MS to a hex, or None if it is out of reach."""
        reach = self.question.about.reach
        return reach and reach.costs.get(place_of(where))

    def pool(self, action=FIRE):
        """The dice, success criterion and Target Number of an attack, as it is really rolled."""
        played = self.copy().do(action, MISS).played
        fired = played.noted(Fired)[0]
        return played.rolls[0].count, fired.throws[0].criterion, total(fired.target_number)

    def bids(self, *rolls, action=FIRE):
        """The Bonus and cost of each reaction that `b` is offered."""
        asked = self.copy().do(action, *(rolls or (score(4), 1))).played.asked("react")
        return {
            it.id.partition(":")[0]: (it.value.bonus, it.value.cost)
            for q in asked
            for it in q.options
            if it.id != "none"
        }

    def harm(self, action=FIRE, *rolls):
        """The AP that a Hit on `b`'s Core costs it."""
        return lost(self.copy().do(action, *(rolls or (HIT, 1))).b)[0]

    def density(self, where):
        return self.state.field.hexes[place_of(where)].density

    def view(self, seat="Blue"):
        return match_from(GAME, self.state).view(seat)

    def sheet(self, unit, seat="Blue"):
        return next(it for it in self.view(seat)["sheets"] if it["id"] == unit.id)


def duel(a=None, b=None, at=10, *, friends=(), foes=(), rules=None, **fields):
    """`friends` and `foes` are more designs, each with its place."""
    blue, red = [(a or anvil(), 4), *friends], [(b or anvil(), at), *foes]
    state = muster(
        mission([it for it, _ in blue], [it for it, _ in red], **fields), SortieRules(**rules or {})
    )
    state.round, state.waiting = 1, ()
    for unit, (_, where) in zip(state.units.values(), blue + red, strict=False):
        put_down(state, unit, place_of(where), EAST if unit.team == "Blue" else WEST)
        unit.charge, unit.energy = unit.frame.charge, unit.energy * (unit.team == "Blue")
    return Bench(state).turn()


def muster_bench(blue, red, rules=None, **fields):
    return Bench(muster(mission(blue, red, **fields), SortieRules(**rules or {})))


def started(blue, red, *rolls, rules=None, answers=None, **fields):
    """Deployed by default, with Round 1 just begun."""
    bench = muster_bench(blue, red, rules, **fields)
    while bench.state.waiting:
        bench.step()
    return bench.step(*rolls, **answers or {})


def lost(unit):
    return [
        it.armour.ap - wear.ap for it, wear in zip(unit.frame.locations, unit.parts, strict=True)
    ]


def steps(unit):
    return [wear.step for wear in unit.parts]


def cover(density, height=2, **more):
    return {"name": "Cover", "look": "canopy", "density": density, "height": height} | more


def building(density, height=2, **more):
    return cover(density, height, structure=True, **more)


def cloud(bench, where, size):
    bench.state.things += (
        Thing("smoke", "Smoke", place_of(where), "a1", "Blue", size=size, until=2),
    )
    return bench.settle()
