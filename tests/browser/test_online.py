"""Two browsers at one table."""

import re
import socket

from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, PHONE, open_table, serving

SHORT_GAME = """\
game: mechasquad
title: A short one
options: {pilots: 2}
stage: {like: stage-1, track: [{state: normal, boxes: [7]}]}
"""
_NOTICES = """
window.notices = [];
window.Notification = class {
    static requestPermission = async () => "granted";
    constructor(title) { notices.push(title); }
};
"""


def link_for(host, name):
    host.button(f"Make a link for {name}").click()
    return host.page.get_by_label(f"Link for {name}", exact=True).input_value()


def join(guest, link):
    guest.page.goto(link)
    guest.button("I am ready").click()


def begin(host, guest):
    """Starts an intro from its lobby. Each of them gets the briefing."""
    host.button("I am ready").click()
    for each in (host, guest):
        each.button("Begin").click()


def whose_move(*tables):
    """Once every page shows the same moment of the game."""
    latest = max(int(each.page.locator(".table").get_attribute("data-revision")) for each in tables)
    for each in tables:
        expect(each.page.locator(".table:not([data-state=busy])")).to_have_attribute(
            "data-revision", str(latest)
        )
        each.wait(for_change=False)
    return next((each for each in tables if each.state == "answer"), None)


