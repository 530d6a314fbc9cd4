"""Everything that the active unit may do next."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple

from mechtable.engine.answers import FacingAnswer, SpotAnswer
from mechtable.engine.battlefield import point_of
from mechtable.engine.question import Option, Vetter, accepts
from mechtable.engine.sums import counted
from mechtable.games.mechastellar.rules import area, gaits, momentum, movement
from mechtable.games.mechastellar.rules.duty import Duty
from mechtable.games.mechastellar.rules.engagement import flies
from mechtable.games.mechastellar.rules.routes import Move, Planner
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.rules.targeting import Gunsight, chooses_freely, weapon_key
from mechtable.games.mechastellar.rules.transform import other_mode
from mechtable.games.mechastellar.rules.warships import awaiting_orders
from mechtable.games.mechastellar.rules.wrecking import terrain_attacks
from mechtable.games.mechastellar.state import State
from mechtable.space import Disc

_MODES = {"direct": "", "indirect": " (indirect)", "through": " (through terrain)", "area": ""}


class Ploy(NamedTuple):
    """An action that needs no place or target. `amount` is a facing, or the actions bought."""

    kind: Literal[
        "end",
        "turn",
        "zeal",
        "crash",
        "terrain",
        "transform",
        "surface",
        "submerge",
        "hold",
        "order",
    ]
    amount: int = 0


Action = Move | Attack | area.Sweep | Ploy


class Menu:
    def __init__(self, state: State) -> None:
        self.state, self.unit, self.turn = state, state.active, state.current
        self.gunsight = Gunsight(state, self.unit)
        self.attacks = list(self.gunsight.attacks())
        self.must_return_fire = self._must_return_fire()
        may_accelerate = not self.must_return_fire
        self.planners = [
            Planner(state, self.unit, gait)
            for gait in gaits.gaits(state, may_accelerate=may_accelerate)
        ]
        self.climber = movement.Climber(
            state, self.unit, gaits.climbs(state, may_accelerate=may_accelerate)
        )
        moves = [move for it in self.planners for move in movement.candidate_moves(it)]
        self.duty = Duty(state, [move for move in moves if move.gait.id == "move"])
        self.moves = [it for it in (*moves, *self.climber.candidates()) if self.duty.allows(it)]
        self.may_idle_a_move = self.turn.moves > (0 if self.duty.is_met else 1)

    def _must_return_fire(self) -> bool:
        turn = self.turn
        excused = chooses_freely(self.unit) and self.state.rules.exempt_may_hold_fire
        if excused or not turn.owes_return_fire:
            return False
        return any(attack.price.actions and attack.slot is not None for attack in self.attacks)

    @property
    def may_end(self) -> bool:
        return self.duty.is_met and not self.must_return_fire

    def options(self) -> list[Option[Action]]:
        options: list[Option[Action]] = [*map(_attack_option, self.attacks)]
        for mark, sweep in area.sweeps(self.gunsight):
            label = f"{sweep.weapon.name} (area)"
            token = "" if mark is self.unit else mark.id
            options.append(Option(f"area:{sweep.slot}:{mark.id}", label, sweep, token=token))
        options += movement.move_options(self.state, self.moves)
        if self.may_idle_a_move:
            options += [
                Option(
                    f"turn:{facing}", f"Turn to face {facing}°", Ploy("turn", facing), tool="turn"
                )
                for facing in movement.facings_worth_trying(self.state, self.unit)
            ]
        options += [Option(key, label, ploy) for key, label, ploy in self._ploys()]
        return options

    def free_answers(self) -> dict[str, Vetter[Action]]:
        space, free = self.state.space, {}
        followers: dict[str, Planner | movement.Climber] = {it.gait.id: it for it in self.planners}
        if self.climber.pieces:
            followers["climb"] = self.climber
        for key, follower in followers.items():
            free[key] = accepts(SpotAnswer, partial(self._vet_move, follower))
        for slot, weapon in area.area_weapons(self.gunsight):
            if area.is_aimed(self.state, weapon):
                free[f"area-{slot}"] = accepts(SpotAnswer, partial(self._vet_sweep, slot))
        if self.may_idle_a_move:
            free["turn"] = accepts(
                FacingAnswer, lambda it: Ploy("turn", space.snap_facing(it.facing))
            )
        return free

    def _vet_move(self, follower: Planner | movement.Climber, answer: SpotAnswer) -> Action:
        return self.duty.vet(follower.follow(answer))

    def _vet_sweep(self, slot: int, answer: SpotAnswer) -> Action:
        return area.plan_sweep(self.gunsight, slot, point_of(self.state.space, answer.to))

    def _ploys(self) -> Iterator[tuple[str, str, Ploy]]:
        state, unit, turn = self.state, self.unit, self.turn
        if unit.profile.mode and not turn.has_acted:
            yield "transform", f"Change to {other_mode(unit)}", Ploy("transform")
        yield from self._move_ploys()
        if not self.must_return_fire:
            if turn.actions and turn.moves and not turn.is_crashing and self._has_crash_target():
                yield "crash", "Crash", Ploy("crash")
            if any(terrain_attacks(self.gunsight)):
                yield "terrain", "Attack terrain", Ploy("terrain")
        if turn.may_zeal and not unit.is_warship and unit.id not in turn.used_skill:
            most = min(state.round, state.sides[unit.side].momentum)
            for amount in range(turn.stun_owed + 1, most + 1):
                label = f"Zeal: {counted(amount - turn.stun_owed, 'more action')}"
                yield f"zeal:{amount}", label, Ploy("zeal", amount)
        if awaiting_orders(state, unit):
            yield "order", "Order Operations Support", Ploy("order")
        if self.may_end:
            yield "end", "End turn", Ploy("end")

    def _move_ploys(self) -> Iterator[tuple[str, str, Ploy]]:
        state, unit = self.state, self.unit
        if self.turn.may_submerge:
            yield "submerge", "Submerge", Ploy("submerge")
        if not self.may_idle_a_move:
            return
        if unit.submerged and ("amphibious" in unit.profile.tags or flies(state, unit)):
            yield "surface", "Surface", Ploy("surface")
        is_low = state.sides[unit.side].momentum < momentum.BALANCE
        if self.gunsight.is_engaged and is_low and momentum.may_shift(state, unit):
            yield "hold", "Press the melee for Momentum", Ploy("hold")

    def _has_crash_target(self) -> bool:
        state, unit, space = self.state, self.unit, self.state.space
        reach = space.length(self.turn.moves * gaits.move_value(unit))
        return any(space.within(unit.at, it.at, reach) for it in self.gunsight.enemies) or any(
            piece.kind.destructible and space.near(Disc(unit.at), piece.shape, reach)
            for piece in state.field.tall
        )


def _attack_option(attack: Attack) -> Option[Action]:
    weapon, target = attack.weapon, attack.target
    verb = "attack" if attack.mode == "direct" else attack.mode
    key = f"{verb}:{weapon_key(weapon, attack.slot)}:{target.id}"
    return Option(
        key, f"{weapon.name}{_MODES[attack.mode]} at {target.name}", attack, token=target.id
    )
