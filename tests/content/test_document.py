import pickle
from typing import Annotated, Literal

import pytest
from pydantic import Field, ValidationError, model_validator

from mechtable.chance import Dice
from mechtable.content import (
    Content,
    ContentError,
    Document,
    Name,
    Sourced,
    plain_problems,
    read_document,
)
from mechtable.errors import BreaksRules


class Gun(Content):
    kind: Literal["gun"]
    reach: int


class Blade(Content):
    kind: Literal["blade"]
    edge: int


class Unit(Sourced):
    name: Name
    armour: int = Field(1, ge=0)
    role: Literal["scout", "tank"] = "scout"
    damage: Dice = Dice(1, 6)
    speed: int | Literal["fixed"] = 1
    arm: Annotated[Gun | Blade, Field(discriminator="kind")] | None = None
    spare: str | Gun | Blade = ""

    @model_validator(mode="after")
    def _within_the_armour_limit(self):
        if self.armour > 10:
            raise BreaksRules(f"{self.name} has more than 10 armour.")
        return self


class Force(Content):
    units: tuple[Unit, ...] = Field(min_length=1)


def refusal(text, model=Force, **how):
    with pytest.raises(ContentError) as caught:
        Document.from_text(text, "force.yaml").parse(model, **how)
    return caught.value


def test_a_file_becomes_a_model(tmp_path):
    (tmp_path / "force.json").write_text('{"units": [{"name": " Ace "}, {"name": 101}]}')
    force = read_document(tmp_path / "force.json").parse(Force)
    assert [unit.name for unit in force.units] == ["Ace", "101"]


def test_all_problems_come_at_once_in_the_order_of_the_file():
    error = refusal("units:\n- role: tank\n  armour: lots\n- damage: 0d6\n  nmae: B\n")
    assert str(error).splitlines() == [
        "force.yaml, line 2: units #1: 'name' is missing.",
        "force.yaml, line 3: units #1 > armour: Expected a whole number, but found 'lots'.",
        "force.yaml, line 4: units #2 > damage: 0d6 cannot be rolled; use from 1 to 100 dice.",
        "force.yaml, line 5: units #2: There is no key 'nmae'; did you mean 'name'?",
    ]
    assert pickle.loads(pickle.dumps(error)).problems == error.problems


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ("armor: 2", "There is no key 'armor'; did you mean 'armour'?"),
        ("armour: -1", "armour: Expected at least 0, but found -1."),
        ("armour:", "armour: Expected a whole number, but found nothing."),
        ("role: [tank]", "role: Expected 'scout' or 'tank', but found a list of 1."),
        ("speed: fast", "speed: Expected a whole number or 'fixed', but found 'fast'."),
        ("arm: {kind: gunn}", "arm: There is no kind 'gunn'; did you mean 'gun'?"),
        ("arm: {reach: 1}", "arm: 'kind' is missing."),
        (
            "arm: {kind: gun, reach: 1, edge: 1}",
            "arm: There is no key 'edge'; choose from kind, reach.",
        ),
        (
            "spare: {kind: blade, edge: x}",
            "spare > edge: Expected a whole number, but found 'x'.",
        ),
        ("spare: 3", "spare: Expected text or keys and values, but found 3."),
        ("origin: published", "Published figures need a source that says where they appeared."),
    ],
)
def test_a_fault_is_one_plain_sentence(field, message):
    assert [problem.message for problem in refusal(f"name: A\n{field}", Unit).problems] == [message]


@pytest.mark.parametrize("name", ["' '", "x" * 81, '"two\\nlines"', '"\\e[2J"'])
def test_a_name_is_one_short_line(name):
    [problem] = refusal(f"name: {name}", Unit).problems
    assert problem.message.startswith("name: ")


def test_broken_rules_are_told_apart_from_an_unusable_file():
    broken = "units:\n- {name: A, armour: 11}\n- {name: B}\n- {name: C, armour: 12}\n"
    error = refusal(broken)
    assert isinstance(error, BreaksRules)
    assert [problem.line for problem in error.problems] == [2, 4]

    error = refusal(broken + "colour: red\n")
    assert not isinstance(error, BreaksRules)
    assert [problem.line for problem in error.problems] == [2, 4, 5]


def test_a_flood_of_problems_is_cut_short():
    error = refusal("units: [" + "1, " * 2000 + "]")
    assert len(error.problems) == 501
    assert "Only the first 500 problems are listed." in str(error)
    assert str(error).endswith("... and 481 more.")


def test_changes_apply_to_one_parse_and_one_place():
    document = Document.from_text("units: [&a {name: A}, *a]", "force.yaml")
    changed = document.parse(Force, changes={("units", 1, "armour"): 7})
    assert [unit.armour for unit in changed.units] == [1, 7]
    assert [unit.armour for unit in document.parse(Force).units] == [1, 1]


def test_a_change_to_nothing_is_refused():
    error = refusal("units: [{name: A}]", changes={("units", 4, "armour"): 7})
    assert error.problems[0].message == "There is no units #5 to change."


def test_errors_from_elsewhere_get_the_same_words():
    with pytest.raises(ValidationError) as caught:
        Unit.model_validate({"name": "A", "armour": 1.5, "rol": "tank"})
    assert plain_problems(caught.value) == [
        "armour: Expected a whole number, but found 1.5.",
        "There is no key 'rol'.",
    ]
    assert plain_problems(caught.value, Unit)[1].endswith("did you mean 'role'?")
