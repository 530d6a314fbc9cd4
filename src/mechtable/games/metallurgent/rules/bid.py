"""Block, Intercept and Dodge: what each is worth to a unit, and the ways to use it on some Hits."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mechtable.engine.question import Option
from mechtable.games.metallurgent.hexes import AFT, NOSE, Way, arcs_of, sides_apart
from mechtable.games.metallurgent.rules.costs import can_spend
from mechtable.games.metallurgent.rules.damage import Hit, Toll, spread, toll_of
from mechtable.games.metallurgent.rules.means import Means
from mechtable.games.metallurgent.rules.stats import (
    can,
    improved,
    is_working,
    living_parts,
    on_fumes,
    priced,
)
from mechtable.games.metallurgent.schemas.frame import BASE, CORE, ELECTRONICS
from mechtable.games.metallurgent.schemas.gear import Payload
from mechtable.games.metallurgent.unit import ANY, Item, Unit
from mechtable.space import Point

BID_PARTS = {"block": CORE, "intercept": ELECTRONICS, "dodge": BASE}
_BID_ERRORS = {"block": "rot", "intercept": "acq", "dodge": "mob"}


@dataclass(slots=True)
class Volley:
    """One activation, as its defenders meet it. `line` is its Line of Fire."""

    by: str
    name: str
    origin: Point
    payload: Payload
    melee: bool = False
    top_attack: bool = False
    dodgeable: bool = False
    successes: int | None = None
    line: Way = ()
    reacted: list[str] = field(default_factory=list)
    braced: list[str] = field(default_factory=list)


class Reaction(NamedTuple):
    """One answer to some Hits.

    `hits` is what then lands on their target, and `taken` on a blocker.
    """

    kind: Literal["none", "block", "intercept", "dodge", "gear", "shoot"]
    unit: Unit
    hits: tuple[Hit, ...]
    toll: Toll
    cost: int = 0
    bonus: int = 0
    part: int = ANY
    taken: tuple[Hit, ...] = ()
    item: Item | None = None
    means: Means | None = None
    helper: Unit | None = None


def arc_penalty(unit: Unit, arcs: Iterable[int]) -> int:
    penalty = min(max(0, sides_apart(arc, NOSE) - 1) for arc in arcs)
    return max(0, penalty - can(unit, "defensible"))


def arcs_struck(unit: Unit, volley: Volley) -> tuple[int, ...]:
    return (AFT,) if volley.top_attack else arcs_of(unit.at, unit.facing, volley.origin)


def has_bid(unit: Unit, kind: str) -> bool:
    part = unit.frame.equivalent(BID_PARTS[kind])
    return kind in unit.frame.defences and is_working(unit, part) and not unit.has(f"no-{kind}")


def bid_shift(unit: Unit, arcs: Iterable[int]) -> int:
    return unit.bonus("bid") - unit.has("def") - 3 * unit.has("staggered") - arc_penalty(unit, arcs)


def bid_bonus(unit: Unit, kind: str, arcs: Iterable[int] = (NOSE,), extra: int = 0) -> int:
    if not has_bid(unit, kind):
        return 0
    return (
        max(
            0,
            improved(unit, kind, unit.frame.defences[kind].bonus)
            + bid_shift(unit, arcs)
            - 2 * unit.has(_BID_ERRORS[kind]),
        )
        + extra
    )


def bid_cost(unit: Unit, kind: str, *, melee: bool = False) -> int:
    cost = unit.frame.defences[kind].cost
    if kind == "dodge":
        cost <<= len(unit.effects.get("dear-dodge", ()))
        cost -= unit.has("obscured") and not melee
    return priced(unit, (cost + unit.has("def")) << on_fumes(unit))


def can_bid(unit: Unit, kind: str, *, melee: bool = False) -> bool:
    return has_bid(unit, kind) and can_spend(unit, bid_cost(unit, kind, melee=melee))


def softened(
    unit: Unit, hits: tuple[Hit, ...], place: int, label: str, amount: int, rule: str
) -> tuple[Hit, ...]:
    """With one Hit reduced. An area's half Hits follow its main one."""
    hit = hits[place].less(label, amount, rule)
    if not all(it.main for it in hits):
        return spread(unit, hit)
    return (*hits[:place], hit, *hits[place + 1 :])


