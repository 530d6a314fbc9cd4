from base64 import b64encode

import pytest

import mechtable
from mechtable.engine.patch import patched
from mechtable.engine.savefile import Save

PAIRS = ["Blue", "Green", "Red", "Gold"]


def upload(text, encoding="utf-8"):
    return {"name": "mine.yaml", "content": b64encode(text.encode(encoding)).decode()}


def connected(screen):
    return [seat["seat"] for seat in screen["room"]["seats"] if seat["connected"]]


def test_play_waits_in_the_lobby_until_all_are_ready(online):
    table = online.begin(players={"Red": "guest"})
    blue, red = online.sit(table), online.invite(table, "Red")
    blue.tell("lobby", ready=True)
    assert blue.look()["next"] == "lobby"
    assert "everyone is ready" in blue.send("answers", answers=["aim"]).text
    red.tell("lobby", ready=True)
    assert (blue.look()["next"], red.look()["next"]) == ("answer", "elsewhere")


def test_a_guest_uploads_a_force_and_a_faulty_one_changes_nothing(online):
    table = online.begin("mechastellar/intro", players={"Red": "guest"}, sharing={0: 2})
    blue, red = online.sit(table), online.invite(table, "Red")
    blue.tell("lobby", ready=True)
    before = red.look()
    refused = red.post("lobby", seat="Red", force=upload("name: Mine\nunitz: []\n"))
    assert "mine.yaml" in refused.json()["detail"]
    assert red.look() == before
    red.tell("lobby", force=upload("like: patrol\r\nname: Les Éclaireurs\r\n", "utf-16"))
    online.restart()
    seats = {seat["seat"]: seat for seat in red.look()["room"]["seats"]}
    assert list(seats) == ["Blue", "Blue 2", "Red"]
    assert (seats["Red"]["force"], seats["Blue"]["ready"]) == ("Les Éclaireurs", False)


@pytest.mark.parametrize(
    ("game", "force", "totals"),
    [
        (
            "mechastellar",
            "units: [{unit: {like: trooper, vp: 20}}]",
            "Blue costs 119 VP and Red costs 20 VP",
        ),
        (
            "robotech",
            "faction: uedf\nsquadrons: [{card: valkyrie-squadron}]\nlimit: 90",
            "Blue has 160 points and Red has 80 points",
        ),
    ],
)
def test_a_lobby_warns_of_a_much_cheaper_force(online, game, force, totals):
    options = {"points": 160} if game == "robotech" else {}
    table = online.begin(f"{game}/mirror", players={"Red": "guest"}, options=options)
    blue, red = online.sit(table), online.invite(table, "Red")
    assert blue.look()["view"]["warnings"] == []
    red.tell("lobby", force=upload(f"name: Alone\n{force}\n"))
    assert blue.look()["view"]["warnings"] == [f"The forces are uneven: {totals}."]


def test_a_meka_tac_lobby_warns_of_a_force_that_is_no_match(online):
    table = online.begin("mekatac/mirror", players={"Red": "guest"})
    blue, red = online.sit(table), online.invite(table, "Red")
    assert blue.look()["view"]["warnings"] == []
    red.tell("lobby", force=upload("name: Alone\nunits: [{unit: {name: Hornet, size: 6}}]\n"))
    assert blue.look()["view"]["warnings"] == [
        "The forces are uneven: Blue totals size 20 and Red totals size 6."
    ]


def test_a_scenario_can_be_uploaded(host):
    table = host.begin(upload("game: showdown\ntitle: Mine\nteams: {A: [Ann], B: [Bo]}\n"))
    assert host.sit(table).screen["seat"] == "Ann"


