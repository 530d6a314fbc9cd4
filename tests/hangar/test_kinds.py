import pytest

from mechtable.content import Document
from mechtable.content.writing import written
from mechtable.hangar.kinds import is_scenario
from mechtable.hangar.opening import entry_in
from mechtable.hangar.references import editable
from mechtable.hangar.shelf import OWN
from tests.hangar.samples import KINDS, bundled, drafted


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_all_that_is_bundled_is_legal_and_survives_a_file_and_a_form(game, kind):
    assert not any(id.startswith(OWN) for id in game.library.ids(kind.id))
    for entry in bundled(game, kind):
        assert (entry.appraise().problems, entry.warnings()) == ((), [])
        again = entry_in(Document.from_text(entry.as_file(), "copy.yaml"))
        assert (again.game, again.draft) == (game, entry.draft)
        assert drafted(game, kind, editable(entry)).draft == entry.draft


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_a_new_entry_can_be_read(game, kind):
    assert drafted(game, kind, dict(kind.blank)).appraise().readable


def holds(whole, part):
    if isinstance(whole, dict):
        return whole == part or holds(list(whole.values()), part)
    return isinstance(whole, list) and any(holds(each, part) for each in whole)


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_anything_can_be_played_at_once(game, kind):
    for entry in bundled(game, kind) if kind.trials and not is_scenario(kind) else ():
        assert holds(written(entry.trial().legal()), written(entry.draft))
