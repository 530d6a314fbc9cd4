"""The most that a legal entry can put on a sheet, under names that are hard to set."""

NAME = "Łódź-Ångström «Éclair» Nguyễn Δέλτα Жар-птица #strong[x] $y$ *z* _w_ @a <b> \\ --"
WORD = "W" * 76


def named(count, **fields):
    return [{"name": f"{WORD}{number}", **fields} for number in range(count)]


def abilities(moment):
    return named(2, moment=moment, uses=3, text="Roll a die and consult the chart. " * 8)


STELLAR_WEAPON = {
    "dice": 30,
    "hits": 30,
    "range": 200,
    "rapid_fire": {"range": 100, "dice": 30, "hits": 30},
    "damage": 1_000_000,
    "pen": 30,
    "effect": "stun",
    "area": "circle",
    "tags": ["indirect", "all-round", "anti-air", "free-action", "remote", "grapple"],
    **dict.fromkeys(["finisher", "counter", "melee_defence", "uses", "cost", "upgrade_pen"], 10),
}
STELLAR = {
    "like": "carrier",
    "name": NAME,
    "hp": 1_000_000,
    "evade": "30d10+100",
    "tags": ["aircraft", "super-heavy", "fly", "amphibious", "ambush"],
    "havoc": 10,
    "mode": {"name": WORD, "move": 30, "fly": True, "melee_defence_on": 3},
    "weapons": named(8, **STELLAR_WEAPON),
    "abilities": abilities("attacking"),
}
MEKA = {
    "name": NAME,
    "frame": {"like": "size-12", "hits": 1000},
    "weapons": [
        {"weapon": weapon, "ammo": "HE"}
        for weapon in named(12, family="mortar", size=1, damage="100d20+999", range=200, shots=100)
    ],
    "abilities": abilities("attacking"),
}
ROBOTECH_WEAPONS = named(12, range=200, md=100, ammo=24, volley="X", missile=True, blast=True)
ROBOTECH = {
    "name": NAME,
    "mdc": 500,
    "leadership": 12,
    "modes": named(4, spd=48, pil=12, gn=12, df=12, flight=True, weapons=ROBOTECH_WEAPONS),
    "abilities": abilities("attacking"),
}
GUN = {"type": "Gun", "en": 20, "range": 999, "magazine": 99, "dual_feed": True, "precise": True}
ANVIL = {
    "like": "overseer",
    "name": NAME,
    "core": {"like": "bloomery", "name": WORD, "ap": 99, "hardpoints": 8},
    "left_arm": {"like": "vice", "ap": 99, "hardpoints": 8},
    "generator": {"like": "bellows", "ap": 99, "output": 99, "capacity": 99, "heat_tolerance": 99},
    "gear": [
        *(
            {"mount": "core", "weapon": weapon}
            for rank in ("primary", "secondary", "tertiary")
            for weapon in named(
                2, weapon_class=rank, payloads=[{"damage": 99, "blast": 6, "anti_air": True}], **GUN
            )
        ),
        *(
            {"mount": "left_arm", "equipment": {"like": id, "name": WORD, "load": 0, "size": 1}}
            for id in ("pavise", "pavise", "ewacs-radar", "chaff", "flares", "decoy")
        ),
    ],
    "abilities": abilities("attacking"),
}
LONG_FIGURE = "X" * 12
STAGE = {
    "like": "stage-2",
    "name": NAME,
    "monster": WORD,
    "city": {"map": "\n".join(["SLPR" + "." * 16, *["." * 20] * 19])},
    "track": [{"state": "panic", "boxes": [100] * 7 + [200]}] * 12,
    "trampling": {"figures": {str(total): LONG_FIGURE for total in range(2, 13)}},
    "sheet": {
        "like": "academy",
        "parts": dict.fromkeys(["head", "arms", "legs", "core"], 30),
        "grid": {
            "numbers": [[1, 2, 3, 4, 5, 6]] * 6,
            **dict.fromkeys(["rows", "columns"], [{"effect": "set", "circles": ["red"] * 6}] * 6),
        },
    },
}
FULLEST = {
    "mechastellar": ("units", STELLAR),
    "mekatac": ("units", MEKA),
    "robotech": ("units", ROBOTECH),
    "metallurgent": ("units", ANVIL),
    "mechasquad": ("stages", STAGE),
}
