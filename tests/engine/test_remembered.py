from dataclasses import dataclass, field

from mechtable.content import Content
from mechtable.engine import remembered as module
from mechtable.engine.copier import copy_state, stand_in
from mechtable.engine.remembered import remembered


class Design(Content):
    name: str


@dataclass(slots=True)
class Unit:
    design: Design
    hits: list[int] = field(default_factory=list)
    ammo: dict[str, int] = field(default_factory=dict)


def counting():
    calls = []

    @remembered
    def describe(unit, *, loud=False):
        calls.append(unit)
        return f"{unit.design.name} {unit.hits} {unit.ammo} {loud}"

    return describe, calls


def test_an_unchanged_copy_is_not_worked_out_again():
    describe, calls = counting()
    unit = Unit(Design(name="Lancer"), [1], {"gun": 2})
    assert describe(unit) is describe(copy_state(unit))
    assert len(calls) == 1


def test_any_change_is_seen_even_one_made_in_place():
    describe, _ = counting()
    unit = Unit(Design(name="Lancer"))
    describe(unit)
    unit.hits.append(3)
    assert describe(unit) == "Lancer [3] {} False"
    unit.ammo["gun"] = 1
    assert describe(unit, loud=True) == "Lancer [3] {'gun': 1} True"
    for name in ("A", "B", "C"):
        unit.design = None
        unit.design = Design(name=name)
        assert describe(unit).startswith(name)


def test_the_answer_used_longest_ago_is_forgotten(monkeypatch):
    monkeypatch.setattr(module, "MOST_REMEMBERED", 2)
    describe, calls = counting()
    a, b, c = (Unit(Design(name=name)) for name in "abc")
    for unit in (a, b, a, c, a, b):
        describe(unit)
    assert calls == [a, b, c, b]


def test_a_stand_in_leaves_the_original_alone():
    unit = Unit(Design(name="Lancer"), [1])
    assert stand_in(unit, hits=[2]) == Unit(unit.design, [2])
    assert unit.hits == [1]
