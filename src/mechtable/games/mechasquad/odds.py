"""The exact damage of one attack, re-rolling for the highest mean."""

from pathlib import Path

from mechtable.engine.finder import Finder
from mechtable.engine.odds import Calculator, Named, Odds, OddsQuery, flag, odds_of
from mechtable.errors import MechtableError
from mechtable.games.mechasquad.hands import hands_on
from mechtable.games.mechasquad.rules.pool import Pool, fixed_and_loose
from mechtable.games.mechasquad.rules.scoring import scale_for
from mechtable.games.mechasquad.settings import Settings
from mechtable.games.mechasquad.sheet import Sheet
from mechtable.games.mechasquad.stage import Stage
from mechtable.games.mechasquad.words import Reroll


class Query(OddsQuery):
    red: int = flag("Red dice", "Red attack dice.", 0, span=(0, 99))
    white: int = flag("White dice", "White attack dice.", 0, span=(0, 99))
    reroll: Reroll = flag("Re-roll", "The fate re-roll: none, white, red or free.", "none")
    life: int | None = flag("Life left", "The monster's, for the chance to win.", span=(1, 10_000))
    execute: bool = flag("Execute", "The monster is in Execute.", False)
    target: Named | None = flag(
        "Stage", "For its figures and its monster's life. An id, a name or a file.", kind="stages"
    )


def answer(query: Query, rules: Settings, finder: Finder) -> Odds:
    pool = Pool(query.red, query.white)
    if max(pool) > rules.colour_cap:
        raise MechtableError(f"An attack has at most {rules.colour_cap} dice of each colour.")
    if not sum(pool):
        raise MechtableError("An attack needs dice: give a number of red, of white, or of both.")
    stage = finder.get("stages", query.target, Stage) if query.target else None
    sheet = stage.sheet if stage else finder.get("sheets", "academy", Sheet)
    hands = hands_on(scale_for(sheet, "execute" if query.execute else "normal"))
    damage = hands.attack(*fixed_and_loose(pool, query.reroll))
    notes = ["The best figure is claimed. Abilities and bonuses are left out."]
    if query.reroll != "none":
        notes.append("The re-roll is taken for the highest mean damage.")
    if not stage:
        notes.append("Figures above three of a kind are house-made.")
    life = query.life or (stage.life(rules.pilots) if stage else None)
    return odds_of(dict(damage.weights()), {"hit": float(damage.chance(bool))}, notes, life)


CALCULATOR = Calculator(
    "Mecha Squad: Pilot Academy",
    Path(__file__).parent,
    Query,
    Settings,
    answer,
    numbers={"red": 3, "white": 2},
)
