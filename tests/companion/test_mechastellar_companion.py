from math import ceil

import pytest

from mechtable.games.mechastellar.rules import (
    area,
    casualties,
    deployment,
    morale,
    movement,
    push,
    reinforcements,
    sight,
    survey,
    terrain,
    turn,
    warships,
)
from mechtable.games.mechastellar.rules.area import Sweep
from mechtable.games.mechastellar.rules.momentum import HAIR
from mechtable.games.mechastellar.rules.placing import Placement
from mechtable.games.mechastellar.rules.routes import Move
from mechtable.games.mechastellar.rules.situation import Attack, reach_of
from mechtable.games.mechastellar.rules.targeting import weapon_key
from mechtable.games.mechastellar.rules.witness import PIECES_IN_AN_AREA
from mechtable.space import Disc
from tests.companion.onlooker import Onlooker

PLACINGS = ("deploy", "launch", "arrive", "escape")
ON_THE_BOARD = (*PLACINGS, "deploy-turn", "action", "extra", "push", "feint", "pick-up", "cover")


def range_of(state, unit, other):
    return ceil(state.space.figure(state.distance(unit, other)))


def cover_of(state, unit, target, weapon, mode="direct", caught=()):
    seen = survey.survey(state, unit, target, weapon, mode, caught=caught)
    is_frail = any(piece.kind.destructible for piece in seen.cover_pieces)
    return "frail" if is_frail else "cover" if seen.cover else "none"


def support_of(state, unit, enemy):
    return {
        survey.support_key(helper, slot, unit, enemy, attacking=attacking): (
            state.near(helper, enemy if helper is unit else unit, distance)
            and state.near(helper, enemy, reach_of(state.rules, weapon))
            and sight.sees(state, helper, enemy)
        )
        for attacking in (True, False)
        for helper, slot, weapon, distance in survey.supporters(state, unit, attacking=attacking)
    }


def facts_of(state, it):
    unit, target = it.attacker, it.target
    gun = next((weapon for weapon in target.profile.weapons if not weapon.melee), it.weapon)
    return {
        "weapon": weapon_key(it.weapon, it.slot),
        "range": range_of(state, unit, target),
        "cover": cover_of(state, unit, target, it.weapon, it.mode),
        "blindside": target.id in state.current.behind,
        "indirect": it.mode == "indirect",
        "unseen": not sight.sees(state, unit, target),
        f"own-cover:{target.id}": cover_of(state, target, unit, gun),
        f"behind:{target.id}": not survey.in_front(state, target, unit),
        **support_of(state, unit, target),
        **support_of(state, target, unit),
    }


def area_facts(state, sweep):
    facts, caught = {}, [it.target.id for it in sweep.attacks]
    for it in sweep.attacks:
        own, id = facts_of(state, it), it.target.id
        own["cover"] = cover_of(state, it.attacker, it.target, it.weapon, "area", caught)
        facts |= (
            own
            | {id: True}
            | {f"{key}:{id}": own[key] for key in ("range", "cover", "blindside", "unseen")}
        )
    return facts


def standing(state, unit):
    reach = state.rules.control_range
    points = (it.name for it in state.points if state.within(unit.at, it.at, reach))
    return {
        "point": next(points, "none"),
        "level": unit.level,
        "submerged": unit.submerged,
        **{
            f"close:{it.id}": state.near(unit, it, state.rules.engagement_range)
            for it in state.enemies(unit)
        },
    }


def move_facts(state, unit, move):
    nearest, gait = state.nearest_enemy(unit), move.gait
    closer = state.distance(unit, nearest) - state.distance(move.after, nearest) if nearest else 0
    closer += state.space.length(HAIR)
    return standing(state, move.after) | {
        **({"climb": f"climb:{gait.distance}"} if gait.id == "climb" else {"gait": gait.id}),
        "way": "retreat"
        if closer < 0
        else "advance"
        if closer >= state.space.length(4)
        else "none",
        "drops": move.drops,
        "rams": move.rams.id if move.rams else "none",
    }


def watch_actions(seen):
    @seen.before(turn, "_perform")
    def acts(table, unit, action):
        state = table.state
        kind = "action" if state.current.moves or state.current.actions else "extra"
        if isinstance(action, Move):
            seen.picks(kind, "move", unit.id)
            seen.says("move", move_facts(state, unit, action))
        elif isinstance(action, Attack):
            seen.picks(kind, f"attack:{action.target.id}", unit.id)
            seen.says("attack", facts_of(state, action))
            seen.stated = seen.entries[-1].answer
        elif isinstance(action, Sweep):
            seen.picks(kind, "area", unit.id)
            seen.says("area", area_facts(state, action))
            seen.stated = seen.entries[-1].answer
        elif action.kind == "turn":
            seen.picks(kind, "move", unit.id)
            seen.says("move", {"gait": "move"})
        elif action.kind != "end":
            seen.picks(kind, f"zeal:{action.amount}" if action.amount else action.kind, unit.id)

    @seen.before(turn, "make_attack")
    def throws(table, it):
        seen.stated["cover"] = cover_of(table.state, it.attacker, it.target, it.weapon, it.mode)

    @seen.before(movement, "make_move")
    def feints(table, unit, move):
        seen.says("feint", move_facts(table.state, unit, move))


def watch_the_table(seen):
    @seen.before(area, "batter")
    def sweeps_over(table, unit, piece, damage):
        gap = table.state.space.gap(Disc(unit.at), piece.shape)
        key = next(it for it in PIECES_IN_AN_AREA if it not in seen.stated)
        seen.stated[key] = ceil(table.state.space.figure(gap))

    for module in (casualties, deployment, reinforcements, warships):

        @seen.after(module, "place")
        def places(choice, table, site, kind, prompt, instead=()):
            if isinstance(choice, Placement):
                seen.says(kind, standing(table.state, site.unit))
            else:
                seen.says(kind, {"where": next(it.id for it in instead if it.value is choice)})

    @seen.after(push, "_aim")
    def pushes(shove, table, by, unit, steps):
        facts = standing(table.state, shove.after) | {
            "range": range_of(table.state, by, shove.after)
        }
        shocks = [it for it in shove.collisions if it.what != "the fall"]
        for it in shocks[:1]:
            terrain = it.piece and ("frail" if it.piece.kind.destructible else "solid")
            facts |= {
                "hits": it.unit.id if it.unit else terrain or "edge",
                "step": steps - len(shocks) + 1,
            }
        seen.says("push", facts | {"falls": len(shove.collisions) - len(shocks)})

    @seen.before(terrain, "drop_the_unsupported")
    def collapses(table):
        level_at = table.state.field.level_at
        if high := [it for it in table.state.units.values() if it.on_table and it.level]:
            seen.says("collapse", {it.id: level_at(it.at) < it.level for it in high})

    @seen.after(morale, "_closest")
    def shaken(closest, table, unit, count):
        allies = table.state.allies(unit)
        if len(allies) > count:
            for ally in closest:
                seen.says("closest", {"ally": ally.id})


@pytest.mark.parametrize(("scenario", "seed"), [("kaiju", 2), ("fleet", 1)])
def test_the_companion_ends_with_the_board_games_sheets(monkeypatch, scenario, seed):
    unprompted = {"action": "end", "extra": "end", "feint": "back", "board": "no", "shelter": None}
    onlooker = Onlooker(monkeypatch, ON_THE_BOARD, unprompted)
    watch_actions(onlooker)
    watch_the_table(onlooker)
    board, companion = onlooker.compare(f"mechastellar/{scenario}", seed)
    assert companion == board
    assert onlooker.entered["attack"] > 3
