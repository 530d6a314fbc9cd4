"""The report on one scenario."""

from collections import defaultdict
from collections.abc import Iterator

from mechtable.lab.intervals import excludes
from mechtable.lab.showing.blocks import (
    Block,
    Finding,
    GameNumber,
    Histogram,
    Portion,
    Span,
    Spans,
    Table,
    Tile,
    Tiles,
    figure,
    in_full,
    interval_of,
    percent,
    value_of,
    with_margin,
)
from mechtable.lab.tally import Report

EVEN = 0.5


def blocks(report: Report) -> Iterator[Block]:
    yield Finding(_finding(report))
    yield Spans("Games won", list(_wins(report)), percent, (0, 1))
    yield Tiles(list(_tiles(report)))
    lengths = {int(rounds): games for rounds, games in report["games_by_rounds"].items()}
    yield Histogram("Length of a game", lengths, "Games, by the round in which they ended.")
    yield from details(report)


def details(report: Report) -> Iterator[Table]:
    if units := report["units"]:
        most = max(it["dealt"]["value"] for it in units) or 1
        rows = [
            (
                it["name"],
                it["team"],
                figure(it["attacks"]["value"]),
                Portion(with_margin(it["dealt"]), it["dealt"]["value"] / most),
                with_margin(it["taken"]),
                Portion(percent(it["survival"]["value"]), it["survival"]["value"]),
            )
            for it in units
        ]
        headings = ("Unit", "Team", "Attacks", "Damage dealt", "Damage taken", "Survived")
        yield Table("Units", headings, rows, 2, "In an average game.")
    if weapons := report["weapons"]:
        most = max(it["dealt"] for it in weapons) or 1
        rows = [
            (
                it["name"],
                it["team"],
                figure(it["uses"]),
                Portion(figure(it["dealt"]), it["dealt"] / most),
                "–" if it["dealt_per_use"] is None else figure(it["dealt_per_use"]),
                Portion(percent(it["used_in"]), it["used_in"]),
            )
            for it in weapons
        ]
        headings = ("Weapon", "Team", "Attacks", "Damage dealt", "Per attack", "Games used in")
        caption = "In an average game. A weapon that was never used is not listed."
        yield Table("Weapons", headings, rows, 2, caption)
    reasons = defaultdict(list)
    for it in report["notable_games"]:
        reasons[it["game"], it["reason"], it["rounds"]].append(it["why"])
    games = [
        (GameNumber(game), "; ".join(why), ending, str(rounds))
        for (game, ending, rounds), why in reasons.items()
    ]
    yield Table("Games to watch", ("Game", "Why", "Ending", "Rounds"), games, 3, detail=True)


def _finding(report: Report) -> str:
    leader = max(report["teams"], key=lambda team: team["wins"])
    if len(report["teams"]) == 1:
        return f"{leader['name']} wins {in_full(leader['win_rate'], percent)} of its games."
    if _bots_traded(report):
        bot = report["wins_by_bot"].index(max(report["wins_by_bot"]))
        rate = in_full(report["bot_win_rates"][bot], percent)
        return f"The bot {report['bots'][bot]} wins {rate} of games, playing both sides."
    if (share := leader["share_of_decided"]) is None:
        return "Every game was drawn."
    decided = f"{leader['name']} wins {in_full(share, percent)} of decided games."
    if excludes(share, EVEN):
        return f"{leader['name']} has the edge. {decided}"
    return f"Too close to call. {decided}"


def _bots_traded(report: Report) -> bool:
    return report["swap"] and len(set(report["bots"])) > 1


def _wins(report: Report) -> Iterator[Span]:
    mark = EVEN if len(report["teams"]) > 1 else None
    for place, (team, bot) in enumerate(zip(report["teams"], report["bots"], strict=True)):
        named = len(set(report["bots"])) > 1 and not report["swap"]
        label = f"{team['name']} ({bot})" if named else team["name"]
        yield Span(label, team["win_rate"], mark, f"{team['wins']:,} won", place + 1)
    if _bots_traded(report):
        for bot, rate, wins in zip(
            report["bots"], report["bot_win_rates"], report["wins_by_bot"], strict=True
        ):
            yield Span(f"The bot {bot}", rate, mark, f"{wins:,} won")


def _tiles(report: Report) -> Iterator[Tile]:
    shown = [("Rounds", "rounds", figure), ("Reached the round limit", "time_out_rate", percent)]
    if len(report["teams"]) > 1:
        shown.append(("Drawn", "draw_rate", percent))
    if report["first_player_win_rate"]:
        shown.append(("Won by the first to act", "first_player_win_rate", percent))
    for label, key, write in shown:
        yield Tile(label, value_of(report[key], write), interval_of(report[key], write))