def test_a_socket_shows_who_is_here_and_brings_news_to_catch_up_on(online):
    _, blue, red = online.gather(["Blue", "Red"])
    assert connected(blue.look()) == ["Blue"]
    with red.socket() as socket:
        socket.send_text(red.key)
        socket.receive_json()
        assert connected(blue.look()) == ["Blue", "Red"]
        version = blue.answer("aim", "aim")["version"]
        assert socket.receive_json()["version"] == version
    [frame] = red.look(since=red.screen["revision"])["frames"]
    assert [line["text"] for line in frame["lines"]] == ["Blue aims."] * 2
    since = red.screen["revision"]
    blue.do("undo")
    assert len(red.look(since=since)["log"]) == 1


def test_the_recap_counts_what_followed_a_seats_last_choice(online):
    _, blue, red = online.gather(["Blue", "Red"])
    blue.answer("draw")
    red.answer("aim", "aim", "draw")
    assert (blue.look()["unseen"], red.look()["unseen"]) == (3, 0)


def test_the_recap_tells_what_a_bot_did_in_a_persons_place(online):
    _, blue, red = online.gather(["Blue", "Red"])
    blue.answer("draw")
    blue.tell("seats", player="veteran")
    red.answer("aim", "aim", "draw")
    red.do("advance")
    first, *since = blue.log()
    assert first.startswith("Blue draws")
    assert any(text.startswith("Blue") for text in since)
    assert blue.screen["unseen"] == len(since)


def test_a_seat_goes_to_a_bot_and_comes_back(online):
    _, blue, red = online.gather(["Blue", "Red"])
    red.tell("seats", player="veteran")
    assert blue.answer("draw")["next"] == "bot"
    assert "A bot plays Red" in red.send("answers", answers=["aim"]).text
    blue.do("advance")
    red.tell("seats", player="guest")
    assert red.look()["table"]["players"]["Red"] == "guest"
    assert red.post("seats", seat="Red", player="person").status_code == 403


def test_while_a_seat_is_away_its_reactions_are_answered_but_not_its_turn(online):
    _, blue, red = online.gather(["Blue", "Red"])
    blue.answer("draw")
    blue.tell("seats", away=True)
    assert red.answer("shoot:Blue")["next"] == "elsewhere"
    assert blue.look()["prompt"]["kind"] == "action"
    assert any("guards" in text for text in red.log())


def test_a_seat_types_real_dice_while_the_other_has_them_rolled(online):
    _, blue, red = online.gather(["Blue", "Red"])
    blue.tell("seats", real_dice=True)
    assert blue.answer("shoot:Red")["prompt"]["dice"] == {"count": 1, "sides": 6}
    online.restart()
    assert "no face 7" in blue.send("answers", answers=[[7]]).text
    blue.answer({"do": "faces", "faces": [5]})
    red.answer("shoot:Blue")
    assert (red.log()[0], len(red.log())) == ("Blue hits Red for 5.", 2)


@pytest.mark.parametrize("last_word", ["ready", "bot"])
def test_real_dice_chosen_in_the_lobby_make_the_opening_roll(online, last_word):
    table = online.begin("mechastellar/intro", players={"Blue": "guest", "Red": "guest"})
    blue, red = online.invite(table, "Blue"), online.invite(table, "Red")
    blue.tell("seats", real_dice=True)
    blue.tell("lobby", ready=True)
    red.tell("lobby", ready=True) if last_word == "ready" else red.tell("seats", player="rookie")
    online.restart()
    assert blue.look()["prompt"]["dice"] == {"count": 1, "sides": 10}
    blue.answer({"do": "faces", "faces": [10]})
    assert "Blue 10" in next(line for line in blue.log() if line.startswith("Roll-off"))


