"""Things that happen without dice or arithmetic. Each has its rule and one sentence."""

from dataclasses import dataclass
from enum import Enum

from mechtable.engine.events import Event, Names
from mechtable.engine.screen.line import Cue, Line


class Deed(Enum):
    """In a sentence, `who` and `whom` are units or terrain, and `what` is a word or a figure."""

    DEPLOYS = "deploy.zone", "{who} deploys."
    DEPLOYS_FORWARD = "deploy.alternate", "{who} deploys."
    DEPLOYS_FIRST = "deploy.order", "{seat} deploys first."
    HELD_IN_RESERVE = "deploy.reserves", "{who} waits in reserve."
    DELAYED = "deploy.alternate-overflow", "{who} finds no place, and will arrive after round 1."
    CATCHES_UP = "deploy.alternate-overflow", "{who} arrives at its own edge."
    ADJUSTS_FACING = "deploy.facing", "{who} turns before the battle."
    MISMATCHED = "unit.performance-band", "Warning: these armies span {what} Performance levels."
    GOES_FIRST = "round.initiative", "{seat} goes first."
    ACTIVATES = "round.alternate", "{who} activates."
    RETURNS_FIRE = "return-fire.activation", "{who} activates, provoked by {whom}."
    ARRIVES = "reinforce.turn", "{who} arrives from reserve."
    TURNS = "move.rotate", "{who} turns on the spot."
    TRANSFORMS = "move.transform", "{who} changes to {what}.", "Transform"
    SINKS = "water.sink", "{who} goes under the water."
    SURFACES = "water.surface", "{who} surfaces."
    CHARGES = "crash.move", "{who} braces to crash through whatever is in its way."
    CAPTURES = "control.capture", "{seat} captures the {what} point."
    CONTESTED = "control.contested", "The {what} point is contested: nobody owns it."
    SPENDS_POINT = "points.weapon-cost", "{who} spends {what}."
    ZEAL = "skill.zeal", "{who} uses Zeal for {what}.", "Zeal"
    BOOSTS = "points.boost-reroll", "{who} spends 1 Boost to reroll its defence this turn.", "Boost"
    REROLLS = "points.attack-reroll", "{who} spends 1 {what} to reroll."
    WRECKS_COVER = "points.havoc-cover", "{who} spends 1 Havoc to attack {whom} first."
    EARLY_COUNTER = "elite.early-counter", "{who} strikes first, and forfeits its defence bonus."
    TEARS_THROUGH = "elite.tear-through", "{who} tears through the ranks: 1 more Combat Action."
    CANNOT_COUNTER = "counter.pushed", "{who} is pushed too far to Counter."
    UNHURT = "damage.per-hit", "{who} takes no damage."
    SHOOTS_DOWN = "remote.shoot-down", "{who} shoots down {what} of {whom}'s remotes."
    STUNNED = "stun.tokens", "{who} is stunned. Stun Tokens: {what}.", "Stunned"
    SHUTS_DOWN = "shutdown.threshold", "{who} shuts down.", "Shutdown"
    SHAKES_OFF = "stun.spend-point", "{who} spends 1 {what} to remove a Stun Token."
    LOSES_ACTIONS = "stun.actions", "Stun costs {who} {what}."
    BATTLE_DAMAGE = "battle-damage.choice", "{who} takes Battle Damage in place of HP: {what}."
    CALLED_SHOT = "battle-damage.called-shots", "{whom} calls its shot on {who}: {what}."
    PIECE_FALLS = "terrain.rubble", "{who} is reduced to rubble."
    PIECE_THROWN = "throw.terrain", "{who} picks up {what} to throw."
    PIECE_DRIVEN = "push.terrain", "{who} is driven {what}."
    FALLS = "terrain.collapse", "{who} falls as the ground under it gives way.", "Fallen"
    CAUGHT = "aoe.sequence", "{who} is caught in the area."
    AREA_BLOCKED = "aoe.cover", "{who} holds, and shields {whom}."
    AREA_SPENT = "aoe.second-cover", "The attack stops at {who}, short of {whom}."
    AREA_ABSORBED = "aoe.barrier", "{who}'s Barrier stops the attack short of {whom}."
    CHALLENGES = "challenge.issue", "{who} challenges {whom}.", "Challenge"
    SWEARS_REVENGE = "challenge.revenge", "{who} swears revenge on {whom}.", "Revenge"
    ORDERS_RALLY = "command.rally", "{who} commands Rally.", "Rally"
    ORDERS_ROUT = "command.rout", "{who} commands Rout.", "Rout"
    ORDERS_SUPPORT = "warship.operations-support", "{who} orders Operations Support for {whom}."
    USES_SUPPORT = "warship.operations-support", "Operations Support saves {who} 1 Momentum."
    STARTS_ABOARD = "warship.launch", "{who} starts aboard {whom}."
    LAUNCHES = "warship.launch", "{who} launches from {whom}.", "Launch"
    BOARDS = "warship.board", "{who} boards {whom}."
    REPAIRS = "warship.repair", "{who} repairs {whom} by {what} HP."
    ESCAPES = "warship.abandon", "{who} escapes the wreck of {whom}."
    LEAVES_WRECK = "warship.wreck", "The wreck of {who} stays on the field."

    def __init__(self, rule: str, sentence: str, callout: str = "") -> None:
        self.rule, self.sentence, self.callout = rule, sentence, callout


@dataclass(frozen=True, slots=True)
class Did(Event):
    deed: Deed
    seat: str
    who: str = ""
    whom: str = ""
    what: str | int = ""

    def tell(self, names: Names) -> Line:
        deed = self.deed
        text = deed.sentence.format(
            seat=self.seat, who=names.get(self.who), whom=names.get(self.whom), what=self.what
        )
        cue = Cue(kind="callout", token=self.who, text=deed.callout) if deed.callout else None
        return Line(text=text, rule=deed.rule, seat=self.seat, cue=cue)
