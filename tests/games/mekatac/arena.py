"""Small fights to test rules in. Blue's first mech, a1, is active at (24, 40) and faces north."""

from mechtable.content import Document
from mechtable.engine.copier import copy_state
from mechtable.engine.sums import total
from mechtable.games.mekatac.events.combat import Attacked
from mechtable.games.mekatac.events.turn import Moved
from mechtable.games.mekatac.game import GAME
from mechtable.games.mekatac.schemas.mechs import Design
from mechtable.games.mekatac.schemas.scenarios import Battle
from mechtable.games.mekatac.settings import Settings
from mechtable.games.mekatac.state import Activation
from tests.support.scripted import match_from, option_ids, run

X, Y = 24, 40
HIT, MISS = 10, 1


def built(*weapons, size=8, equipment=()):
    """A design as written. A weapon is "laser-gun" or "rail-gun AP"."""
    mounts = [dict(zip(("weapon", "ammo"), it.split(), strict=False)) for it in weapons]
    return {"name": "Test", "size": size, "equipment": list(equipment), "weapons": mounts}


def design(written):
    return Document(written, "mech.yaml").parse(Design, GAME.library)


def mech(unit=None, *, gap=None, at=None, facing=None, **fields):
    """`gap` puts it that far north of a1, base to base. The plain mech is Medium, with 80 hits."""
    return {"unit": unit or built(), "gap": gap, "at": at, "facing": facing, "fields": fields}


def gunner(*weapons, size=8, equipment=(), **fields):
    return mech(built(*weapons, size=size, equipment=equipment), **fields)


def strip(kind, south, north, height=0):
    """Terrain right across the table, between two distances north of a1's centre."""
    corners = [[0, Y - south], [48, Y - south], [48, Y - north], [0, Y - north]]
    return {"kind": kind, "height": height, "shape": {"polygon": corners}}


def unplaced(blue, red, terrain=(), **options):
    sides = [
        {
            "name": name,
            "force": {"name": name, "budget": 72, "units": [{"unit": it} for it in units]},
        }
        for name, units in (("Blue", blue), ("Red", red))
    ]
    written = {"game": "mekatac", "title": "Test", "sides": sides}
    written["map"] = {"name": "Test", "terrain": list(terrain)}
    battle = Battle.model_validate(written, context=GAME.library)
    return GAME.set_up(battle, Settings.with_options(options))


def arena(actor, *enemies, friends=(), terrain=(), blue=(), red=(), spent=1, **options):
    """`blue` and `red` are hands. a1 has `spent` a point, so that it is not holding still."""
    sides = [actor, *friends], list(enemies or [mech(at=(4, 4))])
    state = unplaced(*([it["unit"] for it in side] for side in sides), terrain, **options)
    radius = state.mechs["a1"].design.frame.base / 2
    for placed, spec in zip(state.mechs.values(), [*sides[0], *sides[1]], strict=True):
        spot = spec["at"] or (X, Y)
        if spec["gap"] is not None:
            spot = X, Y - radius - spec["gap"] - placed.design.frame.base / 2
        placed.status, placed.at = "fighting", state.field.space.locate(spot)
        placed.facing = 180 * (placed.team == "Red") if spec["facing"] is None else spec["facing"]
        for name, value in spec["fields"].items():
            setattr(placed, name, value)
    state.edges, state.phase, state.turn = {"Blue": "south", "Red": "north"}, "action", 1
    state.order, state.waiting = list(state.mechs), list(state.mechs)[1:]
    state.activation = Activation("a1", spent=spent, jumped=state.mechs["a1"].airborne)
    for seat, hand in (("Blue", blue), ("Red", red)):
        for card in hand:
            state.draw_pile.remove(card)
            state.hands[seat].append(card)
    return state


def step(state, *rolls, **answers):
    """One real step. Each keyword answers a kind of question: once, or from a list."""
    answers = {kind: it if isinstance(it, list) else [it] for kind, it in answers.items()}
    return run(state, GAME.step, rolls=rolls, answers=answers)


def fire(state, *rolls, arm=0, at="b1", **answers):
    """`arm` is a place among the active mech's arms, or a name."""
    return step(state, *rolls, action=attack_id(state, arm, at), **answers)


def attack_id(state, arm=0, at="b1"):
    names = [it.name for it in state.actor.arms]
    return f"attack:{names.index(arm) if isinstance(arm, str) else arm}:{at}"


def activate(state, who, *rolls, turn=None, **answers):
    """Ends any activation under way and begins this mech's."""
    if state.activation:
        run(state, GAME.step)
    state.waiting, state.turn = [who], turn or state.turn
    return step(state, *rolls, **answers)


def offered(state):
    """The options that the active mech has now."""
    trial = copy_state(state)
    trial.waiting = [state.active.mech]
    asked = run(trial, GAME.step).questions
    return option_ids(asked[0]) if asked else ["end"]


def bonus(state, arm=0, at="b1", **answers):
    """What an attack really adds to its die, or None if it cannot be made. Nothing changes."""
    if attack_id(state, arm, at) not in offered(state):
        return None
    trial = copy_state(state)
    trial.rules = trial.rules.model_copy(update={"hit_on": 99})
    return total(fire(trial, MISS, arm=arm, at=at, **answers).noted(Attacked)[0].modifiers)


def go(state, north, east=0, *, gait="walk", facing=None, via=()):
    """Moves the active mech by so many inches, and gives the cost."""
    x, y = spot(state.actor)
    answer = {"do": gait, "to": [x + east, y - north], "facing": facing}
    answer["via"] = [[x + right, y - up] for up, right in via]
    return total(step(state, action=answer).noted(Moved)[0].costs)


def straight(state, north, **how):
    """Like `go`, with a waypoint at the end so that no detour is looked for."""
    return go(state, north, via=[(north, 0)], **how)


def spot(placed):
    return placed.at.x / 1000, placed.at.y / 1000


def lost(state, who="b1"):
    return state.mechs[who].design.hits - state.mechs[who].hits


def critical(target, face, *rolls, **scene):
    """A hit of exactly 10 on b1 from 10 in, with this critical. Gives the state and b1."""
    others = scene.pop("others", ())
    state = arena(gunner("particle-accelerator"), {**target, "gap": 10}, *others, **scene)
    fire(state, HIT, 10, face, *rolls)
    return state, state.mechs["b1"]


def playing(state, **keywords):
    return match_from(GAME, state, **keywords)
