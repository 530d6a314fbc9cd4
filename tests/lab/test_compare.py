import pytest

import mechtable
from mechtable.lab.asking import Terms, simulation
from mechtable.lab.changes import changed, figures_of, version_of
from mechtable.lab.playing import Bout
from mechtable.lab.showing.text import as_text
from mechtable.scenarios import find_scenario


def compare(*others, **asked):
    usual = {"bots": "random,veteran", "games": 60, "seed": 1, "jobs": 1}
    return mechtable.compare("showdown/intro", *others, **usual | asked)


def version(scenario):
    return version_of(find_scenario(scenario), scenario, {})


def test_a_sweep_calls_what_differs_and_only_that(showdown):
    report = compare(sweep={"hull": [12, 99]})
    base, same, longer = report["versions"]
    assert (report["games"], base["differences"]) == (180, None)
    assert {(it["value"], it["clear"]) for it in same["differences"].values()} == {(0, False)}
    assert same["differences"]["win_rate"]["high"] > 0
    for key in ("draw_rate", "rounds"):
        gap = longer["differences"][key]
        assert gap["clear"]
        assert gap["value"] == pytest.approx(longer[key]["value"] - base[key]["value"])
    assert "With hull = 12, the change in Blue's wins is too small to call" in as_text(report)
    assert "With hull = 99, Blue's wins fall by" in as_text(report)


def test_a_version_is_the_simulation_of_its_scenario_on_the_same_seeds(showdown):
    pairs = compare("showdown/pairs", games=9)["versions"][1]
    alone = mechtable.simulate(
        "showdown/pairs", bots="random,veteran", games=9, seed=1, swap=True, jobs=1
    )
    assert [pairs[it] for it in ("wins_by_seat", "units")] == [
        alone["wins_by_seat"],
        alone["units"],
    ]


def test_nothing_to_compare_is_refused(showdown):
    with pytest.raises(mechtable.MechtableError, match="a second scenario, a change or a sweep"):
        compare()
    with pytest.raises(mechtable.MechtableError, match="of one game"):
        compare("mekatac/intro")


@pytest.mark.parametrize(
    ("key", "blue", "red"),
    [
        ("Trooper.hp", True, True),
        ("red.trooper.HP", False, True),
        ("sides.1.Trooper.hp", True, False),
    ],
)
def test_a_figure_is_changed_by_name(key, blue, red):
    before = version("mechastellar/mirror")
    after = figures_of(changed(before, {key: "1234"}))
    for team, is_changed in (("Blue", blue), ("Red", red)):
        assert after[team] == figures_of(before)[team] | (
            {"Trooper.hp": 1234} if is_changed else {}
        )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"Troopr.hp": 1}, "There is no unit, weapon or key 'Troopr'"),
        ({"Trooper.hq": 1}, "hq"),
        ({"Trooper.hp": "lots"}, "whole number"),
        ({"round": 3}, "did you mean 'rounds'"),
    ],
)
def test_a_bad_change_names_its_cause(change, cause):
    with pytest.raises(mechtable.MechtableError, match=cause):
        changed(version("mechastellar/intro"), change)


@pytest.mark.parametrize(
    ("scenario", "bots", "ends"),
    [
        ("mekatac/intro", ["random"], True),
        ("mekatac/intro", ["random", "veteran"], False),
        ("metallurgent/convoy", ["random"], False),
    ],
)
def test_one_bot_trades_ends_unless_a_side_has_its_own_objective(scenario, bots, ends):
    experiment = simulation(version(scenario), Terms(bots, 2, 1, swap=True))
    first, second = (Bout(experiment, n).position for n in (1, 2))
    assert second.setup.teams == first.setup.teams[:: -1 if ends else 1]
    assert (first.dice.seed == second.dice.seed) == (ends or len(bots) == 2)
