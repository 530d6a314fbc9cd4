from concurrent.futures import ThreadPoolExecutor

import pytest

import mechtable
from mechtable.server.messages.tables import Plan
from mechtable.server.plans import find_planned

HOT_SEAT = {"Blue": "person", "Red": "person"}


def test_a_game_against_the_bot_reaches_an_ending_that_adds_up(host):
    blue, shown = host.sit(host.begin()), []
    while blue.screen["next"] != "over":
        screen = blue.do("advance") if blue.screen["next"] == "bot" else blue.answer("shoot:Red")
        shown += [line["text"] for frame in screen["frames"] for line in frame["lines"]]
    assert shown == blue.log()
    ending = blue.screen["ending"]
    units = {unit["id"]: unit for unit in ending["units"]}
    loser = "Red" if ending["winners"] == ["Blue"] else "Blue"
    assert units[loser]["taken"] == units[ending["winners"][0]]["dealt"] >= 12
    shots = sum("hits" in text for text in shown)
    assert sum(luck["expected"] for luck in ending["luck"]) == 3.5 * shots
    assert host.web.get("/api/tables").json()[0]["outcome"] == ending["reason"]


def test_a_restart_in_mid_step_loses_nothing(host):
    table = host.begin(players=HOT_SEAT)
    host.sit(table).answer("draw")
    host.sit(table).answer("shoot:Blue")
    before = host.sit(table).screen
    host.restart()
    assert host.sit(table).screen == before
    assert before["prompt"]["kind"] == "guard"


def test_an_undone_choice_stays_undone_after_a_restart(host):
    blue = host.sit(host.begin())
    blue.answer("aim", "aim")
    blue.do("undo")
    blue.answer("draw")
    host.restart()
    assert [text.split()[1] for text in blue.log()] == ["aims.", "draws"]


def test_a_repeated_answer_is_refused_harmlessly(host):
    table = host.begin()
    first, second = host.sit(table), host.sit(table)
    first.answer("aim")
    assert second.send("answers", answers=["aim"]).status_code == 409
    assert first.log() == ["Blue aims."]


def test_a_refused_draft_leaves_nothing_behind(host):
    blue = host.sit(host.begin())
    reply = blue.send("answers", answers=["aim", "dance"])
    assert (reply.status_code, blue.log()) == (400, [])
    assert "no option 'dance'" in reply.json()["detail"]


def test_a_preview_shows_the_last_answer_of_a_draft_or_why_not(host):
    blue = host.sit(host.begin())
    judged = blue.send("previews", answers=["aim", "shoot:Red"]).json()
    assert judged["preview"]["summary"] == "4.5 damage"
    assert "cannot be known" in blue.send("previews", answers=["draw", "aim"]).json()["refusal"]
    assert blue.log() == []


def test_nobody_answers_or_looks_for_another_seat(host):
    table = host.begin(players=HOT_SEAT)
    assert "for Blue" in host.sit(table, "Red").send("answers", answers=["aim"]).json()["detail"]
    assert host.web.get(f"/api/tables/{host.begin()}?seat=Red").status_code == 403


def test_a_standing_order_answers_and_is_kept(host):
    table = host.begin(players=HOT_SEAT)
    blue = host.sit(table, "Blue")
    blue.do("orders", orders={"guard": "never"})
    blue.answer("draw")
    host.restart()
    host.sit(table, "Red").answer("shoot:Blue")
    assert blue.look()["prompt"]["kind"] == "action"


def test_a_downloaded_save_opens_in_python(host, tmp_path):
    blue = host.sit(host.begin())
    blue.answer("aim")
    (tmp_path / "save.json").write_bytes(host.web.get(f"{blue.path}/save").content)
    assert [line.text for line in mechtable.load(tmp_path / "save.json").log()] == ["Blue aims."]


def test_conceding_ends_the_game_and_deleting_removes_it(host):
    blue = host.sit(host.begin())
    assert blue.do("commands", command={"do": "concede"})["ending"]["winners"] == ["Red"]
    assert host.web.delete(blue.path).status_code == 204
    assert host.web.get(blue.path).status_code == 404


def test_a_rule_that_raises_pauses_its_own_table_as_it_was_stored(host, monkeypatch):
    from mechtable.games.showdown import rules

    blue, other = host.sit(host.begin()), host.sit(host.begin())
    blue.answer("aim")
    with monkeypatch.context() as broken:
        broken.setattr(rules, "damage", None)
        assert blue.send("answers", answers=["shoot:Red"]).status_code == 500
    assert blue.log() == ["Blue aims."]
    assert (blue.screen["next"], other.answer("aim")["next"]) == ("paused", "answer")
    assert "download its save" in blue.screen["room"]["fault"]
    assert "Blue aims." in blue.get("save").text
    blue.do("resume")
    blue.answer("shoot:Red")