def test_talk_stays_text_and_team_talk_stays_in_the_team(online):
    table, blue, green, red, _ = online.gather(PAIRS, "showdown/pairs")
    watcher = online.invite(table, "")
    blue.tell("talk", text="<script>'; DROP TABLE talk; --")
    blue.tell("talk", text="Go left", team_only=True)
    watcher.tell("talk", text="Who starts?", dice="2D6 + 1")
    online.restart()

    def heard(seat):
        return seat.get("talk", seat=seat.screen["seat"] or "").json()

    assert [said["text"] for said in heard(green)][:2] == [
        "<script>'; DROP TABLE talk; --",
        "Go left",
    ]
    assert heard(red) == heard(watcher) == [heard(green)[0], heard(green)[2]]
    pool = heard(red)[1]["pool"]
    assert pool["label"] == f"2d6+1 = {sum(die['face'] for die in pool['dice']) + 1}"


def test_a_teams_ping_reaches_only_that_team(online):
    _, blue, _, red, _ = online.gather(PAIRS, "showdown/pairs")
    with red.socket() as socket:
        socket.send_text(red.key)
        socket.receive_json()
        blue.tell("pings", spot=[1, 2], team_only=True)
        blue.tell("pings", spot=[3, 4])
        assert socket.receive_json() == {"kind": "ping", "version": 0, "by": "Blue", "spot": [3, 4]}


def test_a_quiet_table_still_shows_that_it_is_connected(online, monkeypatch):
    monkeypatch.setattr("mechtable.server.routes.socket.SECONDS_OF_SILENCE", 0.01)
    _, _, _, red, _ = online.gather(PAIRS, "showdown/pairs")
    with red.socket() as socket:
        socket.send_text(red.key)
        assert [socket.receive_json()["kind"] for _ in range(3)] == ["changed", "quiet", "quiet"]


def test_undo_across_anothers_choice_needs_their_consent(online):
    table = online.begin("mechasquad/intro", options={"pilots": 2}, players={"Pilot 2": "guest"})
    one, two = online.sit(table), online.invite(table, "Pilot 2")
    for pilot in (one, two):
        pilot.tell("lobby", ready=True)
    one.answer("box:0", "box:1")
    two.answer("box:4")
    assert (one.look()["can_undo"], one.screen["can_ask_to_undo"]) == (False, True)
    for agree, lines in ((False, 3), (True, 1)):
        assert one.overrule("undo-choice")["room"]["proposal"]["waiting_for"] == ["Pilot 2"]
        one.do("votes", agree=True)
        assert len(two.log()) == 3
        two.do("votes", agree=agree)
        assert (len(one.log()), one.screen["room"]["proposal"]) == (lines, None)


def test_in_mid_game_a_guest_exports_only_their_own_replay(online, tmp_path):
    table, blue, red = online.gather(["Blue", "Red"])
    blue.answer("draw")
    file = tmp_path / "replay.json"
    file.write_bytes(red.get("save").content)
    assert [line.text for line in Save.read(file).log()] == ["Blue draws a card."]
    with pytest.raises(mechtable.MechtableError, match="one seat's replay"):
        mechtable.load(file)
    copy = online.create("imports", content=online.sit(table).get("save").content)
    assert online.sit(copy["id"]).log() == blue.log()


def test_a_damaged_import_is_refused_and_adds_nothing(host):
    reply = host.web.post("/api/imports", content=b'{"format": "mechtable save", "version": 1}')
    assert (reply.status_code, "damaged" in reply.text) == (400, True)
    assert host.web.get("/api/tables").json() == []


def test_a_replay_has_each_view_and_play_goes_on_from_any_step(host):
    table = host.begin(players={"Red": "person"})
    blue, views = host.sit(table, "Blue"), []
    for answer in ("aim", "aim", "draw"):
        views.append(blue.answer(answer)["view"])
    blue.do("commands", command={"do": "concede"})
    replay = blue.get("replay").json()
    view = replay["start"]
    for step, expected in zip(replay["steps"], views, strict=False):
        assert (view := patched(view, step["patch"])) == expected
    fork = host.sit(host.create(f"tables/{table}/branches", json={"step": 1})["id"])
    assert (fork.log(), fork.screen["next"]) == (["Blue aims."], "answer")
    assert "step 0 to step 3" in blue.post("branches", step=4).text
