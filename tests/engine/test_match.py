import copy
import json

import pytest

import mechtable
from mechtable import MechtableError
from mechtable.engine.draft import commit_draft, try_draft
from mechtable.engine.match import position_of
from tests.support.scripted import option_ids, state_of

pytestmark = pytest.mark.usefixtures("showdown")


def begin(*answers, scenario="intro", **how):
    match = mechtable.start(f"showdown/{scenario}", seed=1, **how)
    for answer in answers:
        match.answer(answer)
    return match


def texts(match, seat=None):
    return [line.text for line in match.log(seat)]


def test_real_dice_are_asked_for_and_used():
    match = begin("aim", "shoot:Red", dice="manual")
    assert (match.question.kind, match.question.seat) == ("roll", "Blue")
    match.answer([4])
    assert state_of(match).mechs["Red"].hull == 12 - 5


@pytest.mark.parametrize(
    ("faces", "why"),
    [([7], "no face 7"), ([0], "no face 0"), ([1, 2], "takes 1 face,"), ([True], "cannot be read")],
)
def test_impossible_faces_are_refused(faces, why):
    match = begin("shoot:Red", dice="manual")
    with pytest.raises(MechtableError, match=why):
        match.answer(faces)
    assert match.question.kind == "roll"


def test_a_secret_draw_is_never_typed_in():
    assert begin("draw", dice="manual").question.seat == "Red"


def test_a_misspelt_option_gets_its_near_match():
    with pytest.raises(MechtableError, match="did you mean 'shoot:Red'"):
        begin("shoot:Rod")


def test_a_copy_is_independent_and_has_the_same_dice_to_come():
    match = begin("aim")
    twin = copy.deepcopy(match)
    twin.answer("shoot:Red")
    assert state_of(match).mechs["Red"].hull == 12
    match.answer("shoot:Red")
    assert texts(match) == texts(twin)


def test_teammates_share_their_cards_and_no_one_else_does():
    match = begin("draw", scenario="pairs")
    [card] = state_of(match).mechs["Blue"].hand
    assert match.teams == [["Blue", "Green"], ["Red", "Gold"]]
    assert texts(match, "Green") == [f"Blue draws a {card}."]
    assert texts(match, "Red") == texts(match) == ["Blue draws a card."]
    assert match.view("Red")["sides"][0]["cards"] == []
    assert match.view("Green")["sides"][0]["cards"][0]["name"] == str(card)


def test_a_team_wins_when_an_enemy_concedes_in_mid_step():
    match = begin("shoot:Red", scenario="pairs", dice="manual")
    match.concede("Green")
    assert match.question is None
    assert match.result.winners == ["Red", "Gold"]
    with pytest.raises(MechtableError, match="over"):
        match.answer("roll")


def test_undo_goes_back_through_ones_own_choices():
    match = begin("aim", "aim")
    assert "aim" not in option_ids(match.question)
    match.undo("Blue")
    match.undo("Blue")
    assert (state_of(match).mechs["Blue"].aim, texts(match)) == (0, [])
    with pytest.raises(MechtableError, match="nothing to undo"):
        match.undo("Blue")


@pytest.mark.parametrize(
    ("answers", "seat", "why"),
    [(["shoot:Red"], "Blue", "Dice"), (["draw", "aim"], "Blue", "Red has acted")],
)
def test_undo_stops_at_dice_and_at_other_players(answers, seat, why):
    with pytest.raises(MechtableError, match=why):
        begin(*answers).undo(seat)


def test_undo_stops_at_a_revealed_card():
    match = begin("draw", "shoot:Blue")
    match.answer(option_ids(match.question)[1])
    with pytest.raises(MechtableError, match="secret"):
        match.undo("Blue")


def test_a_command_sent_in_mid_step_waits_for_its_end():
    match = begin("draw", "shoot:Blue")
    position_of(match).command("Red", {"do": "cheer"})
    assert state_of(match).mechs["Red"].cheers == 0
    twin = match.copy()
    for each in (match, twin):
        each.answer("take")
        assert state_of(each).mechs["Red"].cheers == 1


def test_a_command_between_steps_acts_at_once_and_an_unknown_one_is_refused():
    match = begin()
    position_of(match).command("Red", {"do": "cheer"})
    with pytest.raises(MechtableError, match="no command 'dance'"):
        position_of(match).command("Red", {"do": "dance"})
    assert texts(match) == ["Red cheers."]


def test_a_draft_is_all_or_none():
    match = begin()
    with pytest.raises(MechtableError, match="no option 'aim'"):
        commit_draft(position_of(match), ["aim", "aim", "aim"])
    assert texts(match) == []
    assert commit_draft(position_of(match), ["aim", "aim"]) == 2


def test_a_draft_stops_at_a_roll_and_its_preview_changes_nothing():
    match = begin()
    draft = ["aim", "shoot:Red", "aim"]
    assert try_draft(position_of(match), draft).taken == 2
    assert texts(match) == []
    assert commit_draft(position_of(match), draft) == 2


def test_options_set_rule_constants_from_text_too():
    assert state_of(begin(options={"Hull": "7"})).mechs["Red"].hull == 7


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ({"options": {"hul": 3}}, "did you mean 'hull'"),
        ({"options": {"hull": 0}}, "hull"),
        ({"options": ["hull"]}, "dict"),
        ({"dice": "loaded"}, "kind of dice"),
        ({"seed": "x"}, "whole number"),
    ],
)
def test_a_bad_start_names_its_cause(how, why):
    with pytest.raises(MechtableError, match=why):
        mechtable.start("showdown/intro", **how)


def test_a_view_is_plain_json():
    view = begin("draw").view("Blue")
    assert json.loads(json.dumps(view)) == view
