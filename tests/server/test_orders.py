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
