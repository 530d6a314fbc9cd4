import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechtable.content import ContentError, Document


def read(text):
    return Document.from_text(text, "file.yaml")


def problems(text):
    with pytest.raises(ContentError) as refusal:
        read(text)
    return [(problem.line, problem.message) for problem in refusal.value.problems]


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("no", "no"),
        ("on", "on"),
        ("True", True),
        ("~", None),
        ("", None),
        ("-12", -12),
        ("1e3", 1000.0),
        (".5", 0.5),
        ("007", "007"),
        ("12:30", "12:30"),
        ("2026-01-02", "2026-01-02"),
        ("3d6", "3d6"),
        ("'12'", "12"),
        ("!!str 12", "12"),
        ("9" * 5000, "9" * 5000),
    ],
    ids=lambda value: str(value)[:12],
)
def test_values_mean_what_they_look_like(written, value):
    found = read(f"key: {written}").data["key"]
    assert (found, type(found)) == (value, type(value))


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(10**18), 10**18)
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text().filter("<<".__ne__), inner),
    max_leaves=8,
)


@given(st.lists(JSON_VALUES, max_size=3), st.sampled_from([None, 2, "\t"]), st.booleans())
def test_json_reads_as_json_does(data, indent, ensure_ascii):
    assert read(json.dumps(data, indent=indent, ensure_ascii=ensure_ascii)).data == data


@given(st.text("ab1 \n\t:-[]{},&*!|>'\"#?<%\\é\x7f", max_size=25))
def test_any_text_is_read_or_refused_clearly(text):
    with suppress(ContentError):
        assert read(text).data is not None


def test_every_key_and_item_has_its_line():
    document = read("# A force\nname: Red\nunits:\n  - name: A\n\n  - name: B\n    hp: 2\n")
    assert document.line("name") == 2
    assert document.line("units", 1, "hp") == 7
    assert document.line("units", 1, "absent") == 6


def test_layout_copied_from_a_web_page_reads():
    text = "units:\n  - name: A\n    hp: 2\n".replace(" ", "\xa0")
    assert read(text).data == {"units": [{"name": "A", "hp": 2}]}


def test_aliases_and_merges_fill_in():
    data = read("a: &base {hp: 1, move: 2}\nb: *base\nc: {hp: 5, <<: *base}").data
    assert data["b"] == {"hp": 1, "move": 2}
    assert data["c"] == {"hp": 5, "move": 2}


def test_every_repeated_key_is_named_with_both_lines():
    assert problems("hp: 1\nhp: 2\nleg:\n  a: 1\n  a: 1") == [
        (2, "'hp' is repeated; it is also on line 1."),
        (5, "'a' is repeated; it is also on line 4."),
    ]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "empty"),
        ("# Nothing yet\n", None, "empty"),
        ("a:\n\tb: 1\n", 2, "tab"),
        ("a: 1\nb: [1, 2\nc: 3\n", 3, "bracket opened on line 2"),
        ('{\n"a": 1\n"b": 2}', 3, "comma is missing"),
        ("a: 1\nb: 'Red\nc: 3\n", 2, "quotation mark"),
        ("a: 1\nb:2\nc: 3\n", 2, "space after the colon"),
        ("a: 1\ntitle: Act 1: Dawn\n", 2, "colon in quotes"),
        ("a:\n    b: 1\n  c: 2\n", 3, "indentation"),
        ("```yaml\na: 1\n```\n", 1, "Delete ```"),
        ('{\n// Mine\n"a": 1}', 2, "comment starts with #"),
        ("a: 1\n---\nb: 2\n", 3, "second document"),
        ("a: 1\nb: \x7f\n", 2, "U+007F"),
        ("a: *missing\n", 1, "&missing"),
        ("a: &loop [*loop]\n", 1, "&loop"),
        ("[1, 2]: a\n", 1, "key must be"),
        ("a: {<<: 3}\n", 1, "keys and values"),
        ("a: !!python/name:builtins.len ''\n", 1, "Tags are not allowed"),
    ],
)
def test_bad_syntax_is_placed_and_explained(text, line, cause):
    [(found_line, message)] = problems(text)
    assert cause in message
    assert found_line == line


def aliased(first, wrap, times):
    later = (f"k{n + 1}: &k{n + 1} {wrap.replace('X', f'*k{n}')}" for n in range(times))
    return "\n".join([f"k0: &k0 {first}", *later])


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("[" * 100_000, "40 levels"),
        (aliased("1", "[[[[X]]]]", 20), "40 levels"),
        (aliased("1", "[X, X, X, X, X, X, X, X, X]", 12), "50,000 values"),
        (aliased("a" * 500_000, "[X, X, X, X]", 2), "50,000 values"),
    ],
    ids=["brackets", "nested aliases", "multiplied aliases", "multiplied text"],
)
def test_limits_are_stated(text, limit):
    [(_, message)] = problems(text)
    assert limit in message