def worst_first(unit: Unit, hits: tuple[Hit, ...]) -> list[int]:
    """The places of the Hits."""
    if len(hits) == 1:
        return [0]
    return sorted(range(len(hits)), key=lambda place: -toll_of(unit, [hits[place]]).danger)


def block_with(
    unit: Unit,
    target: Unit,
    volley: Volley,
    hits: tuple[Hit, ...],
    part: int,
    moved: Collection[int],
    bonus: int,
) -> Reaction:
    from_aft = arcs_struck(unit, volley) == (AFT,)
    taken = tuple(hits[place]._replace(part=part, from_aft=from_aft) for place in sorted(moved))
    left = tuple(hit for place, hit in enumerate(hits) if place not in moved)
    cost = bid_cost(unit, "block")
    if unit is target:
        return Reaction("block", unit, taken + left, toll_of(unit, taken + left), cost, bonus, part)
    theirs, ours = toll_of(target, left), toll_of(unit, taken)
    toll = Toll(
        theirs.lost + ours.lost,
        theirs.steps + ours.steps,
        theirs.fatal or ours.fatal,
        theirs.danger + ours.danger,
    )
    return Reaction("block", unit, left, toll, cost, bonus, part, taken)


def blocks(
    unit: Unit, target: Unit, volley: Volley, hits: tuple[Hit, ...], extra: int = 0
) -> Iterator[Option[Reaction]]:
    bonus = bid_bonus(unit, "block", arcs_struck(unit, volley), extra)
    if not bonus or not can_bid(unit, "block"):
        return
    ranked = worst_first(target, hits)
    for part in living_parts(unit):
        if moved := [place for place in ranked if unit is not target or hits[place].part != part][
            :bonus
        ]:
            reaction = block_with(unit, target, volley, hits, part, moved, bonus)
            yield Option(
                f"block:{part}", f"Block with the {unit.frame.locations[part].name}", reaction
            )


def intercepts(
    unit: Unit, volley: Volley, hits: tuple[Hit, ...], extra: int = 0
) -> Iterator[Option[Reaction]]:
    bonus = bid_bonus(
        unit, "intercept", arcs_struck(unit, volley), extra + 3 * (unit.id in volley.braced)
    )
    if volley.melee or not bonus or not can_bid(unit, "intercept"):
        return
    places = {hit.part: place for place, hit in enumerate(hits) if hit.main}
    for part, place in places.items():
        after = softened(unit, hits, place, "Intercept", bonus, "bid.intercept")
        label = (
            "Intercept"
            if len(places) == 1
            else f"Intercept the Hit on the {unit.frame.locations[part].name}"
        )
        reaction = Reaction(
            "intercept", unit, after, toll_of(unit, after), bid_cost(unit, "intercept"), bonus
        )
        yield Option("intercept" if len(places) == 1 else f"intercept:{part}", label, reaction)


def dodges(
    unit: Unit, volley: Volley, hits: tuple[Hit, ...], extra: int = 0
) -> Iterator[Option[Reaction]]:
    bonus = bid_bonus(unit, "dodge", arcs_struck(unit, volley), extra)
    after = tuple(hit for hit in hits if hit.margin >= bonus)
    if volley.dodgeable and len(after) < len(hits) and can_bid(unit, "dodge", melee=volley.melee):
        cost = bid_cost(unit, "dodge", melee=volley.melee)
        yield Option(
            "dodge", "Dodge", Reaction("dodge", unit, after, toll_of(unit, after), cost, bonus)
        )
