"""Everything that each seat and a watcher are sent, in every game that has secrets."""

import json
from contextlib import ExitStack
from random import Random

import pytest

from mechtable.engine.seats import GAME_MASTER, seats_of
from mechtable.games import all_games
from tests.suite.cases import SCENARIOS
from tests.suite.secrecy import check_secrecy
from tests.suite.trail import walk

SEED = 731_904_268_517
ANSWERS = 30
SECRETIVE = [game for game in all_games() if game.has_secrets]


def with_secrets_early(game):
    scenarios = (found for found in SCENARIOS if found.game is game)
    return next(f for f in scenarios if check_secrecy(walk(f.open(1, {}), 1, most=ANSWERS)))


def everything_for(onlooker):
    seat = {"seat": onlooker.screen["seat"] or ""}
    replies = [onlooker.get(route, **seat) for route in ("", "replay", "save", "talk", "scenario")]
    replies += [onlooker.send("hints"), onlooker.send("previews", answers=["nothing"])]
    return [reply.text for reply in replies]


def secrets_kept_from(sitting, viewer):
    """The cards and the tokens that only the game master sees, as they would be sent."""

    def pieces(view):
        tokens = view.scene.tokens if view.scene else ()
        cards = (card for side in view.sides for card in side.cards)
        return {piece.model_dump_json() for piece in (*tokens, *cards)}

    return pieces(sitting.view(GAME_MASTER)) - pieces(sitting.view(viewer))


@pytest.mark.parametrize("game", SECRETIVE, ids=lambda game: game.id)
def test_no_secret_and_no_seed_is_sent(online, game, monkeypatch):
    monkeypatch.setattr("mechtable.server.limits.Rate.spend", lambda rate, caller: None)
    found = with_secrets_early(game)
    seats = seats_of(found.open(1, {}).setup.teams)
    table, *players = online.gather(seats, found.id, seed=SEED)
    onlookers = [*players, online.invite(table, "")]
    hall, chance, kept = online.web.app.state.hall, Random(1), 0
    with ExitStack() as stack:
        sockets = [stack.enter_context(onlooker.socket()) for onlooker in onlookers]
        for onlooker, socket in zip(onlookers, sockets, strict=True):
            socket.send_text(onlooker.key)
            socket.receive_text()
        for number in range(ANSWERS):
            for onlooker in onlookers:
                onlooker.look(since=onlooker.screen["revision"])
            if players[0].screen["next"] == "over":
                break
            if number % 10 == 9:
                kept += sum(check_moment(hall, table, onlooker) for onlooker in onlookers)
            if mover := next((each for each in players if each.screen["prompt"]), None):
                options = mover.screen["prompt"]["options"]
                version = mover.do("answers", answers=[chance.choice(options)["id"]])["version"]
            else:
                version = players[0].do("advance")["version"]
            for onlooker, socket in zip(onlookers, sockets, strict=True):
                while (news := socket.receive_json())["version"] != version:
                    onlooker.received.append(json.dumps(news))
                assert news == {"kind": "changed", "version": version, "by": "", "spot": None}
    assert kept
    for onlooker in onlookers:
        assert not [text for text in onlooker.received if str(SEED) in text or '"state":{' in text]


def check_moment(hall, table, onlooker):
    """Nothing secret is in what is sent, and dealing the secrets afresh changes none of it."""
    sent, seat = everything_for(onlooker), onlooker.screen["seat"]
    with hall.open(table) as sitting:
        position, viewer = sitting.position, sitting.viewer(seat)
        secrets = secrets_kept_from(sitting, viewer)
        assert not [secret for secret in secrets if secret in sent[0]]
        position.game.resample(position.table.state, viewer, Random(2))
        sitting._drawn = None
    assert everything_for(onlooker) == sent
    hall._drop(table)
    return len(secrets)
