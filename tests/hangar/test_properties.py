"""Seeded, so that a failure repeats."""

from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from mechtable.content import Document
from mechtable.content.writing import as_yaml, written
from mechtable.hangar.checking import problems_in
from mechtable.hangar.opening import entry_in
from mechtable.hangar.references import editable
from mechtable.hangar.schemas import file_schema
from tests.hangar.samples import KINDS, altered, bundled, drafted, samples


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_whatever_can_be_read_survives_a_file_with_its_appraisal(game, kind):
    """What is bundled goes round unaltered in test_kinds.py."""
    chance, starts = Random(1), samples(game, kind)
    changed = (altered(chance.choice(starts), chance, 1 + n % 2) for n in range(10))
    tried = (drafted(game, kind, data) for data in (starts[0], *changed))
    for entry in (entry for entry in tried if entry.appraise().readable):
        again = entry_in(Document.from_text(entry.as_file(), "again.yaml"))
        assert written(again.draft) == written(entry.draft)
        before, after = entry.appraise(), again.appraise()
        assert (after.cost, after.figures) == (before.cost, before.figures)
        assert {it.message for it in after.problems} == {it.message for it in before.problems}


def size(entry):
    return len(entry.draft.model_dump_json())


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_a_mangled_file_gets_a_located_message(game, kind, tmp_path):
    chance, path = Random(2), tmp_path / "mangled.yaml"
    text = min((drafted(game, kind, data) for data in samples(game, kind)), key=size).as_file()
    refused = 0
    for _ in range(8):
        at = chance.randrange(text.index("version"), len(text))
        junk = chance.choice(["", ":", "\t", "[", "- ", '"', "\n", "*a", "!!x ", "é", "9" * 40])
        path.write_text(text[:at] + junk + text[at + chance.randrange(9) :], encoding="utf-8")
        problems = problems_in(str(path))
        assert all(it.file == str(path) and it.line and it.message for it in problems)
        refused += bool(problems)
    assert refused


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_the_published_schema_takes_our_files_and_spots_a_wrong_key(game, kind):
    validator = Draft202012Validator(file_schema(game, kind))
    for entry in bundled(game, kind)[:1]:
        for data in (
            entry.document.data,
            editable(entry),
            yaml.load(entry.as_file(), yaml.CSafeLoader),
        ):
            if kind.id != "scenarios" or type(entry.draft) is kind.model:
                validator.validate(data)
    assert not validator.is_valid({**kind.blank, "nmae": "x"})


TEXT = st.text(st.characters(exclude_categories=["Cs"]), max_size=12) | st.from_regex(
    r"[-+.0-9eE:#'\" \n\xa0]{1,6}", fullmatch=True
)


@settings(max_examples=100)
@given(st.dictionaries(TEXT, TEXT | st.lists(TEXT, max_size=2), min_size=1, max_size=3))
def test_any_text_is_read_back_as_it_was_written(data):
    assert Document.from_text(as_yaml(data), "any.yaml").data == data
