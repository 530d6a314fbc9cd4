from dataclasses import fields, is_dataclass
from random import Random

import pytest

import mechtable
from mechtable.bots.playing import play_out, seat_bots
from mechtable.engine.match import position_of
from mechtable.engine.printing.blocks import Boxes, Record, Track
from mechtable.engine.seats import GAME_MASTER
from mechtable.errors import MechtableError
from mechtable.games import all_games, declared, find_game
from mechtable.hangar.kinds import find_kind
from mechtable.hangar.opening import find_entry
from mechtable.sheets.books import entry_book, reference_book, table_book
from mechtable.sheets.typesetting import PAPERS, as_pdf
from tests.hangar.samples import KINDS, altered, bundled, drafted, samples
from tests.sheets.fullest import FULLEST, MEKA, NAME, WORD
from tests.sheets.reading import letters, letters_in, pages_of

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
WITH_KINDS = [game for game in all_games() if declared(game, "kinds", "KINDS")]


def entry(game, kind, data):
    return drafted(find_game(game), find_kind(find_game(game), kind), data)


def within(block, wanted):
    if isinstance(block, wanted):
        yield block
    if is_dataclass(block):
        block = [getattr(block, field.name) for field in fields(block)]
    for part in block if isinstance(block, list | tuple) else ():
        yield from within(part, wanted)


@GAMES
def test_a_played_game_prints_every_unit_and_ends_with_the_rules(game):
    match = mechtable.start(f"{game.id}/intro", seed=2)
    play_out(match, seat_bots(match, ["veteran"], 1))
    pdf = as_pdf(table_book(position_of(match), GAME_MASTER), "a4")
    text = letters_in(pdf)
    assert all(letters(sheet["name"]) in text for sheet in match.view(match.seats[0])["sheets"])
    assert "Quick reference" in pages_of(pdf)[-1].text


@pytest.mark.parametrize("game", WITH_KINDS, ids=lambda game: game.id)
def test_the_fullest_legal_entry_prints_with_its_names_as_typed(game):
    fullest = entry(game.id, *FULLEST[game.id])
    assert fullest.appraise().problems == ()
    text = letters_in(as_pdf(entry_book(fullest, {}), "letter"))
    assert letters(NAME) in text
    assert WORD in text


@GAMES
def test_the_reference_is_one_page_even_with_every_ruling_switched(game):
    rulings = {key: not it for key, it in vars(game.rules_type()).items() if isinstance(it, bool)}
    for paper, size in zip(PAPERS, [(595, 842), (612, 792)], strict=True):
        book = reference_book(game, rulings if paper == "letter" else {})
        (page,) = pages_of(as_pdf(book, paper))
        assert page.size == size
        (columns,) = book.chapters[0].blocks
        term, line = columns.sections[-1][1][-1]
        assert letters(term + line) in letters(page.text)
        assert "{" not in page.text


def test_the_reference_follows_house_rules():
    rules = entry("mekatac", "house_rules", {"name": "Easy", "options": {"hit_on": 4}})
    assert "Tohit,4onaD10" in letters_in(as_pdf(entry_book(rules, {}), "a4"))


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_whatever_can_be_read_has_its_pages(game, kind):
    chance, starts = Random(3), samples(game, kind)
    drafts = (drafted(game, kind, altered(chance.choice(starts), chance, 1)) for _ in range(4))
    for each in (*bundled(game, kind)[:3], *drafts):
        found = each.appraise()
        if found.readable and not (
            found.problems and kind.id in ("scenarios", "operations", "maps")
        ):
            assert entry_book(each, {}).chapters


def test_an_illegal_draft_prints_with_its_reasons():
    force = entry("mekatac", "forces", {"name": "Heavy", "units": [{"unit": "colossus"}] * 2})
    assert "overitsbudgetof20" in letters_in(as_pdf(entry_book(force, {}), "a4"))


def test_a_mech_has_a_box_for_each_hit_and_a_played_game_has_them_crossed():
    match = mechtable.start("mekatac/intro", seed=1)
    play_out(match, seat_bots(match, ["veteran"], 1))
    position = position_of(match)
    records = within(table_book(position, position.viewer("Blue")), Record)
    tracks = [
        it.content for record in records for it in within(record, Track) if it.label == "Hits"
    ]
    hits = [sheet["gauges"][0] for sheet in match.view("Blue")["sheets"]]
    assert [(len(it.labels), len(it.labels) - it.crossed) for it in tracks] == [
        (gauge["most"], gauge["value"]) for gauge in hits
    ]
    assert any(boxes.crossed for boxes in within(tracks, Boxes))


def test_too_much_for_one_pdf_is_refused():
    horde = entry("mekatac", "forces", {"name": "Horde", "units": [{"unit": MEKA}] * 100})
    with pytest.raises(MechtableError, match="40,000 boxes"):
        as_pdf(entry_book(horde, {}), "a4")


def test_an_operation_prints_each_pilot_with_an_anvil():
    book = entry_book(find_entry("metallurgent/operation/cold-shut"), {})
    _, first, *_ = book.chapters
    assert [record.tag for record in first.blocks][1:] == ["Anvil"]
    assert "MARA" in dict(first.blocks[0].blocks[0].figures)