def test_a_request_that_may_have_to_wait_stays_off_the_event_loop(host):
    blue, hall = host.sit(table := host.begin()), host.web.app.state.hall

    def is_at_hand():
        with hall.at_hand(table) as answer:
            return answer

    with ThreadPoolExecutor() as elsewhere:
        assert elsewhere.submit(is_at_hand).result()
        with hall.open(table):
            assert not elsewhere.submit(is_at_hand).result()
    blue.do("orders", orders={"guard": "bot"})
    assert not is_at_hand()


def test_idle_tables_leave_memory_and_come_back(host, monkeypatch):
    blue = host.sit(host.begin())
    blue.answer("aim")
    hall = host.web.app.state.hall
    monkeypatch.setattr("mechtable.server.hall.IDLE_SECONDS", -1)
    hall.clear_idle_tables()
    assert not hall._sittings
    assert blue.do("undo")["log"] == []


@pytest.mark.parametrize(
    ("plan", "why"),
    [
        ({"scenario": "showdown/nowhere"}, "no scenario"),
        ({"scenario": __file__}, "no scenario"),
        ({"scenario": "showdown/intro", "players": {"Pink": "person"}}, "no seat 'Pink'"),
        ({"scenario": "showdown/intro", "players": {"Red": "genius"}}, "no player 'genius'"),
        ({"scenario": "showdown/intro", "options": {"hull": 1000}}, "hull"),
        ({"scenario": 3}, "scenario"),
    ],
)
def test_a_bad_plan_gets_one_sentence(host, plan, why):
    reply = host.web.post("/api/tables", json=plan)
    assert reply.status_code in (400, 422)
    assert why in reply.json()["detail"]
    assert host.web.get("/api/tables").json() == []


def test_a_hint_is_the_veterans_choice_and_changes_nothing(host):
    blue = host.sit(host.begin())
    blue.answer("aim", "aim")
    hinted = blue.send("hints").json()["option"]
    assert (hinted["id"], hinted["preview"]["summary"]) == ("shoot:Red", "5.5 damage")
    assert blue.send("hints").json()["reason"].startswith(("Expect 5.5 damage.", "It rates best"))
    assert "playouts" in blue.send("hints", deeply=True).json()["reason"]
    assert len(blue.log()) == 2


def test_a_review_waits_for_the_end_and_blames_the_dice_only_for_rolls(host):
    blue = host.sit(host.begin(players={"Red": "person"}), "Blue")
    assert "once it is over" in blue.get("review").text
    blue = host.sit(host.begin(), "Blue")
    while blue.screen["next"] != "over":
        blue.do("advance") if blue.screen["next"] == "bot" else blue.answer("shoot:Red")
    review = blue.get("review").json()
    moments, won = review["moments"], "Blue" in blue.screen["ending"]["winners"]
    assert (review["team"], moments[-1]["chances"]) == ("Blue", float(won))
    assert review["start"] + sum(it["change"] for it in moments) == pytest.approx(
        int(won), abs=0.01
    )
    assert any(it["luck"] for it in moments)
    assert 1 <= sum(it["is_turning_point"] for it in moments) <= 3


def test_a_turning_point_in_the_enemys_move_leads_back_to_ones_own(host):
    blue = host.sit(host.begin(), "Blue")
    while blue.screen["next"] != "over":
        blue.do("advance") if blue.screen["next"] == "bot" else blue.answer("shoot:Red")
    turns = [it for it in blue.get("review").json()["moments"] if it["is_turning_point"]]
    # Blue shoots in steps 1 and 5. In between Red aims twice, and shoots in step 4.
    assert {it["step"]: it["last_move"] for it in turns} == {1: None, 4: 1, 5: None}


@pytest.mark.parametrize(
    ("changes", "first"),
    [
        ({}, "How to win"),
        ({"options": {"turns": 5}}, "How to win"),
        ({"options": {"turns": 3}}, "This game is changed"),
        ({"forces": {1: "garrison"}}, "This game is changed"),
    ],
)
def test_a_briefing_owns_up_to_other_forces_or_rules(changes, first):
    found = find_planned(Plan(scenario="mekatac/intro", **changes))
    assert found.scenario.guide[0].title == first


def test_a_game_played_on_is_told_from_its_parent_by_its_title(host):
    blue = host.sit(host.begin(), "Blue")
    table = blue.answer("aim")["table"]
    title = f"{table['title']}, played on from round 1"
    for _ in range(2):
        table = host.create(f"tables/{table['id']}/branches", json={"step": 1})
        assert table["title"] == title
