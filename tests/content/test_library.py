from typing import Annotated

import pytest

from mechtable.content import Bundled, Content, ContentError, Document, Library, Name, Sourced
from mechtable.errors import MechtableError


class Weapon(Sourced):
    name: Name
    damage: int


class Unit(Content):
    weapons: tuple[Annotated[Weapon, Bundled("weapons")], ...]


class Force(Content):
    units: tuple[Annotated[Unit, Bundled("units")], ...]


WEAPONS = """\
rifle: {name: Rifle, damage: 3, origin: rulebook}
cannon: {like: rifle, name: Cannon, damage: 9}
broken:
  name: Broken
  damage: much
loop: {like: loop}
"""


@pytest.fixture
def library(tmp_path):
    (tmp_path / "data" / "units").mkdir(parents=True)
    (tmp_path / "data" / "weapons.yaml").write_text(WEAPONS)
    (tmp_path / "data" / "units" / "grunt.yaml").write_text("weapons: [rifle]")
    (tmp_path / "data" / "units" / "ace.yaml").write_text("weapons: [cannon, rifle]")
    (tmp_path / "outside.yaml").write_text("weapons: []")
    return Library(tmp_path / "data")


def weapon(text, library):
    return Document.from_text(f"weapons:\n- {text}", "mine.yaml").parse(Unit, library).weapons[0]


def test_a_kind_is_a_file_or_a_folder(library):
    assert library.ids("weapons") == ["rifle", "cannon", "broken", "loop"]
    assert library.ids("units") == ["ace", "grunt"]
    assert library.ids("maps") == []
    assert library.document("units", "grunt").data == {"weapons": ["rifle"]}


def test_an_entry_is_parsed_once(library):
    assert library.get("units", "grunt", Unit).weapons[0] is library.get("weapons", "rifle", Weapon)


@pytest.mark.parametrize(
    ("text", "name", "damage", "origin"),
    [
        ("rifle", "Rifle", 3, "rulebook"),
        ("{name: Club, damage: 1}", "Club", 1, "house"),
        ("{like: rifle, name: Betsy}", "Betsy", 3, "rulebook"),
        ("{like: rifle, damage: 4}", "Rifle", 4, "house"),
        ("{like: rifle, damage: 4, origin: rulebook}", "Rifle", 4, "rulebook"),
        ("{like: cannon}", "Cannon", 9, "house"),
    ],
)
def test_a_field_takes_an_id_an_entry_or_a_variant(library, text, name, damage, origin):
    assert weapon(text, library) == Weapon(name=name, damage=damage, origin=origin)


def test_a_dump_needs_no_library(library):
    force = Document.from_text("units: [ace, {like: grunt}]", "mine.yaml").parse(Force, library)
    assert Force.model_validate_json(force.model_dump_json()) == force
    assert Force.model_validate(force.model_dump()) == force
    assert [len(unit.weapons) for unit in force.units] == [2, 1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rifel", r"mine.yaml, line 2: .* no weapon 'rifel'; did you mean 'rifle'\?"),
        ("{like: axe}", "mine.yaml, line 2: .* no weapon 'axe'; choose from rifle, cannon"),
        ("{like: rifle, damge: 1}", "mine.yaml, line 2: .* did you mean 'damage'"),
        ("broken", "weapons.yaml, line 5: damage: Expected a whole number"),
        ("loop", "weapons.yaml, line 6: 'loop' is like itself"),
    ],
)
def test_a_fault_is_placed_in_the_file_that_has_it(library, text, message):
    with pytest.raises(ContentError, match=message):
        weapon(text, library)


def test_an_id_without_a_library_is_refused():
    with pytest.raises(ContentError, match="write the entry in full"):
        weapon("rifle", None)


def test_an_id_never_leaves_the_folder(library, tmp_path):
    for id in ["../../outside", str(tmp_path / "outside"), "../units/ace", ""]:
        with pytest.raises(MechtableError, match="There is no unit"):
            library.get("units", id, Unit)
