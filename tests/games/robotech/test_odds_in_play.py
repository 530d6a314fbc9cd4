"""`odds` against every roll of the real attack, over generated mecha, modifiers and defences."""

from random import Random

import pytest

import mechtable
from mechtable.games.robotech.rules.attacks import attack
from mechtable.games.robotech.rules.muster import recruit
from mechtable.games.robotech.rules.targeting import Sights
from mechtable.games.robotech.schemas.mecha import Design
from tests.games.robotech.arena import At, arena, piece
from tests.support.abilities import written_abilities
from tests.support.dice_tree import Trial, filed, some

DEFENCES = {"dodges": "dodge", "anti_missile": "intercept:0", "roll_with_impact": "roll"}


def generated(chance, moment):
    weapon = {"name": "Rockets", "range": 24, "md": chance.randint(1, 9), "missile": True}
    weapon |= {"volley": chance.choice((1, 2, 6)), "anti_missile": True}
    mode = {"spd": 5, "weapons": [weapon], "hand_to_hand": ["kick", "stomp"]}
    mode |= {"pil": chance.randint(1, 4), "gn": chance.randint(0, 4), "df": chance.randint(4, 8)}
    abilities = written_abilities("robotech", chance, moment)
    return {"name": "Test", "mdc": 200, "modes": [mode], "abilities": abilities}


@pytest.mark.parametrize("seed", range(24))
def test_generated_attacks_over_every_roll(tmp_path, seed):
    chance, by_hand = Random(seed), seed % 8 == 0
    gap = 0 if by_hand else chance.choice((6, 9, 15))
    flags = some(chance, {"rear": [True], "roll_with_impact": [True]}, 0.4)
    if not by_hand:
        flags |= some(chance, {"cover": ["woods"], "jammed": [True]}, 0.4)
        flags |= some(chance, {chance.choice(("dodges", "anti_missile")): [True]}, 0.7)
    x = 11.5 + gap
    state = arena(
        At("vf-1a", 10),
        At("vf-1a", x, facing=90 if "rear" in flags else 270),
        terrain=[piece("woods", x - 2, x + 2)] if "cover" in flags else (),
        cp=(9, 9),
    )
    written = {"a1": generated(chance, "attacking"), "b1": generated(chance, "defending")}
    for id, design in written.items():
        old = state.mecha[id]
        new = recruit(id, old.name, state.squadrons[old.squadron], Design.model_validate(design))
        new.status, new.at, new.facing = "fighting", old.at, old.facing
        state.mecha[id] = new
    state.mecha["a1"].jammed = "jammed" in flags

    def rule(table):
        mecha, target = table.state.mecha.values()
        (first,) = Sights(table.state).attacks_on(mecha, target)
        return attack(table, mecha, [first, first._replace(blow="stomp")] if by_hand else [first])

    def choose(question):
        offered = [option.id for option in question.options]
        return next(
            (id for flag, id in DEFENCES.items() if flag in flags and id in offered), "take"
        )

    units = {"attacker": written["a1"], "target": written["b1"]}
    query = {key: filed(tmp_path, key, it) for key, it in units.items()} | flags
    odds = mechtable.odds("robotech", range=gap, blows="kick,stomp" * by_hand, **query)
    Trial(state, rule, lambda table: 200 - table.state.mecha["b1"].mdc, choose).check_exactly(odds)
