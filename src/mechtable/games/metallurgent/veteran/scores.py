"""The veteran's score for each option.

Ending the Turn is 0, and what is not worth doing is less.
"""

from functools import cached_property

from mechtable.engine.abilities.choice import KINDS, Decision
from mechtable.engine.question import Question
from mechtable.games.metallurgent.hexes import distance, sides_apart, sides_toward
from mechtable.games.metallurgent.rules.bid import Reaction, bid_cost, has_bid
from mechtable.games.metallurgent.rules.command_net import Loaded
from mechtable.games.metallurgent.rules.costs import gear_costs, manoeuvre_cost
from mechtable.games.metallurgent.rules.desk import Action, rest
from mechtable.games.metallurgent.rules.equipment import Drop
from mechtable.games.metallurgent.rules.movement import threat_point, way_lengths
from mechtable.games.metallurgent.rules.objectives import (
    destination_of,
    is_exit,
    key_units,
    objective_point,
)
from mechtable.games.metallurgent.rules.routes import Move
from mechtable.games.metallurgent.rules.situation import Shot
from mechtable.games.metallurgent.rules.stats import capacity_of, output_of
from mechtable.games.metallurgent.rules.terrain import felt, gait_of, speed_in_hand
from mechtable.games.metallurgent.rules.turn import end_turn
from mechtable.games.metallurgent.rules.turning import change_facing
from mechtable.games.metallurgent.rules.zones import supposed
from mechtable.games.metallurgent.state import Sortie, Thing
from mechtable.games.metallurgent.unit import Unit
from mechtable.games.metallurgent.veteran.abilities import ability_score
from mechtable.games.metallurgent.veteran.worth import (
    TARGETS_WEIGHED,
    arsenal_of,
    exposure,
    firepower,
    heat_to_spare,
    shot_worth,
)

_WORTH_DOING = {
    "fcs.laser": 60.0,
    "fcs.tracking": 60.0,
    "chipset.covering-fire": 9.0,
    "chipset.support": 8.0,
    "chipset.interference": 7.0,
    "chipset.control": 5.0,
    "chipset.stay-cool": 3.0,
    "chipset.check-system": 4.0,
    "chipset.double-time": 0.5,
    "chipset.fuse-sensors": 0.4,
    "low.movement": 1.0,
    "error.purge": 1.0,
}


def scores_for(state: Sortie, question: Question) -> list[float]:
    values = [option.value for option in question.options]
    if question.kind in ("act", "ordered", "surprise") and (
        actions := [it for it in values if isinstance(it, Action)]
    ):
        plan = Plan(state, actions[0].unit, ordered=question.kind != "act")
        return [plan.score(action) for action in actions]
    if question.kind in ("react", "guard"):
        return [_reaction_score(it) for it in values if isinstance(it, Reaction)]
    if question.kind in KINDS:
        return [
            ability_score(state, it, question.about) for it in values if isinstance(it, Decision)
        ]
    if question.kind == "hold":
        return [_pause_score(it) for it in values if isinstance(it, Action)]
    favourite = _favourite(state, question)
    return [float(option.id == favourite) for option in question.options]


def _pause_score(action: Action) -> float:
    """It takes the shot that a trigger would have, when it stands in for a seat that Holds."""
    if isinstance(action.about, Shot) and not action.about.indirect:
        return 1
    return 0 if action.do is rest else -1


def _reaction_score(reaction: Reaction) -> float:
    """EN that the next Upkeep would replace anyway is free."""
    unit = reaction.unit
    spare = max(0, unit.energy + output_of(unit) - capacity_of(unit))
    missed = max(0, reaction.cost - spare)
    price = 0.5 * reaction.cost + 5 * missed + 4 * bool(reaction.helper) + 6 * bool(reaction.means)
    return -reaction.toll.danger - price * (
        3 if unit.frame.cooling == "plasma" and unit.has("overheated") else 1
    )


def _favourite(state: Sortie, question: Question) -> str:
    unit, ids = state.units.get(question.token), [option.id for option in question.options]
    if unit is None:
        return question.default
    if question.kind == "deploy":
        theirs = state.rival(unit.team).goals[0].objective
        defending = theirs is not None and (
            theirs.kind == "exit" or (unit.frame.on_foot and theirs.kind != "rout")
        )
        return next((it for it in ids if it.startswith("hide") and defending), question.default)
    if question.kind == "lurk":
        near = any(distance(unit.at, enemy.at) <= 8 for enemy in state.enemies_of(unit))
        return "emerge" if near or state.round > 4 else question.default
    if (
        question.kind == "power"
        and "down" in ids
        and unit.has("overheated")
        and not exposure(state, unit, state.enemies_of(unit))
    ):
        return "down"
    if question.kind == "face" and unit.charge < 4 and "agile" not in unit.frame.abilities:
        return "none"
    return question.default


