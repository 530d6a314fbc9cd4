"""What every bundled scenario of every game must do."""

import json
from functools import reduce

import pytest

from mechtable.bots import make_bot
from mechtable.engine.log import read_log
from mechtable.engine.match import Match
from mechtable.engine.patch import patched
from mechtable.engine.savefile import Save
from mechtable.engine.saving import resume, save_of
from mechtable.engine.seats import GAME_MASTER, WATCHER, seats_of
from mechtable.errors import Refused
from mechtable.hangar.mentions import kinds_asked
from mechtable.server.screens import prompt_of, view_of
from tests.suite.cases import CASES
from tests.suite.secrecy import check_secrecy
from tests.suite.trail import dumped, fingerprint, play_on, walk

LONGEST_SAVED = 65
FAR_AWAY = {"to": [9000, -9000]}


@pytest.fixture(scope="module", params=CASES, ids=str)
def trail(request):
    return walk(request.param.open(), seed=1)


def check_sums(sums, reference):
    for each in sums:
        assert sum(term.value for term in each.terms) == each.total, each
        assert all(term.rule in reference for term in each.terms if term.rule), each


def test_random_play_ends(trail):
    verdict = trail.end.verdict
    assert verdict is not None
    assert set(verdict.winners) <= set(seats_of(trail.end.setup.teams))
    assert not (verdict.draw and verdict.winners)


def test_a_tip_may_wait_for_any_question_that_is_asked(trail):
    listed = set(kinds_asked(trail.end.game))
    asked = {stop.question.kind for stop in trail.stops.values()}
    assert not listed or asked - listed == set()


def test_a_sheet_names_a_seat_of_its_own_team(trail):
    seats = {team.name: team.seats for team in trail.end.setup.teams}
    for sheet in trail.end.game.view(trail.end.table.state, GAME_MASTER).sheets:
        assert sheet.team not in seats or sheet.seat in seats[sheet.team], sheet.name


def test_every_listed_option_is_accepted(trail):
    for stop in trail.stops.values():
        ids = [option.id for option in stop.question.options]
        assert len(ids) == len(set(ids)), stop.question
        assert stop.question.default in ids
        for option in ids:
            stop.copy().answer(option)


def test_a_wrong_answer_changes_nothing(trail):
    for stop in trail.stops.values():
        before = dumped(stop), list(stop.entries), stop.question, stop.dice.used
        wrong = ["no-such-option", "", None, 7, [0], {}, {"do": "nothing"}]
        for do in stop.question.free:
            wrong += [{"do": do, "nonsense": 1}, {"do": do, **FAR_AWAY}]
        for answer in wrong:
            with pytest.raises(Refused):
                stop.answer(answer)
        assert (dumped(stop), stop.entries, stop.question, stop.dice.used) == before


def test_a_copy_plays_the_same_game(trail):
    given, stop = max(trail.stops.items())
    assert fingerprint(play_on(stop.copy(), trail.answers[given:])) == fingerprint(trail.end)


def test_a_save_resumes_and_replays_the_same_game(trail):
    early = [(given, stop) for given, stop in trail.stops.items() if given <= LONGEST_SAVED]
    for given, stop in early[-2:]:
        save = Save.model_validate_json(save_of(stop).to_json())
        resumed, notice = resume(stop.game, save)
        assert notice is None
        assert save.log() == Match(stop).log()
        rest = trail.answers[given : given + 40]
        assert fingerprint(play_on(resumed, rest)) == fingerprint(play_on(stop.copy(), rest))


def test_a_saves_patches_lead_to_the_state_and_the_views_as_they_stand(trail):
    stop = trail.stops[max(given for given in trail.stops if given <= LONGEST_SAVED)]
    game, state, save = stop.game, stop.checkpoint.state, save_of(stop)
    stored = reduce(patched, (step.patch for step in save.steps), save.opening.start)
    written = game.state_schema.dump_python(state, mode="json")
    assert json.dumps(stored["state"]) == json.dumps(written)
    viewers = {it.name: it for it in (WATCHER, *map(stop.viewer, seats_of(stop.setup.teams)))}
    for name, view in stored["views"].items():
        drawn = game.view(game.known(state, viewers[name]), viewers[name])
        assert view == drawn.model_dump(mode="json")


def test_the_state_survives_json(trail):
    for stop in (*trail.stops.values(), trail.end):
        schema, state = stop.game.state_schema, stop.checkpoint.state
        assert schema.validate_python(schema.dump_python(state, mode="json")) == state


def test_an_imagined_copy_plays_on_and_leaves_the_original_alone(trail):
    for given, stop in trail.stops.items():
        before = dumped(stop)
        assert walk(stop.imagine(stop.question.seat, given), seed=given, most=8).answers
        assert dumped(stop) == before


def test_secrets_change_nothing_that_a_seat_is_shown(trail):
    changed = check_secrecy(trail)
    assert trail.end.game.has_secrets or not changed


def test_every_line_has_a_rule_and_adds_up(trail):
    reference = trail.end.game.reference
    for line in read_log(trail.end, GAME_MASTER):
        assert line.text
        assert line.rule in reference, line
        check_sums(line.sums, reference)


def test_every_question_can_be_shown(trail):
    for stop in trail.stops.values():
        game, question, prompt = stop.game, stop.question, prompt_of(stop)
        before, known = dumped(stop), stop.known(question.seat)
        assert {tool.do for tool in prompt.offer.tools} == set(question.free), question
        assert {option.tool for option in question.options} <= {"", *question.free}, question
        previews = [option.preview for option in prompt.options if option.preview]
        previews += [game.preview(known, question, option.value) for option in question.options[:2]]
        for shown in (prompt.offer, *previews):
            check_sums(shown.sums, game.reference)
        assert view_of(stop, question.seat).clock
        assert dumped(stop) == before


def test_the_veteran_has_an_opinion_at_every_question(trail):
    for stop in trail.stops.values():
        before, seat = dumped(stop), stop.question.seat
        stop.question.read(make_bot("veteran", 1).choose(Match(stop)))
        assert 0 <= stop.game.evaluate(stop.known(seat), seat) <= 1
        assert dumped(stop) == before
