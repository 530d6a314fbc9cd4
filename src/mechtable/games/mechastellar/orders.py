"""Standing orders: the prompts that a player can have answered for them."""

from mechtable.engine.abilities.screen import ABILITY_ORDERS
from mechtable.engine.orders import DEPLOYMENT, LET_THE_BOT, Policy, StandingOrder, take_default
from mechtable.engine.question import Question
from mechtable.games.mechastellar.forecast import forecast_after, outlook
from mechtable.games.mechastellar.rules.clash import Tilt
from mechtable.games.mechastellar.rules.scoring import is_crippled
from mechtable.games.mechastellar.state import State

LOW_MOMENTUM = 2
WORTH_ASKING = 0.1


def _if_it_decides_a_kill(state: State, question: Question) -> str | None:
    tilts = [option.value for option in question.options if isinstance(option.value, Tilt)]
    kills = [outlook(forecast_after(state, it), it.clash.attack.target.hp).kill for it in tilts]
    return None if max(kills) - min(kills) >= WORTH_ASKING else question.default


def _when_pressing(state: State, question: Question) -> str | None:
    side = state.units[question.token].side
    is_last_chance = not (state.ready(0) or state.ready(1))
    is_own_turn = state.units[state.aggressor].side == side
    in_need = state.sides[side].momentum <= LOW_MOMENTUM or any(map(is_crippled, state.army(side)))
    return None if is_last_chance or (is_own_turn and in_need) else question.default


def _if_damaged(state: State, question: Question) -> str | None:
    unit = state.units[question.token]
    return None if unit.hp < unit.profile.hp else question.default


def _never(label: str) -> Policy[State]:
    return Policy("never", label, take_default)


_DAMAGED: Policy[State] = Policy("damaged", "Ask only for a damaged unit", _if_damaged)
_FOR_A_KILL: Policy[State] = Policy(
    "kill", "Ask only if it could decide a kill", _if_it_decides_a_kill
)
_PRESSING: Policy[State] = Policy("pressing", "Ask in need, or at round's end", _when_pressing)

STANDING_ORDERS: tuple[StandingOrder[State], ...] = (
    StandingOrder(
        DEPLOYMENT,
        "Deployment",
        ("deploy-next", "deploy", "deploy-mode", "deploy-turn", "deploy-facing"),
    ),
    StandingOrder("aim", "Before my attack roll", ("aim", "named-target")),
    StandingOrder("guard", "Elite defence bonus", ("guard",), (_never("Always Guard"),)),
    StandingOrder(
        "press", "After my attack roll", ("press",), (_FOR_A_KILL, _never("Spend nothing"))
    ),
    StandingOrder(
        "resist", "After my defence roll", ("resist",), (_FOR_A_KILL, _never("Spend nothing"))
    ),
    StandingOrder(
        "counter",
        "Counters",
        ("counter", "early-counter"),
        (_never("Never Counter"),),
        reaction=True,
    ),
    StandingOrder("extra", "With no actions left", ("extra",), (_never("End the turn"),)),
    StandingOrder(
        "command", "Trust and Rally", ("command",), (_PRESSING,), default="pressing", reaction=True
    ),
    StandingOrder("rout", "Rout", ("rout",), (_never("Never Rout"),)),
    StandingOrder("challenge", "Challenges", ("challenge", "rival", "revenge"), (_never("Never"),)),
    StandingOrder(
        "battle-damage", "Battle Damage", ("battle-damage", "called-shot"), (_never("Always HP"),)
    ),
    StandingOrder("collision", "Collisions", ("collision",), (_never("Pay Momentum"),)),
    StandingOrder("stun", "Stun", ("shake-off", "stunned")),
    StandingOrder("transform", "Transforming after melee", ("transform",), (_never("Never"),)),
    StandingOrder(
        "board", "Boarding a ship", ("board",), (_DAMAGED, _never("Never board")), _DAMAGED.id
    ),
    StandingOrder("captain", "Orders and repairs", ("order", "repair"), default=LET_THE_BOT),
    StandingOrder("cover", "Which cover is hit", ("cover",), default=LET_THE_BOT),
    *ABILITY_ORDERS,
)
