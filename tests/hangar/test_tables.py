import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechtable.content import ContentError
from mechtable.content.spreadsheets import MOST_ROWS, as_csv, read_table
from mechtable.games import find_game
from mechtable.hangar.kinds import find_kind
from mechtable.hangar.references import editable
from mechtable.hangar.tables import Spreadsheet, table_of
from tests.hangar.samples import KINDS, bundled


def read(text, game="metallurgent", kind="weapons"):
    game = find_game(game)
    return Spreadsheet.read(game, find_kind(game, kind), game.library, text, "table.csv")


def data_in(sheet):
    assert [problem for row in sheet.rows for problem in row.problems] == []
    return [editable(row.entry) for row in sheet.rows]


@pytest.mark.parametrize(("game", "kind"), [it for it in KINDS if it.values[1].tabular])
def test_every_table_survives_a_round_trip(game, kind):
    entries = [editable(entry) for entry in bundled(game, kind)]
    assert data_in(read(table_of(game, kind, entries), game.id, kind.id)) == entries


@pytest.mark.parametrize(
    "text",
    [
        "name,type,load,en,precise,payloads.1.damage\nÉpée,Gun,1.5,3,yes,6\n",
        "Guns;;\n\nNAME ; Type;Load (ST);EN Cost;Precise;Damage\n;;;\nÉpée;Gun;1,5;3,0;X;+6;;\n",
        "Guns, by me\nname\ttype\tload\ten\tprecise\tdamage\n Épée \tGun\t1,5\t3\tTRUE\t6\n\n",
        'sep=,\nname,type,load,en,precise,damage,burst\nÉpée,Gun,"1,5",3,1,6,-\n',
    ],
)
def test_a_table_as_people_save_it(text):
    gun = {"name": "Épée", "type": "Gun", "load": 1.5, "en": 3, "precise": True}
    assert data_in(read(text)) == [gun | {"payloads": [{"damage": 6}]}]


def test_a_user_matches_their_own_headings():
    sheet = read("Arsenal\nWaffe;Notiz;Weite;Schaden\nLaser;gut;24;4\n", "robotech")
    assert (sheet.table.header.number, sheet.matched) == (2, [None] * 4)
    assert data_in(sheet.matching(["name", None, "range", "md"])) == [
        {"name": "Laser", "range": 24, "md": 4}
    ]
    (twice,) = sheet.matching(["name", None, "md", "md"]).problems()
    assert twice.message == "'Weite' and 'Schaden' both give MD."


def test_parts_go_by_their_names():
    text = "Name,Size,Weapons,Equipment\nImp,4,Laser Gun; PLASMA GUN,Jump jets\n"
    (imp,) = data_in(read(text, "mekatac", "units"))
    assert (imp["frame"], imp["equipment"]) == ("size-4", ["jump-jets"])
    assert imp["weapons"] == [{"weapon": "laser-gun"}, {"weapon": "plasma-gun"}]


def test_a_figure_that_reads_two_ways_is_refused_on_its_line():
    text = 'name,dice,range,damage\nA,5,9,"1,000"\n\nB,5,9,1.000\nC,five,9,1\nD,5,9,1,2\n'
    good, ambiguous, wordy, long = read(text, "mechastellar").rows
    assert good.entry.draft.damage == 1000
    assert str(ambiguous.problems[0]).startswith("table.csv, line 4: DMG: 1.000 could be 1 or 1000")
    assert str(wordy.problems[0]).startswith("table.csv, line 5: dice: Expected a whole number")
    assert "5 cells under 4 headings" in long.problems[0].message


def test_too_many_rows_are_refused():
    with pytest.raises(ContentError, match="1,000 rows"):
        read("name,range\n" + "A,1\n" * (MOST_ROWS + 1))


@given(st.text("=+-@'\" \t\n;,a＝", max_size=8).map(lambda text: text + "z"))
def test_no_cell_can_become_a_formula_and_each_comes_back(text):
    written = as_csv([["one", "two"], [text, -2]])
    for delimiter in ",;\t":
        rows = csv.reader(io.StringIO(written), delimiter=delimiter)
        cells = [cell for row in rows for cell in row if cell != "-2"]
        assert not any(re.match(r"\s*[-=+@＝]", cell) for cell in cells)
    (row,) = read_table(written, "table.csv", lambda heading: heading in ("one", "two")).rows
    assert row.cells == [text.strip(), "-2"]


def test_a_heading_that_is_nearly_ours_is_guessed():
    sheet = read(
        "Unit name,HP,Armour,Melee Defense,Rank,Unit\nZaku,1,2,3,4,5\n", "mechastellar", "units"
    )
    guessed = [it and it.id for it in sheet.guessing().matched]
    assert guessed == ["name", "hp", "armor", "melee_defence", None, None]
