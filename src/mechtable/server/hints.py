"""A suggested move, and the reason for it."""

from mechtable.bots.ace import Ace, can_search
from mechtable.bots.bot import briefing_of
from mechtable.engine.position import Position
from mechtable.engine.question import Option
from mechtable.engine.screen.offer import Preview
from mechtable.server.messages.play import Hint
from mechtable.server.screens import preview_of, shown_option

_MOST_SIGHTS = 3


def hint_for(position: Position, *, deeply: bool) -> Hint:
    """The veteran's choice, or `deeply` the ace's."""
    briefing = briefing_of(position)
    options = {option.id: option for option in briefing.question.options}
    if briefing.is_a_roll:
        return Hint(option=shown_option(options[briefing.question.default], None), reason="")
    thought = (Ace(0) if deeply else Ace(0, simulations=0)).think(briefing)
    option = options[thought.choice]
    preview = preview_of(position, briefing.known, option.value)
    if thought.gain:
        why = (
            f"In {thought.playouts} playouts it left your side {100 * thought.gain:.1f} points"
            f" better off than “{options[thought.instead_of].label}” did."
        )
    elif thought.playouts:
        why = f"In {thought.playouts} playouts nothing else proved better."
    else:
        why = _rating(len(options), options.get(thought.runner_up))
    reason = " ".join(filter(None, [_what_it_does(position, preview), why]))
    can_look_ahead = can_search(briefing) and bool(thought.runner_up) and not deeply
    return Hint(option=shown_option(option, preview), reason=reason, can_look_ahead=can_look_ahead)


def _rating(count: int, runner_up: Option[object] | None) -> str:
    if count == 1:
        return "There is no other choice."
    ahead = f", ahead of “{runner_up.label}”" if runner_up else ""
    return f"It rates best of {count} options{ahead}."


def _what_it_does(position: Position, preview: Preview) -> str:
    if preview.outcomes:
        mean = sum(it.damage * it.chance for it in preview.outcomes)
        return f"Expect {mean:,.{0 if mean >= 100 else 1}f} damage."
    names = position.game.names(position.known(position.pending().seat))
    sights = [it for it in preview.sights if it.tone != "bad" and it.token in names]
    lines = "; ".join(f"{names[it.token]}, {it.label}" for it in sights[:_MOST_SIGHTS])
    return f"From there: {lines}." if lines else ""
