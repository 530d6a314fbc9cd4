"""What written abilities must do in every game that has them."""

import re
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from mechtable.bots import make_bot
from mechtable.content import Document
from mechtable.engine.abilities.choice import KINDS
from mechtable.engine.dice import DiceStream
from mechtable.engine.history import Checkpoint
from mechtable.engine.log import read_log
from mechtable.engine.match import Match
from mechtable.engine.position import Position
from mechtable.engine.seats import GAME_MASTER
from mechtable.games import find_game
from mechtable.hangar.opening import entry_in
from mechtable.scenarios import Found, find_bundled
from tests.suite import test_scenarios as shared
from tests.suite.trail import walk
from tests.support.abilities import WARGAMES, ability_model, endow

DECISIONS = 400
MANUAL = (Path(__file__).parents[2] / "docs/abilities.md").read_text(encoding="utf-8")


def endowed(game_id, seed):
    start, chance = find_bundled(f"{game_id}/intro").open(seed, {}), Random(seed)
    state = start.checkpoint.state
    for unit in start.game.bearers(state):
        endow(game_id, unit, chance, 8)
    return Position(start.setup, Checkpoint(state), DiceStream(seed))


@pytest.fixture(scope="module", params=WARGAMES)
def trail(request):
    return walk(endowed(request.param, 1), seed=1, most=DECISIONS)


@pytest.mark.parametrize(
    "check",
    [
        shared.test_every_listed_option_is_accepted,
        shared.test_a_copy_plays_the_same_game,
        shared.test_the_state_survives_json,
        shared.test_every_line_has_a_rule_and_adds_up,
        shared.test_every_question_can_be_shown,
        shared.test_the_veteran_has_an_opinion_at_every_question,
    ],
    ids=lambda check: check.__name__,
)
def test_a_game_full_of_abilities_passes_the_shared_checks(trail, check):
    check(trail)


def test_they_are_asked_about_logged_and_listed(trail):
    end = trail.end
    assert {stop.question.kind for stop in trail.stops.values()} & set(KINDS)
    rules = {line.rule for line in read_log(end, GAME_MASTER)}
    assert {"house.abilities", "house.ability-text"} <= rules
    assert end.game.ignored_abilities(end.table.state)


@pytest.mark.parametrize("game_id", WARGAMES)
def test_each_word_has_a_description_and_each_condition_a_test(game_id):
    fields = ability_model(game_id).model_json_schema()["properties"]
    conditions = fields["condition"]["items"]
    for words in (fields["moment"], conditions):
        assert len(words["enum"]) == len(words["enumDescriptions"])
    facts = import_module(f"mechtable.games.{game_id}.rules.occasions").FACTS
    enemy = [f"enemy-{word}" for word in facts.states]
    assert sorted(conditions["enum"]) == sorted([*facts.states, *enemy, *facts.attacks])


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_are_legal_and_veterans_use_them(example):
    entry = entry_in(Document.from_text(example, "example.yaml"))
    position = Found("trial", entry.game, entry.trial().legal()).open(1, {})
    match, bot = Match(position), make_bot("veteran", 1)
    wanted = entry.legal().abilities[-1].name or entry.name

    def is_used():
        lines = read_log(position, GAME_MASTER)
        return any(term.label == wanted for line in lines for it in line.sums for term in it.terms)

    while not is_used():
        for _ in range(25):
            if match.question:
                match.answer(bot.choose(match))
        assert match.question or is_used()


@pytest.mark.parametrize("game_id", WARGAMES)
def test_the_manual_lists_every_moment_figure_and_cost(game_id):
    section = MANUAL.split(f"## {find_game(game_id).title}\n")[1].split("\n## ")[0]
    schema = ability_model(game_id).model_json_schema()
    for name, figure in schema["$defs"]["Modifier"]["properties"].items():
        rows = [row for row in section.splitlines() if f"`{name}`" in row.partition(" | ")[2]]
        moments = [it for row in rows for it in re.findall("`(.*?)`", row.partition(" | ")[0])]
        assert moments == figure["moments"]
    assert all(f"`{name}" in section for name in schema["$defs"]["Price"]["properties"])
