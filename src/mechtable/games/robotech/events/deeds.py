"""Things that happen without dice or arithmetic."""

from mechtable.engine.deeds import Deeds


class Deed(Deeds):
    TAKES_EDGE = "house.deployment", "{seat} takes the {what} edge and deploys first."
    DEPLOYS = "house.deployment", "{who} deploys."
    STARTS_IN_MODE = "house.modes", "{who} starts in {what} mode."
    TIE_TO_LEADERSHIP = "initiative.tie-leadership", "{seat} wins the tie with Leadership {what}."
    TIE_TO_THE_OTHER = "initiative.tie-last", "{seat} wins the tie, as {what} activated last."
    TIE_STANDS = "initiative.tie-reroll", "Nothing breaks the tie, so both roll again."
    NAMES_FIRST = "initiative.choice", "{seat} decides that {what} activates first."
    ACTIVATES = "activation.alternate", "{who} activates."
    PASSES = "house.passing", "{seat}, with fewer squadrons to activate, passes."
    SWITCHES = "house.modes", "{who} changes to {what} mode.", "Transform"
    DISENGAGES = "engage.leave-cost", "{who} pays {what} CP to leave hand to hand."
    ENGAGES = "engage.contact", "{who} engages {whom}."
    NO_TARGET = "activation.steps", "{who} has no target in range and sight."
    JAMS = "house.jamming", "{whom} jams {who} for {what} CP.", "Jammed"
    ADDS_WEAPONS = "ranged.extra-weapons", "{who} pays {what} CP to fire more weapons."
    ADDS_BLOWS = "melee.extra-attacks", "{who} pays {what} CP for its hand-to-hand attacks."
    WASTES = "ranged.wasted", "{who} has nothing left to aim its {what} at."
    WASTES_BLOW = "melee.target-order", "{who} has nothing left to {what}."
    CANNOT_STOMP = "attack.stomp-condition", "{who} landed no other blow, so its Stomp misses."
    GRABS = "attack.grab", "{whom} has hold of {who} until next turn.", "Grabbed"
    TOO_BIG = "block.base-size", "{who} is too big to be pushed."
    NO_ROOM = "block.stops", "{who} has no room to be pushed."
    FALLS = "house.falling", "{who} falls {what} in.", "Falls"