def test_two_browsers_finish_a_game_across_a_restart_in_mid_turn(browser, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    address = f"http://127.0.0.1:{port}/"
    (tmp_path / "short.yaml").write_text(SHORT_GAME)
    with (
        open_table(browser, address, **DESKTOP) as host,
        open_table(browser, address, **PHONE) as guest,
    ):
        with serving(tmp_path, port=port):
            host.page.goto("#/new/mechasquad")
            host.page.get_by_label("From a file").set_input_files(tmp_path / "short.yaml")
            host.page.locator('[name="player-Pilot 2"]').select_option("guest")
            host.button("Start the game").click()
            join(guest, link_for(host, "Pilot 2"))
            expect(host.page.locator('[data-seat-row="Pilot 2"]')).to_contain_text("here · ready")
            host.audit()
            host.button("I am ready").click()
            while (mover := whose_move(host, guest)) is host or mover.prompt["kind"] != "fate":
                mover.take_default()
            expect(guest.page).to_have_title(re.compile("Your move"))
            expect(host.page).to_have_title(re.compile("Pilot 2’s move"))
            guest.take_default()
            before = guest.screen["view"]
        expect(guest.page.get_by_text("Reconnecting")).to_be_visible()
        with serving(tmp_path, port=port):
            for each in (host, guest):
                expect(each.page.get_by_text("Reconnecting")).to_be_hidden()
                each.errors[:] = [error for error in each.errors if "REFUSED" not in error]
            guest.page.context.set_offline(True)
            expect(guest.page.get_by_text("Reconnecting")).to_be_visible()
            guest.page.context.set_offline(False)
            expect(guest.page.get_by_text("Reconnecting")).to_be_hidden()
            guest.errors[:] = [error for error in guest.errors if "DISCONNECTED" not in error]
            assert whose_move(host, guest).screen["view"] == before
            while mover := whose_move(host, guest):
                mover.take_default()
            assert (
                host.expect_ending().inner_text().split()[0] in guest.expect_ending().inner_text()
            )
            for each in (host, guest):
                each.page.goto("about:blank")


def test_a_connection_that_falls_silent_is_reported_and_made_again(table):
    sockets = []
    table.page.clock.install()
    table.page.route_web_socket("**/live", lambda socket: sockets.append(socket))
    table.start("mekatac/intro", players={"Red": "guest"})
    link_for(table, "Red")
    expect(table.page.get_by_text("Revoke")).to_be_visible()
    lost = table.page.get_by_text("Reconnecting")
    expect(lost).to_be_hidden()
    table.page.clock.fast_forward(30_000)
    expect(lost).to_be_visible()
    assert len(sockets) == 2
    sockets[-1].send('{"kind": "quiet"}')
    expect(lost).to_be_hidden()


def test_talk_a_ping_and_a_ruling_by_consent(table, phone):
    table.start("mechastellar/intro", players={"Red": "guest"})
    link = link_for(table, "Red")
    join(phone, link)
    begin(table, phone)
    table.page.get_by_role("button", name="People").click()
    table.page.get_by_placeholder("Say something").fill("<b>Good luck</b>")
    table.button("Send").click()
    phone.page.get_by_role("button", name="People").tap()
    expect(phone.page.get_by_text("<b>Good luck</b>")).to_be_visible()

    whose_move(table, phone)
    table.button("Look here").click()
    table.click_spot((10, 10))
    expect(phone.page.locator(".ping")).to_have_text("Blue")

    table.button("Menu").click()
    table.button("Overrule something").click()
    table.page.get_by_text("Rewind to just before").click()
    table.page.locator(".overrule .option").first.click()
    phone.button("Agree").tap()
    table.page.get_by_role("button", name="Log").click()
    expect(table.log).to_contain_text("The players agree: go back to just before “")


def test_real_dice_then_the_replay_and_playing_on_from_it(table):
    table.start("mechasquad/intro")
    table.page.get_by_role("button", name="People").click()
    table.page.get_by_label("I roll real dice").click()
    expect(table.page.get_by_label("I roll real dice")).to_be_checked()
    table.page.locator('[data-option="box:4"]').click()
    table.wait()
    table.page.get_by_label("The faces, in order").fill("64 13 2")
    table.button("Use these (5 of 5)").click()
    table.wait()
    assert table.screen["view"]["own"]["turn"]["rolled"]["red"] == [6, 4]

    first = table.page.url
    table.button("Menu").click()
    table.page.get_by_role("link", name="Replay").click()
    expect(table.page.locator(".sq-grid .crossed")).to_have_count(0)
    table.button("Step on").click()
    expect(table.page.locator(".sq-grid .crossed")).to_have_count(1)
    table.audit()
    table.button("Step back").click()
    table.button("Play on from here").click()
    table.wait(for_change=False)
    assert (table.prompt["kind"], table.page.url == first) == ("free-box", False)


def test_a_player_who_looks_away_is_notified_and_one_who_comes_back_gets_a_recap(table, phone):
    phone.page.add_init_script(_NOTICES)
    table.start("mechasquad/intro", options={"pilots": 2}, players={"Pilot 2": "guest"})
    link = link_for(table, "Pilot 2")
    join(phone, link)
    begin(table, phone)
    phone.page.get_by_role("button", name="People").tap()
    phone.page.get_by_label("Tell me when it is my move").check()
    assert whose_move(table, phone) is table
    phone.page.evaluate("() => Object.defineProperty(document, 'hidden', {value: true})")
    while whose_move(table, phone) is table:
        table.take_default()
    phone.page.wait_for_function("() => notices.includes('Your move')")

    while whose_move(table, phone) is phone:
        phone.take_default()
    phone.page.goto("about:blank")
    while table.state == "answer":
        table.take_default()
    # On a slow phone, the table is looked at again before the game's code has arrived.
    held = []
    phone.page.route("**/assets/mechasquad-*.js", lambda request: held.append(request), times=1)
    with phone.page.expect_response(lambda reply: "since=" in reply.url):
        phone.page.goto(link)
    held[0].continue_()
    recap = phone.page.get_by_role("dialog", name="Since your last move")
    expect(recap).to_contain_text("Turn 2: Vesper")
    phone.button("To the table").tap()
    expect(recap).to_be_hidden()

    phone.page.goto("about:blank")
    table.button("Let the bot play Pilot 2").click()
    table.wait()
    phone.page.goto(link)
    expect(recap).to_be_visible()
    phone.button("To the table").tap()
    phone.button("Take Pilot 2 back from the bot").tap()
    expect(phone.button("Take Pilot 2 back from the bot")).to_be_hidden()


def test_behind_a_public_address_only_the_host_key_starts_games(browser, tmp_path):
    flags = ["--public-url=https://table.example/"]
    with serving(tmp_path, flags=flags) as address, open_table(browser, address, **DESKTOP) as host:
        plan = {"scenario": "mekatac/intro"}
        assert host.page.request.post("api/tables", data=plan).status == 401
        host.page.goto(f"#/host/{(tmp_path / 'host.key').read_text().strip()}")
        host.page.wait_for_function("() => !location.hash.includes('host')")
        host.page.goto("#/new/mekatac")
        host.page.locator('[name="player-Red"]').select_option("guest")
        host.button("Start the game").click()
        link = link_for(host, "Red")
        assert link.startswith("https://table.example/#/table/")
        host.page.goto("about:blank")
        with open_table(browser, address, **PHONE) as guest:
            guest.page.goto(link.removeprefix("https://table.example/"))
            expect(guest.button("I am ready")).to_be_visible()
            guest.page.goto("#/")
            guest.page.get_by_role("link", name=re.compile("Back to .*, as Red")).tap()
            expect(guest.button("I am ready")).to_be_visible()


def test_set_up_and_the_lobby_say_whose_anvil_is_whose_and_where_a_link_opens(phone):
    page = phone.page
    page.goto("#/new/metallurgent")
    blue = page.get_by_role("region", name="Blue")
    blue.get_by_label("Force", exact=True).select_option("pair")
    blue.get_by_text("Share this side").tap()
    blue.get_by_label("Seats").select_option("2")
    blue.get_by_label("Blue 2 Needle").select_option("guest")
    phone.button("Start the game").tap()
    expect(page.locator('[data-seat-row="Blue"]')).to_contain_text("Journeyman")
    expect(page.locator('[data-seat-row="Blue 2"]')).to_contain_text("Needle")
    expect(page.get_by_label("Your seat, Blue").locator(".portrait")).to_have_count(1)
    link_for(phone, "Blue 2")
    expect(page.get_by_text("opens only on this machine")).to_be_in_viewport(ratio=1)


def test_the_game_masters_switch_is_in_sight_as_set_up_opens(table):
    table.page.goto("#/new/metallurgent")
    expect(table.page.get_by_role("region", name="Blue")).to_be_visible()
    expect(table.page.get_by_label("I am the game master")).to_be_in_viewport()


def test_a_watcher_sees_a_free_roll_but_no_team_talk_until_the_link_is_revoked(table, phone):
    table.start("mechastellar/intro", players={"Blue 2": "guest"}, sharing={0: 2})
    table.page.locator('[data-seat-row="Blue 2"] select').select_option("veteran")
    phone.page.goto(link_for(table, "watchers"))
    table.button("I am ready").click()
    table.button("Begin").click()
    table.page.get_by_role("button", name="People").click()
    phone.page.get_by_role("button", name="People").tap()
    said, heard = (each.page.get_by_role("form", name="Talk") for each in (table, phone))

    table.button("Team only").click()
    said.get_by_placeholder("Say something").fill("Flank left")
    table.button("Send").click()
    expect(said).to_contain_text("(team) Flank left")
    table.button("Team only").click()
    said.get_by_placeholder("Say something").fill("For the bridge")
    said.get_by_label("Dice to roll").fill("3d6")
    table.button("Roll").click()
    expect(heard.locator("li", has_text="For the bridge").locator(".die")).to_have_count(3)
    expect(heard).not_to_contain_text("Flank left")

    table.button("Revoke the link for watchers").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("link")
    said.get_by_placeholder("Say something").fill("Alone now")
    table.button("Send").click()
    expect(said).to_contain_text("Alone now")
    expect(heard).not_to_contain_text("Alone now")
    phone.errors[:] = [error for error in phone.errors if "status of 401" not in error]
