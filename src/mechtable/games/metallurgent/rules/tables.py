"""The Damage Step tables. Each lists faces 1 to 6: what the log says, then what happens."""

from typing import NamedTuple

from mechtable.games.metallurgent.rules.mishaps import (
    Mishap,
    advances,
    as_damaged,
    blown_off,
    briefly,
    careers,
    deactivates,
    discharge,
    drains,
    forever,
    fragments,
    gear_is,
    gets,
    jams_the_team,
    loses,
    meltdown,
    pushed,
    reversed_facing,
    spreads,
    spun,
    wrecked,
)
from mechtable.games.metallurgent.schemas.frame import CORE, LEFT_ARM, RIGHT_ARM


class Result(NamedTuple):
    words: str
    mishaps: tuple[Mishap, ...]


def face(words: str, *mishaps: Mishap) -> Result:
    return Result(words, mishaps)


_SHAKEN = briefly("mettle", -1)
_FINISHED = gets("shaken", -1, "sortie"), forever("dead")
_FLOORED = forever("low")
_NO_FCS = forever("fcs-destroyed")
_LIMPS = forever("limping"), forever("no-dodge")

_NOTHING = face("no further harm")
_LESSER = face("roll on the Damaged table", as_damaged)
_STAGGER = face("it reels", gets("staggered"))
_MOB = face("its footwork suffers", gets("mob"))
_DRV = face("the drivetrain falters", gets("drv"))
_PUSH = face("it is knocked back", pushed)
_SPIN = face("it is spun about", spun)
_STIFF = face("Manoeuvres come harder", briefly("manoeuvre", 1))
_NO_TURN = face("the hips bind", briefly("no-turning"))
_NO_DODGE = face("it is too lame to Dodge", forever("no-dodge"))
_FUSED = face("the joints weld solid", forever("no-manoeuvres"))
_DOUBLE = face("every Manoeuvre is a labour", forever("dear-manoeuvre"))
_KNEELS = face("it drops to its knees", gets("low"), gets("stuck"))
_CRAWLS = face("it can only crawl", forever("slow"))
_THIRSTY = face("the drive now draws on the Generator", forever("dear-cruise"))
_LABOURED = face("the drive labours", forever("manoeuvre", 2))
_LIMPS_SLOWLY = face("it limps on", *_LIMPS, forever("slow"))
_ENGINE_FIRE = face("the drive burns", forever("engine-fire"), wrecked)
_LEAK = face("coolant pours out", forever("leak"), wrecked)
_SHATTERED = face("the running gear is shattered", forever("staggered"))
_ROLLS_ON = face("it can still roll, but no more", *_LIMPS, forever("no-manoeuvres"))
_NOSE_ONLY = face("the shoulder sticks", briefly("nose-only"))
_WOBBLE = face("its aim wavers", briefly("accuracy", -1))
_BLOWN_OFF = face("the Arm is blown off", blown_off)
_WELDED = face("the shoulder welds solid", forever("nose-only"), forever("no-melee"))
_LEGS_GONE = (
    face("the legs are gone, and the fall does more harm", _FLOORED, wrecked, spreads),
    face(
        "the legs are gone, and it lands on its Gear",
        _FLOORED,
        gear_is("destroyed", on=CORE),
        wrecked,
    ),
    face("it is thrown down and the pilot is hurt", _FLOORED, gets("mettle", -1, "sortie")),
    face("the legs are in tatters", _FLOORED, forever("staggered")),
    face("it is left without a leg to move on", _FLOORED, forever("stuck")),
    face("it limps on", *_LIMPS, forever("slow"), forever("no-manoeuvres")),
)
_ARM_GONE = (
    face("the Arm is Destroyed, and the Core suffers", wrecked, advances(CORE)),
    face("the Arm is Destroyed, baring the Core", wrecked, forever("exposed", 5)),
    face("the Arm is Destroyed, and it reels", wrecked, gets("staggered")),
    face("the Arm bursts apart", wrecked, fragments),
    _BLOWN_OFF,
    face("the Arm hangs dead", forever("off")),
)

