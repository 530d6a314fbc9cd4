"""MechaStellar's Elites and warships, played on the board."""

from math import dist

from playwright.sync_api import expect

BOTH_PEOPLE = {"Blue": "person", "Red": "person"}
DUELLING = {"aim", "guard", "reroll", "counter", "battle-damage"}


def ids(table, start=""):
    return [it["id"] for it in table.prompt["options"] if it["id"].startswith(start)]


def close_and_attack(table):
    me = table.tokens[table.prompt["token"]]
    enemies = [it["spot"] for it in table.tokens.values() if it["team"] != me["team"]]

    def range_after(move):
        spot = [float(it) for it in move.removeprefix("move:").split(",")]
        return min(dist(spot, enemy) for enemy in enemies)

    if attacks := ids(table, "attack:0"):
        table.choose(attacks[0])
    elif moves := ids(table, "move:"):
        table.choose(min(moves, key=range_after))
    else:
        table.take_default()


def answer_as_a_duellist(table):
    """Returns what was tried."""
    kind, tools = table.prompt["kind"], table.prompt["offer"]["tools"]
    if kind == "action":
        close_and_attack(table)
    elif kind == "resist" and "reroll" in ids(table) and not tools[0]["locked_dice"]:
        dice = tools[0]["pool"]["dice"]
        table.pick_die(min(range(len(dice)), key=lambda place: dice[place]["face"]))
        table.confirm()
        return "reroll"
    elif kind in DUELLING:
        table.choose(ids(table)[1])
    elif kind == "press" and "focus" in ids(table):
        table.choose("focus")
    else:
        table.take_default()
    return kind


def test_an_elite_duel(table):
    table.start("mechastellar/duel", seed=1, players=BOTH_PEOPLE, options={"called_shots": False})
    table.play_until("challenge")
    table.choose(ids(table)[1])
    table.choose(ids(table)[0])
    expect(table.log).to_contain_text("challenges")

    tried = set()
    while not tried >= DUELLING:
        assert table.state != "over", f"The duel ended without {DUELLING - tried}."
        tried.add(answer_as_a_duellist(table))

    for words in ("Bullseye", "Dodge", "spends 1 Boost to reroll", "Counters", "Battle Damage"):
        expect(table.log).to_contain_text(words)
    assert any(
        die["rerolled"]
        for line in table.screen["log"]
        for it in line["pools"]
        for die in it["dice"]
    )


def test_a_warship_launches_a_passenger_by_catapult(table):
    table.start("mechastellar/fleet", deploy_for_me=False)
    table.click_spot((30, 40))
    table.confirm()
    table.choose("aboard:a1")
    table.play_until("launch")
    assert "a2" not in table.tokens

    table.click_spot((30, 29))
    table.confirm()

    assert dist(table.tokens["a2"]["spot"], (30, 29)) < 0.2
    expect(table.log).to_contain_text("Paladin launches from Meridian.")
    table.play_until("activate")
    assert "a2" in ids(table)
