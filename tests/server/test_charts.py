import pytest

from tests.server.test_library import call, keep

SPOT = {"circle": {"centre": [9, 9], "radius": 2}}
BARE = {"name": "Bare", "width": 36, "height": 36}


def draw(host, game, scenario, status=200, **change):
    return call(host, "POST", f"games/{game}/charts", {"scenario": scenario, **change}, status)


def test_your_own_map_and_terrain_can_be_drawn_on_and_with(host):
    before = draw(host, "mekatac", {}, recipe={"seed": 4, "theme": "river"})["scenario"]
    tar = keep(host, "library/mekatac/terrain", {"name": "Tar", "look": "water", "extra": 4})["id"]
    keep(host, "library/mekatac/terrain", {"name": "Unfinished"})
    pit = keep(host, "library/mekatac/maps", BARE)["id"]

    drawing = draw(host, "mekatac", {"map": pit})
    assert drawing["palette"]["brushes"][-1]["name"] == "Tar"
    chart = drawing["chart"] | {"pieces": [{"brush": tar, "shape": SPOT}]}
    drawn = draw(host, "mekatac", {"map": pit}, chart=chart)["scenario"]["map"]
    assert (drawn["width"], drawn["terrain"]) == (36, [{"kind": tar, "shape": SPOT}])
    assert draw(host, "mekatac", {}, recipe={"seed": 4, "theme": "river"})["scenario"] == before


def test_a_map_that_cannot_be_played_on_is_drawn_with_its_fault(host):
    wall = {"brush": "wall", "shape": {"circle": {"centre": [18, 18], "radius": 1}}}
    drawing = draw(host, "mechastellar", {}, chart=BARE | {"pieces": [wall]})
    assert len(drawing["chart"]["pieces"]) == 1
    assert "centre Control Point" in drawing["fault"]


@pytest.mark.parametrize(
    ("game", "scenario", "change", "cause"),
    [
        ("mechasquad", {}, {}, "without a map"),
        ("robotech", {"map": "nowhere"}, {}, "nowhere"),
        ("robotech", {"map": 5}, {}, "The map"),
        ("robotech", {}, {"recipe": {"seed": 1, "theme": "river"}}, "landscape"),
        (
            "robotech",
            {},
            {"chart": BARE | {"pieces": [{"brush": "woods", "shape": SPOT}] * 61}},
            "60",
        ),
        ("mekatac", {}, {"chart": BARE | {"pieces": [{"brush": "jam", "shape": SPOT}]}}, "jam"),
        (
            "mekatac",
            {},
            {"chart": BARE | {"pieces": [{"brush": "road", "shape": {}}]}},
            "too small",
        ),
        ("metallurgent", {}, {"chart": BARE | {"width": 10**9}}, "6 to 60"),
        ("metallurgent", {"sides": [3]}, {}, "sides"),
        ("metallurgent", {"sides": [{"hiding": {"1": [[99, 0]]}}]}, {}, "59"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(host, game, scenario, change, cause):
    assert cause in draw(host, game, scenario, 400, **change)["detail"]
