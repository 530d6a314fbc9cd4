"""The tables printed on the sheets, with the rows in play lit."""

from mechtable.games.mechasquad.drawings import read_figure
from mechtable.games.mechasquad.events.harm import blow_in_words, hit_in_words
from mechtable.games.mechasquad.rules.city import figure_for
from mechtable.games.mechasquad.rules.hit import hit_row
from mechtable.games.mechasquad.screen.page import Entry, Lookup
from mechtable.games.mechasquad.sheet import Allowance, Figure
from mechtable.games.mechasquad.stage import SUMS
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.words import BONUSES, COLOURS, FIGURES, REROLLS


def lookups(state: State) -> list[Lookup]:
    tables = {
        "Its hit, by gap": _hits(state),
        "Its trail, by total": _trampling(state),
        "Your dice, by gap": _pools(state),
        "Your re-roll, by total": _rerolls(state),
        "Figures": _figures(state),
        f"Overload on {'heads' if state.heads else 'tails'}": _overload(state),
    }
    return [Lookup(title=title, entries=entries) for title, entries in tables.items()]


def _hits(state: State) -> list[Entry]:
    enemy = state.turn.enemy
    lit = hit_row(state.turn, enemy["red"], enemy["white"]) if len(enemy) == 2 else None
    return [
        Entry(
            key=str(row),
            name=hit.name,
            text=hit_in_words(hit),
            lit=row == lit,
            house=hit.origin == "house",
        )
        for row, hit in enumerate(state.stage.hits)
    ]


def _trampling(state: State) -> list[Entry]:
    enemy = state.turn.enemy
    return [
        Entry(
            key=str(total),
            name="",
            figure=read_figure(figure_for(state, total)),
            lit=len(enemy) == 2 and total == sum(enemy.values()),
            house=state.stage.trampling.origin == "house",
        )
        for total in SUMS
    ]


def _pools(state: State) -> list[Entry]:
    own = [state.turn.own[colour] for colour in COLOURS if colour in state.turn.own]
    return [
        Entry(
            key=str(gap),
            name=_dice_in_words(given),
            lit=len(own) == 2 and gap == max(own) - min(own),
            house=given.origin == "house",
        )
        for gap, given in enumerate(state.stage.sheet.dice_by_gap)
    ]


def _dice_in_words(given: Allowance) -> str:
    counts = {"red": given.red, "white": given.white, "of any colour": given.any}
    return ", ".join(f"{count} {kind}" for kind, count in counts.items() if count) or "none"


def _rerolls(state: State) -> list[Entry]:
    return [
        Entry(key=f"{least}+", name=REROLLS[reroll].removeprefix("a "))
        for reroll, least in state.stage.sheet.reroll_from.items()
    ]


def _figures(state: State) -> list[Entry]:
    return [
        Entry(
            key=str(figure.damage),
            name=FIGURES[name],
            text=_rewards(figure),
            house=figure.origin == "house",
        )
        for name, figure in state.stage.sheet.figures.items()
    ]


def _rewards(figure: Figure) -> str:
    always = [BONUSES[figure.always]] if figure.always else []
    matched = [f"in one colour, {BONUSES[figure.one_colour]}"] if figure.one_colour else []
    return "; ".join(always + matched)


def _overload(state: State) -> list[Entry]:
    overload = state.stage.overload
    if state.heads:
        return [Entry(key=str(n), name=blow_in_words(b)) for n, b in enumerate(overload.heads, 1)]
    return [
        Entry(key=str(n), name="", figure=read_figure(picture), house=overload.origin == "house")
        for n, picture in enumerate(overload.tails, 1)
    ]
