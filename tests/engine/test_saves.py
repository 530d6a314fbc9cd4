import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mechtable
from mechtable import MechtableError
from mechtable.engine.patch import diff, patched
from mechtable.engine.savefile import Save
from tests.support.scripted import state_of

documents = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=12,
)


@pytest.fixture
def saved(showdown, tmp_path):
    """Saved in mid-step: Red has shot, and Blue is asked to guard."""
    match = mechtable.start("showdown/intro", seed=1)
    for answer in ("draw", "aim", "shoot:Blue"):
        match.answer(answer)
    match.save(tmp_path / "game.json")
    return match, tmp_path / "game.json"


def edit(path, change):
    document = json.loads(path.read_text())
    change(document)
    path.write_text(json.dumps(document))


@given(documents, documents)
def test_a_patch_turns_one_document_into_the_other_in_order(old, new):
    before = json.dumps(old)
    assert json.dumps(patched(old, diff(old, new))) == json.dumps(new)
    assert json.dumps(old) == before


def test_a_game_resumes_in_mid_step_and_can_be_saved_again(saved, tmp_path):
    match, path = saved
    loaded = mechtable.load(path)
    for name, each in (("first", match), ("second", loaded)):
        for answer in ("take", "shoot:Red", "draw"):
            each.answer(answer)
        each.save(tmp_path / name)
    assert (tmp_path / "first").read_text() == (tmp_path / "second").read_text()


def test_undo_works_after_loading(showdown, tmp_path):
    match = mechtable.start("showdown/intro", seed=1)
    match.answer("aim")
    match.answer("aim")
    match.save(tmp_path / "game.json")
    loaded = mechtable.load(tmp_path / "game.json")
    loaded.undo("Blue")
    loaded.undo("Blue")
    assert state_of(loaded).mechs["Blue"].aim == 0


def test_answers_that_no_longer_fit_resume_from_the_checkpoint_and_say_so(saved):
    _, path = saved
    edit(path, lambda save: save["latest"]["entries"][0].__setitem__(3, "shoot:Nobody"))
    with pytest.warns(UserWarning, match="resumes from the start"):
        loaded = mechtable.load(path)
    assert (loaded.question.seat, loaded.question.kind) == ("Red", "action")


def test_a_replay_needs_no_rules(saved):
    _, path = saved
    edit(path, lambda save: save["opening"].update(game="a game that is gone"))
    assert [line.text for line in Save.read(path).log()] == ["Blue draws a card.", "Red aims."]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_wrote_again_opens(saved, encoding):
    match, path = saved
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), encoding, newline="\r\n")
    assert mechtable.load(path).view("Blue") == match.view("Blue")


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda save: save.update(version=99), "newer Mechtable"),
        (lambda save: save.update(format="other"), "not a Mechtable save"),
        (lambda save: save.pop("steps"), "damaged"),
        (lambda save: save["opening"]["start"].pop("state"), "damaged"),
        (lambda save: save["steps"][0].update(patch=[3]), "damaged"),
        (lambda save: save["opening"]["start"]["state"]["mechs"].clear(), "damaged"),
        (lambda save: save["opening"].update(teams=[]), "damaged"),
    ],
)
def test_a_damaged_save_gets_one_sentence(saved, change, why):
    _, path = saved
    edit(path, change)
    with pytest.raises(MechtableError, match=why):
        mechtable.load(path)


def test_a_save_cut_short_gets_one_sentence(saved):
    _, path = saved
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(MechtableError, match="not whole JSON"):
        mechtable.load(path)


def test_saving_where_nothing_can_be_written_names_the_place(saved, tmp_path):
    match, path = saved
    with pytest.raises(MechtableError, match=r"game\.json"):
        match.save(path / "inside-a-file.json")
