from pathlib import Path

from mechtable.chance import die
from mechtable.engine.odds import Calculator, Odds, OddsQuery, flag

from .rules import damage
from .state import Settings


class Query(OddsQuery):
    aim: int = flag("Aim", "Added to the die.", 0)


def damage_odds(aim):
    return Odds(die(6).map(lambda face: damage(face, aim)).as_floats())


CALCULATOR = Calculator(
    "Showdown", Path(__file__).parent, Query, Settings, lambda query, *_: damage_odds(query.aim)
)
