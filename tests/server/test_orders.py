from tests.support.hosting import take_default


def test_one_unit_may_have_a_standing_order_of_its_own(host):
    table = host.begin("metallurgent/intro", players={"Blue": "veteran", "Red": "person"})
    red = host.sit(table, "Red")

    def policies():
        return {it["id"]: it["policy"] for it in red.look()["orders"] if "react" in it["id"]}

    red.do("orders", orders={"deployment": "bot", "react": "never", "react/b1": "ask"})
    assert policies() == {"react": "never", "react/b1": "ask"}
    while (red.screen["prompt"] or {}).get("kind") != "react":
        assert red.screen["next"] != "over"
        prompt = red.screen["prompt"]
        red.answer(prompt["default"]) if prompt else red.do("advance")
    assert red.screen["prompt"]["token"] == "b1"
    refused = red.send("orders", orders={"react/a1": "ask"})
    assert (refused.status_code, "no unit of Red 'a1'" in refused.text) == (400, True)
    assert red.do("orders", orders={"react/b1": ""})["prompt"] is None
    assert policies() == {"react": "never", "react/b1": ""}


def test_a_units_own_order_ends_with_its_sortie_unless_the_unit_flies_on(host):
    players = {"Pilot 1": "person", "Coordinator": "person"}
    table = host.begin("metallurgent/cold-shut", players=players, options={"pilots": 1})
    seats = pilot, coordinator = [host.sit(table, seat) for seat in players]

    def play_until(kind):
        while kind not in [(it.look()["prompt"] or {}).get("kind") for it in seats]:
            take_default(seats)

    def own_orders(seat):
        return {it["id"]: it["policy"] for it in seat.look()["orders"] if "/" in it["id"]}

    play_until("charge")
    pilot.do("orders", orders={"react/m1": "never"})
    coordinator.look()
    coordinator.do("orders", orders={"react/b1": "never"})
    assert own_orders(coordinator) == {"react/b1": "never"}
    coordinator.do("commands", command={"do": "give-up"})
    play_until("planning")
    play_until("charge")
    assert (own_orders(pilot), own_orders(coordinator)) == ({"react/m1": "never"}, {})
