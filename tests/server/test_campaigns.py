"""A campaign at a shared table: commands side by side, and a seat that comes late."""

from tests.games.metallurgent.depot import BOSS, MATE, ME, as_upload, json_of


def rig(seat, place):
    stations = seat.look()["view"]["own"]["depot"]["members"][place]["rig"]["stations"]
    return [piece["name"] for piece in stations[0]["gear"]]


def test_players_refit_from_stale_screens_and_a_late_joiner_keeps_their_link(online):
    plan = as_upload(json_of(stores=[{"weapon": "rockets"}, {"equipment": "radiator"}]))
    table, first, second, boss = online.gather([ME, MATE, BOSS], plan)
    rockets, radiator = (it["id"] for it in first.screen["view"]["own"]["depot"]["stores"])
    second.do("commands", command={"do": "fit", "piece": rockets, "slot": "core"})
    taken = first.send("commands", command={"do": "fit", "piece": rockets, "slot": "core"})
    assert (taken.status_code, "must be taken off" in taken.text) == (400, True)
    first.do("commands", command={"do": "fit", "piece": radiator, "slot": "core"})
    assert (rig(boss, 0), rig(boss, 1)) == (["Radiator"], ["Rocket Tube"])
    assert first.screen["view"]["own"]["depot"]["desk"] is None

    boss.do("commands", command={"do": "admit"})
    late = online.invite(table, "Pilot 3")
    online.restart()
    assert late.get("replay").json()["teams"][0]["seats"] == [ME, MATE, "Pilot 3"]
    for seat in late, first, boss, second:
        seat.do("commands", command={"do": "ready"})
    assert late.look()["view"]["clock"] == "Deployment"


def test_a_rewind_to_before_a_late_joiner_takes_their_seat_away(host):
    table = host.begin(as_upload(json_of()), players={BOSS: "person"}, game_master="host")
    boss = host.sit(table, BOSS)
    assert "Pilot 3" in boss.do("commands", command={"do": "admit"})["table"]["players"]
    boss.overrule("rewind", step=0)
    host.restart()
    assert list(boss.look()["table"]["players"]) == [ME, MATE, BOSS]
