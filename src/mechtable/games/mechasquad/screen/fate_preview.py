"""What placing a colour of fate dice would settle."""

from mechtable.engine.screen.offer import Preview
from mechtable.engine.screen.parts import Stat
from mechtable.games.mechasquad.drawings import read_figure
from mechtable.games.mechasquad.events.harm import hit_in_words, row_sum
from mechtable.games.mechasquad.hands import hands_on
from mechtable.games.mechasquad.rules.city import figure_for, places_for, spared_by
from mechtable.games.mechasquad.rules.fate import Pick
from mechtable.games.mechasquad.rules.hit import hit_row, hit_suffered, modifiers
from mechtable.games.mechasquad.rules.overload import overloading_dice
from mechtable.games.mechasquad.rules.pool import (
    PilotZone,
    extra_dice,
    fixed_and_loose,
    pools_for,
    reroll_for,
)
from mechtable.games.mechasquad.rules.scoring import damage_scale
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.words import FACES, REROLLS


def preview_pick(state: State, pick: Pick) -> Preview:
    turn = state.turn
    own = turn.own | {pick.colour: pick.own}
    enemy = turn.enemy if pick.slot else turn.enemy | {pick.colour: pick.enemy}
    red, white, black = own.get("red", 0), own.get("white", 0), own.get("black", 0)
    zone = PilotZone(red, white, black, pick.slot or turn.slot)
    stats = [_slot(zone)] if pick.slot else []
    sums = []
    if red and white:
        stats += [_attack(state, zone), *_harm(state, enemy["red"], enemy["white"])]
        row = hit_row(turn, enemy["red"], enemy["white"])
        sums = [row_sum(enemy["red"], enemy["white"], turn.mood, modifiers(turn), row)]
    elif not pick.slot:
        stats += _prospects(state, zone, pick)
    if points := len(overloading_dice(state.rules, zone)):
        victim = "your mecha" if state.heads else "the city"
        stats.append(Stat(label="Overload", value=f"{points}, against {victim}", tone="warning"))
    return Preview(summary=stats[0].value if stats else "", stats=stats, sums=sums)


def _slot(zone: PilotZone) -> Stat:
    red, white = extra_dice(zone.black)
    gains = {
        "ability": f"cross a {zone.black}",
        "extra": f"+{red.red} red or +{white.white} white",
        "reroll": f"+{zone.reroll_bonus} to the re-roll total",
    }
    return Stat(label="Black die", value=gains.get(zone.slot or "", "unused"))


def _prospects(state: State, zone: PilotZone, pick: Pick) -> list[Stat]:
    """The best and the worst that the other colour, which is yet to be placed, can make of it."""
    other = "white" if pick.colour == "red" else "red"
    zones = [zone._replace(white=it) if other == "white" else zone._replace(red=it) for it in FACES]
    dice = [max(map(sum, pools_for(state, it))) for it in zones]
    rows = [hit_row(state.turn, pick.enemy, it) for it in FACES]
    most, mildest = _faces_giving(max(dice), dice), _faces_giving(min(rows), rows)
    attack = f"{min(dice)} to {max(dice)} dice; most if you keep a {other} {most}"
    stats = [Stat(label="Your attack", value=attack if len(set(dice)) > 1 else f"{dice[0]} dice")]
    hits = [hit_suffered(state, pick.enemy, face) for face in FACES]
    hit = hit_in_words(hits[rows.index(min(rows))])
    if len(set(map(hit_in_words, hits))) == 1:
        return [*stats, Stat(label="Its hit", value=hit)]
    hit += f", if you give it a {other} {mildest}"
    return [*stats, Stat(label="Its lowest hit", value=hit)]


def _faces_giving(wanted: int, results: list[int]) -> str:
    *some, last = (str(face) for face, it in zip(FACES, results, strict=True) if it == wanted)
    return f"{', '.join(some)} or {last}" if some else last


def _attack(state: State, zone: PilotZone) -> Stat:
    hands, reroll = hands_on(damage_scale(state)), reroll_for(state.stage.sheet, zone)
    means = {pool: hands.mean(*fixed_and_loose(pool, reroll)) for pool in pools_for(state, zone)}
    best = max(means, key=means.__getitem__)
    value = f"{sum(best)} dice, {REROLLS[reroll]}: {means[best]:.1f} on average"
    return Stat(label="Your attack", value=value, tone="good")


def _harm(state: State, red: int, white: int) -> list[Stat]:
    hit = hit_suffered(state, red, white)
    stats = [Stat(label="Its hit", value=hit_in_words(hit), tone="bad" if hit.blows else "plain")]
    if spared_by(state.turn):
        return stats
    figure = figure_for(state, red + white)
    if not places_for(state, figure):
        return [*stats, Stat(label="Its trail", value="no room: the squad loses", tone="bad")]
    return [*stats, Stat(label="Its trail", value=f"{len(read_figure(figure))} squares")]
