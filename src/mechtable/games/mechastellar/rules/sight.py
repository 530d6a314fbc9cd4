"""Line of sight and cover."""

from collections.abc import Collection, Iterable

from mechtable.engine.companion.hearsay import between
from mechtable.games.mechastellar.field import Field, Piece, Sightline
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Stance, Unit
from mechtable.space import Disc

LINES = 3
EVERY_LINE = 0b111
RIGHT_NEXT_TO = 1
COVER_NEARBY = 4
MOST_REMEMBERED = 20_000


def sightline(state: State, a: Unit, b: Unit) -> Sightline:
    if state.hearsay:
        is_unseen = state.hearsay.holds(between("unseen", a.id, b.id))
        blockers = ((state.field.pieces[0], EVERY_LINE),) * is_unseen
        return Sightline(a.submerged == b.submerged and not is_unseen, blockers)
    field, key = state.field, (a.stance, b.stance, state.rules.sight_lines)
    found = field.sightlines.get(key)
    if found is None:
        if len(field.sightlines) > MOST_REMEMBERED:
            field.sightlines.clear()
        found = field.sightlines[key] = _look(field, *key)
    return found


def sees(state: State, a: Unit, b: Unit) -> bool:
    return sightline(state, a, b).clear


def piece_to_shoot_through(state: State, a: Unit, b: Unit) -> Piece | None:
    """The one destructible piece that alone keeps the two from seeing each other."""
    blockers = sightline(state, a, b).blockers
    for piece, _ in blockers:
        others = (lines for other, lines in blockers if other is not piece)
        if piece.kind.destructible and _clear_lines(others) >= state.rules.sight_lines:
            return piece
    return None


def _look(field: Field, a: Stance, b: Stance, lines_needed: int) -> Sightline:
    if a.submerged != b.submerged:
        return Sightline(clear=False)
    crossed = field.space.between(a.base, b.base, [piece.shape for piece in field.screens])
    blockers = tuple(
        (field.screens[index], lines)
        for index, lines in crossed
        if _hides(field, field.screens[index], a, b)
    )
    return Sightline(_clear_lines(lines for _, lines in blockers) >= lines_needed, blockers)


def _clear_lines(blocked: Iterable[int]) -> int:
    lines = 0
    for bits in blocked:
        lines |= bits
    return LINES - lines.bit_count()


def _hides(field: Field, piece: Piece, a: Stance, b: Stance) -> bool:
    low, high = (a, b) if a.level <= b.level else (b, a)
    if piece.is_forest:
        inside = any(field.space.contains(piece.shape, it.base.centre) for it in (a, b))
        return not (inside or high.level)
    if piece.size is not None and min(a.size, b.size) >= piece.size:
        return False
    level = piece.kind.high_ground or 1
    if level == high.level != low.level:
        return not field.space.contains(piece.shape, high.base.centre)
    return level > high.level


def cover_pieces(field: Field, attacker: Disc, target: Disc) -> tuple[Piece, ...]:
    """The terrain that gives the target cover against a direct shot."""
    found = field.covers.get((attacker, target))
    if found is None:
        if len(field.covers) > MOST_REMEMBERED:
            field.covers.clear()
        space, shapes = field.space, [piece.shape for piece in field.shelters]
        reach = max(attacker.radius, target.radius, space.length(RIGHT_NEXT_TO))
        near = space.beside(space.line(attacker.centre, target.centre), shapes, reach)
        pieces = [field.shelters[place] for place in near]
        found = tuple([it for it in pieces if _shelters(field, it, attacker, target)])
        field.covers[attacker, target] = found
    return found


def _shelters(field: Field, piece: Piece, attacker: Disc, target: Disc) -> bool:
    space, shape = field.space, piece.shape
    if not piece.is_tall and space.contains(shape, target.centre):
        return True
    if is_right_next_to(field, attacker, piece):
        return False
    if space.between(attacker, target, [shape]):
        return True
    return (
        space.near(Disc(target.centre), shape, space.length(COVER_NEARBY))
        and space.line_gap(space.line(attacker.centre, target.centre), shape)
        <= space.length(RIGHT_NEXT_TO)
        and space.gap(Disc(attacker.centre), shape) < space.distance(attacker.centre, target.centre)
    )


def is_right_next_to(field: Field, base: Disc, piece: Piece) -> bool:
    return field.space.near(base, piece.shape, field.space.length(RIGHT_NEXT_TO))


def pieces_under_arc(field: Field, attacker: Disc, target: Disc) -> tuple[Piece, ...]:
    """Against Indirect Fire, cover counts wherever it lies between the two."""
    direct = cover_pieces(field, attacker, target)
    return tuple(
        piece
        for piece in field.shelters
        if piece in direct or field.space.between(attacker, target, [piece.shape])
    )


def is_screened(state: State, attacker: Unit, target: Unit, ignored: Collection[str] = ()) -> bool:
    """Whether another unit partly hides the target."""
    bases = [
        unit.base
        for unit in state.others(attacker)
        if unit.id != target.id and unit.id not in ignored and unit.submerged == target.submerged
    ]
    return bool(state.space.between(attacker.base, target.base, bases))


def is_under_a_roof(field: Field, unit: Unit) -> bool:
    return any(it.kind.overhead and field.space.contains(it.shape, unit.at) for it in field.pieces)


def sees_piece(state: State, unit: Unit, piece: Piece) -> bool:
    space = state.space
    line = space.line(unit.at, space.locate(piece.shape.centre))
    in_the_way = [
        other.shape
        for other in state.field.tall
        if other.id != piece.id and (other.kind.high_ground or 1) > unit.level
    ]
    met = space.crossed(line, [piece.shape, *in_the_way])
    return not unit.submerged and (not met or met[0] == 0)