class Plan:
    """One unit's view of its choices."""

    def __init__(self, state: Sortie, unit: Unit, *, ordered: bool) -> None:
        self.state, self.unit, self.ordered = state, unit, ordered
        self.enemies = state.enemies_of(unit)[:TARGETS_WEIGHED]
        self.goal = objective_point(state, unit)
        self.arsenal = arsenal_of(state, unit)

    @cached_property
    def here(self) -> float:
        return self.place_worth(self.unit)

    def place_worth(self, twin: Unit) -> float:
        state, unit = self.state, self.unit
        fresh = not (unit.spent_energy or self.ordered)
        fire = firepower(
            state,
            twin,
            self.arsenal,
            self.enemies,
            max(unit.energy, 0 if fresh else output_of(unit)),
        )
        far = way_lengths(state, unit, destination_of(state, unit)).get(twin.at, 60)
        if self.goal is None:
            reach = min(6, max((it.range for it in self.arsenal), default=1))
            approach = 0.6 * max(0, far - reach)
        else:
            approach = 3.0 * far
        ground = felt(gait_of(state, unit), state.field.hexes[twin.at])
        footing = 4 * any(kind in ("mud", "ice", "sand") for kind in ground) + 20 * (
            "lava" in ground
        )
        askew = 0.3 * min(
            sides_apart(twin.facing, it) for it in sides_toward(twin.at, threat_point(state, unit))
        )
        return (
            fire * (1 if fresh else 0.5)
            - 0.25 * exposure(state, twin, self.enemies)
            - approach
            - footing
            - askew
        )

    def score(self, action: Action) -> float:
        state, unit, about = self.state, self.unit, action.about
        if action.do in (end_turn, rest):
            return 0
        if isinstance(about, Shot):
            return self._shot(about)
        if isinstance(about, Move):
            flanks = about.cost > unit.cruise
            gain = (
                self.place_worth(supposed(state, unit, about.to, about.facing, flanking=flanks))
                - self.here
            )
            return self._stir(
                gain - 0.05 * about.cost - self._charge_price() * (about.cost > speed_in_hand(unit))
            )
        if action.do is change_facing:
            gain = self.place_worth(supposed(state, unit, unit.at, about)) - self.here
            return self._stir(
                gain - (0.1 if action.price in ("Free", "1 MS") else self._charge_price())
            )
        return self._other(action)

    def _charge_price(self) -> float:
        """What a Manoeuvre Cost is worth: little while Charge is plentiful."""
        unit = self.unit
        cost = manoeuvre_cost(self.state, unit)
        if not unit.frame.charge:
            return 4 if any(distance(unit.at, it.at) < 14 for it in self.enemies) else 0.5
        return (
            1.5
            if unit.charge >= 3 * cost
            else 4
            if unit.charge >= cost
            else 9
            if unit.fuel > 1
            else 99
        )

    @staticmethod
    def _stir(gain: float) -> float:
        """A better place is taken before any shot is fired from this one.

        The others stay in order, for the ace to try.
        """
        return 30 + gain if gain > 0.4 else max(-1, -0.5 + gain / 100)

    def _shot(self, shot: Shot) -> float:
        state, unit, item = self.state, self.unit, shot.means.item
        worth = shot_worth(state, shot)
        if item is None:
            return min(
                29,
                worth
                - (
                    0
                    if shot.means.kind == "barrage"
                    else self._charge_price() / (1 + (shot.means.kind == "punch"))
                ),
            )
        energy, heat = gear_costs(unit, item)
        if heat > heat_to_spare(state, unit) or (
            unit.frame.cooling == "plasma" and unit.has("overheated")
        ):
            return -1
        threatened = (
            has_bid(unit, "dodge") and self.enemies and distance(unit.at, self.enemies[0].at) < 16
        )
        reserve = bid_cost(unit, "dodge") if threatened else 0
        least = 1.5 if unit.energy - energy < reserve else 0.35
        scarce = 1.5 * bool(item.left and item.left[shot.means.feed] < 4)
        return min(29, (worth - scarce) / max(1, energy) - least)

    def _other(self, action: Action) -> float:
        state, unit, about = self.state, self.unit, action.about
        contact = bool(self.enemies) and distance(unit.at, self.enemies[0].at) <= 14
        if action.rule == "intel.withdraw":
            return (
                90
                if is_exit(state, unit)
                and any(it.id == unit.id for it in key_units(state, unit.team))
                else -1
            )
        if action.rule == "condition.clearing":
            return {"stuck": 50, "staggered": 7, "slow": 4}.get(about, 2) - self._charge_price()
        if action.rule == "gear.toggle":
            return -1 if about.on else 70
        if isinstance(about, Thing):
            caught = [
                -2 if it.team == unit.team or it.is_neutral else 1
                for it in state.visible(unit.team)
                if distance(it.at, about.at) <= 1
            ]
            return 10 * sum(caught) - 1
        if isinstance(about, Drop):
            return 0.3 if contact and unit.energy > 6 else -1
        if action.rule in ("gear.chaff", "gear.target-designator"):
            return (
                5
                if (
                    unit.has("locked") or unit.has("painted")
                    if action.rule == "gear.chaff"
                    else unit.energy > 8
                )
                else -1
            )
        if action.rule == "chipset.support" and not (contact and isinstance(about, Loaded)):
            return -1
        return _WORTH_DOING.get(action.rule, -1)
