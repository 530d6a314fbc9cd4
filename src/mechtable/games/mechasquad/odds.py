"""The exact damage of one attack, re-rolling for the highest mean."""

from pydantic import Field

from mechtable.engine.odds import Odds, OddsQuery
from mechtable.errors import MechtableError
from mechtable.games.mechasquad.hands import hands_on
from mechtable.games.mechasquad.rules.pool import Pool, may_reroll
from mechtable.games.mechasquad.rules.scoring import scale_for
from mechtable.games.mechasquad.settings import Settings
from mechtable.games.mechasquad.sheet import Sheet
from mechtable.games.mechasquad.words import COLOURS, Reroll


class Query(OddsQuery):
    red: int = Field(0, ge=0, description="Red attack dice.")
    white: int = Field(0, ge=0, description="White attack dice.")
    reroll: Reroll = Field("none", description="The fate re-roll: none, white, red or free.")
    execute: bool = Field(False, description="The monster is in Execute.")
    life: int | None = Field(None, ge=1, description="The monster's life, for the chance to win.")


def fixed_and_loose(pool: Pool, reroll: Reroll) -> tuple[int, int]:
    """How many dice stay as they fall, and how many the re-roll covers."""
    loose = sum(
        dice for colour, dice in zip(COLOURS, pool, strict=True) if may_reroll(reroll, colour)
    )
    return sum(pool) - loose, loose


def attack_odds(query: Query, rules: Settings, sheet: Sheet) -> Odds:
    pool = Pool(query.red, query.white)
    if max(pool) > rules.colour_cap:
        raise MechtableError(f"An attack has at most {rules.colour_cap} dice of each colour.")
    if not sum(pool):
        raise MechtableError("An attack needs dice: give a number of red, of white, or of both.")
    hands = hands_on(scale_for(sheet, "execute" if query.execute else "normal"))
    damage = hands.attack(*fixed_and_loose(pool, query.reroll))
    life = query.life
    return Odds(
        dict(sorted(damage.as_floats().items())),
        {"destroy": float(damage.chance(lambda dealt: dealt >= life))} if life else {},
        ("Abilities and bonuses are left out. Figures above three of a kind are house-made.",),
    )
