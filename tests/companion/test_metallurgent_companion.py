import pytest

from mechtable.games.metallurgent.hexes import ARC_NAMES, arcs_of, distance
from mechtable.games.metallurgent.rules import (
    area,
    attack,
    flow,
    halting,
    mishaps,
    movement,
    turn,
    turning,
)
from mechtable.games.metallurgent.rules.bid import arc_penalty
from mechtable.games.metallurgent.rules.equipment import Drop
from mechtable.games.metallurgent.rules.objectives import _holds, open_objectives, progress_key
from mechtable.games.metallurgent.rules.situation import Shot
from mechtable.games.metallurgent.rules.turning import change_facing
from tests.companion.onlooker import Labelled, Onlooker

ON_THE_BOARD = ("deploy", "act", "side", "reposition", "reface", "face")


def best_arc(unit, other):
    """On the line between two Arcs, the defender has the better."""
    return min(
        arcs_of(unit.at, unit.facing, other), key=lambda arc: (arc_penalty(unit, [arc]), arc)
    )


def ground_of(state, place):
    ground = state.field.hexes[place]
    felt = () if ground.structure else ground.types
    return next((it for it in felt if it != "water" or ground.depth), "flatland")


def facts_of(state, shot, situation):
    unit = shot.attacker
    target = shot.target or state.occupant(shot.at)
    facts = {
        "weapon": shot.means.id,
        "range": situation.distance,
        "arc": min(situation.arcs, key=lambda arc: (arc not in shot.means.arcs, arc)),
        "ground": shot.target is None,
        "indirect": shot.indirect,
        "cover": sum(it.density for it in situation.cover if it.at == shot.at),
        "screen": sum(it.density for it in situation.cover if it.at != shot.at),
        "smoke": situation.smoke,
        "unseen": not situation.seen,
        "lit": situation.lit,
        "submerged": situation.submerged,
        "ecm": situation.under_ecm,
    }
    balloons = (
        it for it in state.things if it.kind == "decoy" and target and it.owner == target.id
    )
    facts["decoy"] = any(distance(it.at, shot.at) == 1 for it in balloons)
    for ally in state.allies_of(target) if target else ():
        away = distance(ally.at, target.at)
        facts |= {f"near:{ally.id}": min(35, away), f"beside:{ally.id}": away == 1}
    return facts | ({"struck": best_arc(target, unit.at)} if target else {})


def conditions(state):
    kinds = ("jammed", "obscured", "painted", "locked")
    return {f"{kind}:{it.id}": True for it in state.fielded() for kind in kinds if it.has(kind)}


def watch_actions(seen):
    @seen.before(turn, "carry_out")
    def acts(table, deed):
        state, unit, about = table.state, deed.unit, deed.about
        if not unit.in_play:
            return
        if seen.marks != (now := conditions(state)):
            seen.picks("act", "sensors", unit.id)
            seen.says("sensors", dict.fromkeys(seen.marks, False) | now)
        seen.marks = now
        if isinstance(about, Shot):
            target = about.target or state.occupant(about.at)
            seen.picks("act", f"attack:{target.id if target else 'hex'}", unit.id)
        elif deed.do is movement.travel:
            seen.picks("act", "move", unit.id)
            cost, ground = about.cost, ground_of(state, about.to)
            seen.says("move", {"speed": cost, "ground": ground})
        elif isinstance(about, Drop):
            seen.picks("act", seen.last_answer.rpartition(":")[0], unit.id)
        elif deed.do is not turn.end_turn:
            seen.picks("act", "turn" if deed.do is change_facing else seen.last_answer, unit.id)

    seen.marks = {}

    @seen.after(attack, "_pick_side")
    def aims(situation, table, shot):
        seen.says("attack", facts_of(table.state, shot, situation))

    @seen.after(turning, "decide")
    def turns(deed, table, unit, kind, *_):
        if kind == "face":
            turned = deed.do is change_facing
            way = turned and f"Face its {ARC_NAMES[(deed.about - unit.facing) % 6]} Arc"
            seen.picks("face", Labelled(way) if turned else "none")


def watch_the_table(seen):
    @seen.before(area, "_shared_intercepts")
    def bursts(table, volley, caught):
        facts = dict.fromkeys(table.state.units, False)
        for unit, hit in caught:
            facts |= {
                unit.id: True,
                f"away:{unit.id}": distance(volley.origin, unit.at),
                f"arc:{unit.id}": best_arc(unit, volley.origin),
                f"cover:{unit.id}": seen.cover_in(hit),
            }
        seen.says("burst", facts)

    seen.cover_in = lambda hit: -sum(it.value for it in hit.parts if it.rule == "cover.density")

    for module in (halting, mishaps):

        @seen.after(module, "shove")
        def shoves(moved, table, unit, *_):
            seen.says("shove", {"stopped": not moved, "ground": ground_of(table.state, unit.at)})

    @seen.before(flow, "review")
    def scores(table, *, round_over):
        for camp in table.state.camps if round_over else ():
            held = [it for it in open_objectives(camp) if it.kind == "hold"]
            facts = {progress_key(camp.name, it): _holds(table.state, camp.name, it) for it in held}
            if facts:
                seen.says("objectives", facts)


@pytest.mark.parametrize(("scenario", "seed"), [("mirror", 2), ("signal-hill", 1)])
def test_the_companion_ends_with_the_board_games_sheets(monkeypatch, scenario, seed):
    unprompted = {"act": "end", "deploy": None, "face": "none", "guard": "none", "burst": None}
    onlooker = Onlooker(monkeypatch, ON_THE_BOARD, unprompted)
    watch_actions(onlooker)
    watch_the_table(onlooker)
    board, companion = onlooker.compare(f"metallurgent/{scenario}", seed)
    assert companion == board
    assert onlooker.entered["attack"] > 3
