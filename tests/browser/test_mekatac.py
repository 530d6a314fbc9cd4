"""Meka Tac on the board."""

from playwright.sync_api import expect


def best_attack(prompt):
    """The volley or shot at the top of the first enemy's list, if there is one."""
    attacks = [it["id"] for it in prompt["options"] if it["id"].startswith(("volley", "attack"))]
    return attacks[0] if attacks else None


def advance(table, inches):
    """Clicks a spot straight ahead of the active mech, which faces north or south."""
    token = table.tokens[table.prompt["token"]]
    x, y = token["spot"]
    table.click_spot((x, y - inches if token["facing"] == 0 else y + inches))


def test_the_intro_is_played_to_its_end_on_the_board(table):
    table.start("mekatac/intro", seed=3)
    table.play_until("action")
    advance(table, 2.5)
    expect(table.page.locator(".table")).to_contain_text(" MP")
    table.confirm()
    expect(table.log).to_contain_text("walks 2.5 in")

    attacks = cards = 0
    while table.state != "over":
        prompt = table.prompt
        if prompt["kind"] == "action" and (attack := best_attack(prompt)):
            table.choose(attack)
            attacks += 1
        elif prompt["kind"] == "card":
            table.choose(next(it["id"] for it in prompt["options"] if it["card"]))
            cards += 1
        else:
            table.take_default()
    table.expect_ending()
    assert attacks > 0
    assert cards > 0


def test_hot_seat_shows_each_player_only_their_own_hand(phone):
    phone.start("mekatac/intro", seed=3, players={"Blue": "person", "Red": "person"})
    cards, hands = phone.page.locator("[data-card]"), {}
    while len(hands) < 2:
        while phone.state == "handover":
            expect(cards).to_have_count(0)
            phone.take_seat()
        sides = {side["team"]: side for side in phone.screen["view"]["sides"]}
        own = sides.pop(phone.screen["seat"])
        expect(cards.locator("b")).to_have_text([card["name"] for card in own["cards"]])
        assert [(other["cards"], other["unseen_cards"]) for other in sides.values()] == [([], 2)]
        hands[own["team"]] = own["cards"]
        phone.take_default()
    assert [len(hand) for hand in hands.values()] == [2, 2]