TABLES: dict[str, tuple[Result, ...]] = {
    "core-damaged": (
        face("the pilot is rattled", _SHAKEN),
        _STAGGER,
        face("Gear is knocked Offline", gear_is("off", otherwise=2)),
        face("the waist binds", gets("rot")),
        face("it is knocked back and round", pushed, reversed_facing),
        _NOTHING,
    ),
    "core-degraded": (
        face("the pilot is hurt", gets("mettle", -1, "sortie")),
        face("its plating is stripped", forever("stripped"), _SHAKEN),
        face("Gear is smashed", gear_is("destroyed", otherwise=2)),
        face("the waist is broken", forever("no-block"), _SHAKEN),
        face("it becomes an easier target", forever("defence", -1), _SHAKEN),
        _LESSER,
    ),
    "core-disabled": (
        face("the pilot is killed", forever("pilot-dead"), forever("dead"), wrecked),
        *(
            face("the pilot bails out as the damage spreads", advances(part), *_FINISHED)
            for part in range(1, 6)
        ),
    ),
    "generator-damaged": (
        face("its reserves dip", briefly("half-capacity")),
        face("1 Fuel leaks away", drains(fuel=1)),
        face("a short costs 2 Charge", drains(charge=2), gets("sys")),
        face("the cooling stutters: 2 Heat", drains(heat=2), gets("clg")),
        face("the power wavers", briefly("brownout", -3)),
        _NOTHING,
    ),
    "generator-degraded": (
        face(
            "it bursts into flame",
            gets("half-capacity", lasts="sortie"),
            gets("fire", lasts="sortie"),
        ),
        face("all its Fuel is lost", drains(fuel=99)),
        face("a surge takes all its Charge", forever("jamming"), drains(charge=99)),
        face("heat soaks the frame", forever("bid", -1), forever("tolerance", -5)),
        face("its controls lock", forever("seized")),
        _LESSER,
    ),
    "generator-disabled": (
        face("it explodes", meltdown, forever("dead"), wrecked),
        face("it melts", gets("staggered"), *_FINISHED, wrecked),
        face("it is failing, and scalds the Left Arm", advances(LEFT_ARM), forever("failing")),
        face("it is failing, and scalds the Right Arm", advances(RIGHT_ARM), forever("failing")),
        face("a discharge throws off all Gear", discharge, forever("choking")),
        face("it begins to choke", forever("choking")),
    ),
    "electronics-damaged": (
        face("targeting and diagnostics suffer", gets("fcs"), forever("refresh", 1)),
        face("the cameras go dark", gets("fcs")),
        face("the radio dies", gets("com")),
        face("it loses track of threats", gets("acq")),
        _DRV,
        _NOTHING,
    ),
    "electronics-degraded": (
        face("it cannot tell friend from foe", forever("rogue")),
        face("the FCS falls back on plain optics", forever("outage")),
        face("its aerials are gone", forever("deaf")),
        face("it is blind to incoming fire", forever("no-intercept")),
        face("fine tracking is lost", forever("single-sixes")),
        _LESSER,
    ),
    "electronics-disabled": (
        face("a fault spreads through the frame", deactivates, _NO_FCS, wrecked),
        face("the head is torn off, baring the Core", forever("exposed", 5), _NO_FCS, wrecked),
        face("static Jams its whole team", jams_the_team),
        face("its aim is ruined", forever("criterion", 2)),
        face("the FCS burns out", _NO_FCS),
        face("the FCS survives", forever("fcs-spared")),
    ),
    "standard-arm-damaged": (
        face("Gear is smashed, and it reels", gets("staggered"), gear_is("destroyed", otherwise=0)),
        _NOSE_ONLY,
        face("Gear is knocked Offline", gear_is("off", otherwise=2)),
        face("the actuators stiffen", gets("act")),
        _WOBBLE,
        _NOTHING,
    ),
    "standard-arm-degraded": (
        _BLOWN_OFF,
        _WELDED,
        face("Gear is smashed", gear_is("destroyed", otherwise=2)),
        face("the Arm goes slack", forever("limp")),
        face("everything it does costs more", forever("dear-arm", 1)),
        _LESSER,
    ),
    "standard-arm-disabled": _ARM_GONE,
    "weapon-arm-damaged": (
        face("the action is bent", forever("temperamental")),
        _NOSE_ONLY,
        face("a cable is pinched", gets("weapon-en", 3, "shot")),
        face("the barrel runs hot", gets("weapon-heat", 3, "shot")),
        _WOBBLE,
        _NOTHING,
    ),
    "weapon-arm-degraded": (
        _BLOWN_OFF,
        _WELDED,
        face("the wiring is mangled", forever("weapon-en", 3)),
        face("the cooling jacket splits", forever("weapon-heat", 3)),
        face("the feed is crippled", forever("half-range")),
        _LESSER,
    ),
    "weapon-arm-disabled": _ARM_GONE,
    "biped-damaged": (
        face("it is lamed", forever("cruise", -2)),
        _STAGGER,
        _STIFF,
        _MOB,
        _PUSH,
        _NOTHING,
    ),
    "biped-degraded": (
        face("a leg gives out", _FLOORED, loses("climb"), loses("agile")),
        _FUSED,
        _DOUBLE,
        face("Dodging is a labour", forever("dear-dodge")),
        _KNEELS,
        _LESSER,
    ),
    "biped-disabled": _LEGS_GONE,
    "reverse-joint-damaged": (
        face("it is slow to settle", forever("dear-crouch")),
        _NO_TURN,
        _DRV,
        _MOB,
        _PUSH,
        _NOTHING,
    ),
    "reverse-joint-degraded": (
        face("its legs buckle", _FLOORED, loses("steady"), loses("jump")),
        _FUSED,
        _DOUBLE,
        _NO_DODGE,
        _KNEELS,
        _LESSER,
    ),
    "reverse-joint-disabled": _LEGS_GONE,
    "quadruped-damaged": (
        face("it is lamed", forever("cruise", -1)),
        _NO_TURN,
        _DRV,
        _MOB,
        _SPIN,
        _NOTHING,
    ),
    "quadruped-degraded": (
        face("it loses a leg", _FLOORED, forever("no-recoil")),
        face("its legs run hot", forever("hot-legs")),
        face("its legs labour", forever("manoeuvre", 1)),
        _NO_DODGE,
        face("it sprawls", gets("low"), gets("slow")),
        _LESSER,
    ),
    "quadruped-disabled": (
        _LEGS_GONE[0],
        face(
            "the legs are gone, and Gear is thrown clear",
            _FLOORED,
            gear_is("jettisoned", on=CORE),
            wrecked,
        ),
        *_LEGS_GONE[2:5],
        _LIMPS_SLOWLY,
    ),
    "tracked-damaged": (
        face("a track is mauled", forever("cruise", -1), loses("rugged")),
        face("it slews round", spun, gets("slow")),
        _DRV,
        _MOB,
        _NOTHING,
        _NOTHING,
    ),
    "tracked-degraded": (_CRAWLS, _THIRSTY, _LABOURED, _NO_DODGE, _LESSER, _NOTHING),
    "tracked-disabled": (
        _ENGINE_FIRE,
        face("coolant pours out", forever("leak")),
        _SHATTERED,
        _NOTHING,
        _ROLLS_ON,
        _LIMPS_SLOWLY,
    ),
    "wheeled-damaged": (
        face("an axle bends", forever("cruise", -2)),
        _STAGGER,
        _STIFF,
        _MOB,
        _SPIN,
        _NOTHING,
    ),
    "wheeled-degraded": (
        face("its tyres are shredded", loses("grip"), forever("no-flank")),
        _THIRSTY,
        _LABOURED,
        _NO_DODGE,
        _CRAWLS,
        _LESSER,
    ),
    "wheeled-disabled": (_ENGINE_FIRE, _LEAK, _SHATTERED, _NOTHING, _ROLLS_ON, _LIMPS_SLOWLY),
    "hover-damaged": (
        face("the skirt tears", forever("torn-skirt")),
        _STAGGER,
        _DRV,
        _MOB,
        _PUSH,
        _SPIN,
    ),
    "hover-degraded": (
        face("it loses lift", loses("cushion"), forever("no-flank")),
        _THIRSTY,
        _LABOURED,
        _NO_DODGE,
        _CRAWLS,
        face("the steering drags", gets("slow")),
    ),
    "hover-disabled": (
        _ENGINE_FIRE,
        _LEAK,
        face("it careers out of control", careers, spun, wrecked),
        face("the skirt is gone", forever("staggered"), forever("stuck")),
        face("it settles for good", forever("stuck")),
        _LIMPS_SLOWLY,
    ),
    "conventional-damaged": (
        _STAGGER,
        face("it slows", gets("slow")),
        face("the gunner is shaken", gets("atk")),
        face("its defences falter", gets("def")),
        _NOTHING,
        _NOTHING,
    ),
    "conventional-degraded": (
        face("it catches fire", gets("burning", lasts="sortie")),
        face("a weapon is smashed", gear_is("destroyed", otherwise=3)),
        _CRAWLS,
        face("its sights crack", gets("sen")),
        face("its power falters", gets("sys")),
        _LESSER,
    ),
    "conventional-disabled": (
        *[face("it is blown apart", wrecked)] * 2,
        *[face("it is knocked out")] * 4,
    ),
}
