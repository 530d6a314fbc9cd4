"""The tables printed on the sheets, with the rows in play lit."""

from mechtable.engine.remembered import remembered
from mechtable.games.mechasquad.drawings import read_figure
from mechtable.games.mechasquad.events.harm import blow_in_words, hit_in_words
from mechtable.games.mechasquad.rules.city import figure_for
from mechtable.games.mechasquad.rules.hit import hit_row
from mechtable.games.mechasquad.screen.page import Entry, Lookup
from mechtable.games.mechasquad.sheet import Allowance, Figure
from mechtable.games.mechasquad.stage import SUMS, Stage
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.words import BONUSES, COLOURS, FIGURES, REROLLS


def lookups(state: State) -> list[Lookup]:
    stage, turn = state.stage, state.turn
    enemy, own = turn.enemy, [turn.own[colour] for colour in COLOURS if colour in turn.own]
    is_rolled = len(enemy) == 2
    return [
        _hits(stage, hit_row(turn, enemy["red"], enemy["white"]) if is_rolled else None),
        _trampling(
            stage,
            [figure_for(state, total) for total in SUMS],
            sum(enemy.values()) if is_rolled else None,
        ),
        _pools(stage, max(own) - min(own) if len(own) == 2 else None),
        _rerolls(stage),
        _figures(stage),
        _overload(stage, heads=state.heads),
    ]


@remembered
def _hits(stage: Stage, lit: int | None) -> Lookup:
    entries = [
        Entry(
            key=str(row),
            name=hit.name,
            text=hit_in_words(hit),
            lit=row == lit,
            house=hit.origin == "house",
        )
        for row, hit in enumerate(stage.hits)
    ]
    return Lookup(title="Its hit, by gap", entries=entries)


@remembered
def _trampling(stage: Stage, figures: list[str], lit: int | None) -> Lookup:
    house = stage.trampling.origin == "house"
    entries = [
        Entry(key=str(total), name="", figure=read_figure(figure), lit=total == lit, house=house)
        for total, figure in zip(SUMS, figures, strict=True)
    ]
    return Lookup(title="Its trail, by total", entries=entries)


@remembered
def _pools(stage: Stage, lit: int | None) -> Lookup:
    entries = [
        Entry(key=str(gap), name=_dice_in_words(it), lit=gap == lit, house=it.origin == "house")
        for gap, it in enumerate(stage.sheet.dice_by_gap)
    ]
    return Lookup(title="Your dice, by gap", entries=entries)


def _dice_in_words(given: Allowance) -> str:
    counts = {"red": given.red, "white": given.white, "of any colour": given.any}
    return ", ".join(f"{count} {kind}" for kind, count in counts.items() if count) or "none"


@remembered
def _rerolls(stage: Stage) -> Lookup:
    entries = [
        Entry(key=f"{least}+", name=REROLLS[reroll].removeprefix("a "))
        for reroll, least in stage.sheet.reroll_from.items()
    ]
    return Lookup(title="Your re-roll, by total", entries=entries)


@remembered
def _figures(stage: Stage) -> Lookup:
    entries = [
        Entry(
            key=str(figure.damage),
            name=FIGURES[name],
            text=_rewards(figure),
            house=figure.origin == "house",
        )
        for name, figure in stage.sheet.figures.items()
    ]
    return Lookup(title="Figures", entries=entries)


def _rewards(figure: Figure) -> str:
    always = [BONUSES[figure.always]] if figure.always else []
    matched = [f"in one colour, {BONUSES[figure.one_colour]}"] if figure.one_colour else []
    return "; ".join(always + matched)


@remembered
def _overload(stage: Stage, *, heads: bool) -> Lookup:
    overload, house = stage.overload, stage.overload.origin == "house"
    if heads:
        blows = [Entry(key=str(n), name=blow_in_words(b)) for n, b in enumerate(overload.heads, 1)]
        return Lookup(title="Overload on heads", entries=blows)
    figures = [
        Entry(key=str(n), name="", figure=read_figure(picture), house=house)
        for n, picture in enumerate(overload.tails, 1)
    ]
    return Lookup(title="Overload on tails", entries=figures)
