"""Exact odds away from the board: from bare numbers, or from bundled units."""

from pathlib import Path

from pydantic import Field

from mechtable.content import Library
from mechtable.engine.odds import Odds, OddsQuery
from mechtable.engine.sums import Part, total
from mechtable.errors import MechtableError
from mechtable.games.metallurgent.forecast import count_odds, hit_odds, outlook_odds
from mechtable.games.metallurgent.hexes import NOWHERE
from mechtable.games.metallurgent.muster import new_unit
from mechtable.games.metallurgent.rules.damage import Blow, arriving
from mechtable.games.metallurgent.rules.means import weapons_of
from mechtable.games.metallurgent.rules.modifiers import Aim
from mechtable.games.metallurgent.rules.sight import Screen
from mechtable.games.metallurgent.rules.situation import Shot, Situation
from mechtable.games.metallurgent.schemas.anvils import Anvil
from mechtable.games.metallurgent.schemas.conventional import Conventional
from mechtable.games.metallurgent.schemas.gear import Weapon
from mechtable.games.metallurgent.schemas.scenarios import Climate
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.unit import Unit

CATALOGUE = Library(Path(__file__).parent / "data")


class AttackQuery(OddsQuery):
    dice: int | None = Field(None, ge=0, le=40, description="Dice in the pool.")
    target_number: int | None = Field(None, ge=0, le=40, description="Successes needed.")
    damage: int | None = Field(None, ge=0, le=999, description="Damage of one Hit.")
    resistance: int = Field(0, ge=0, le=999, description="The Resistance that applies.")
    criterion: int | None = Field(None, ge=2, le=6, description="A die succeeds on this or more.")
    indirect: bool = Field(False, description="The criterion is 1 higher, and 6s count once.")
    artillery: bool = Field(False, description="Waives the penalties of indirect fire.")
    burst: int = Field(1, ge=1, le=6, description="Rolls in a Burst, each with 1 more die.")
    scatter: int = Field(1, ge=1, le=6, description="The most Hits that one roll can score.")
    cover: int = Field(0, ge=0, le=99, description="Total Density of the Cover in the way.")
    occlusion: int = Field(0, ge=0, le=20, description="Occlusion, added to the Target Number.")
    dodge: int = Field(0, ge=0, le=20, description="The Dodge Bonus, if the target Dodges.")
    intercept: int = Field(0, ge=0, le=99, description="The Intercept Bonus, taken off one Hit.")
    attacker: str = Field("", description="A bundled unit's id.")
    weapon: str = Field("", description="A bundled weapon's id; by default the attacker's first.")
    target: str = Field("", description="A bundled unit's id.")
    range: int = Field(6, ge=1, le=999, description="Hexes between the units.")


def attack_odds(query: AttackQuery, rules: SortieRules) -> Odds:
    if query.attacker or query.weapon or query.target:
        return _between_units(query, rules)
    if query.dice is None or query.target_number is None or query.damage is None:
        raise MechtableError(
            "Give dice, target_number and damage, or else an attacker and a target."
        )
    lobbed = query.indirect and not query.artillery
    criterion = min(6, (query.criterion or rules.criterion) + lobbed)
    pools = tuple(max(0, query.dice + shot) for shot in range(query.burst))
    hits = count_odds(
        pools,
        criterion,
        not lobbed,
        query.target_number + query.occlusion + query.dodge,
        query.scatter,
        False,
    )
    listed = Blow((Part("Damage", query.damage, ""),), "KE")
    each = total(arriving(listed, [Screen(NOWHERE, query.cover)])) - query.resistance
    lost = hits.map(
        lambda count: count and max(0, each - query.intercept) + (count - 1) * max(0, each)
    )
    return Odds(lost.as_floats(), {"a_hit": float(hits.chance(bool))})


def _bundled_unit(name: str) -> Unit:
    data = CATALOGUE.document("units", name).data
    is_anvil = isinstance(data, dict) and data["kind"] == "anvil"
    design = (
        CATALOGUE.get("units", name, Anvil)
        if is_anvil
        else CATALOGUE.get("units", name, Conventional)
    )
    return new_unit(name, design.name, design)


def _between_units(query: AttackQuery, rules: SortieRules) -> Odds:
    if not (query.attacker and query.target):
        raise MechtableError("Name both an attacker and a target.")
    taken_from_units = {
        "dice",
        "target_number",
        "damage",
        "resistance",
        "criterion",
        "artillery",
        "burst",
        "scatter",
        "dodge",
        "intercept",
    }
    if extra := sorted(taken_from_units & query.model_fields_set):
        raise MechtableError(f"With an attacker and a target, leave out: {', '.join(extra)}.")
    attacker, target, climate = (
        _bundled_unit(query.attacker),
        _bundled_unit(query.target),
        Climate(),
    )
    wanted = CATALOGUE.get("weapons", query.weapon, Weapon) if query.weapon else None
    means = next((it for it in weapons_of(climate, attacker) if wanted in (None, it.weapon)), None)
    if means is None:
        raise MechtableError(f"{attacker.name} carries no {wanted.name if wanted else 'weapon'}.")
    indirect = means.lobs and (query.indirect or query.range > means.range)
    if query.range > (most := means.range * (1 + indirect)):
        raise MechtableError(
            f"The {means.name} needs a range of {most} or less, not {query.range}."
        )
    if means.weapon.lays:
        raise MechtableError(f"The {means.name} is laid in a hex, and makes no attack roll.")
    if query.indirect and not (indirect and (query.range > means.range or means.weapon.artillery)):
        raise MechtableError(f"The {means.name} cannot fire indirectly at {query.range} hexes.")
    cover = (Screen(NOWHERE, query.cover),) if query.cover else ()
    aim = Aim(
        rules,
        climate,
        Shot(attacker, means, target, NOWHERE, indirect),
        Situation(query.range, cover=cover, smoke=query.occlusion),
    )
    outlook = outlook_odds(aim, target)
    chances = {
        "a_hit": hit_odds(aim).chance(bool),
        "a_damage_step": outlook.chance(lambda it: it.steps > 0),
        "destroying": outlook.chance(lambda it: it.fatal),
    }
    notes = ("Damage is AP lost, before any BID. A shot that Drifts counts as a miss.",)
    return Odds(
        outlook.map(lambda it: it.lost).as_floats(),
        {name: float(it) for name, it in chances.items()},
        notes,
    )
