import pytest

from mechtable.games.robotech.events.combat import Damaged, Fired
from mechtable.games.robotech.rules.command import command_phase
from mechtable.games.robotech.screen.previews import preview
from tests.games.robotech.arena import (
    GUN,
    At,
    arena,
    attacks,
    begin,
    duel,
    fight,
    harm,
    modifiers,
    next_question,
    piece,
    play,
    rules_told,
)
from tests.support.scripted import option_ids, run

LASER, WING_MISSILES = "weapon-2:b1", "weapon-3:b1"


def shots(played):
    return [(it.weapon, it.whom) for it in played.noted(Fired)]


def two_targets(**more):
    return arena(At("tomahawk", 20), [At("tomahawk", 28, 21), At("tomahawk", 28, 27)], **more)


@pytest.mark.rule("strike.roll", "stat.weapon", "ranged.first-free", "stat.profile")
@pytest.mark.parametrize(
    ("target", "face", "lost"), [("tomahawk", 2, 6), ("glaug", 3, 0), ("glaug", 4, 6)]
)
def test_a_d6_plus_gunnery_must_reach_defense(target, face, lost):
    state = duel(red=target, cp=(0, 0))
    assert (harm(state, GUN, rolls=[face]), state.pools["Blue"]) == (lost, 0)


@pytest.mark.rule("strike.natural-six")
def test_a_six_hits_anything_but_is_dodged_against_its_total():
    def shot(cp):
        return arena(At("regult", 20), At("glaug", 30), [piece("woods", 25, 35)], cp=(0, cp))

    assert harm(shot(0), GUN, rolls=[6]) == 4
    assert harm(shot(1), GUN, rolls=[6, 3]) == 0


@pytest.mark.rule("strike.natural-one")
def test_a_one_misses_anything():
    assert rules_told(fight(duel("vf-1j"), GUN, rolls=[1])) == ["strike.natural-one"]


@pytest.mark.rule("ranged.extra-weapons", "ranged.once-per-turn")
def test_each_further_weapon_costs_a_point_and_none_fires_twice():
    state = duel("tomahawk", cp=(2, 0))
    assert GUN not in attacks(state, GUN)
    assert attacks(state, GUN, LASER, "weapon-3:b1") == []
    assert len(shots(fight(state, GUN, LASER, "weapon-3:b1", then=1))) == 3
    assert (state.pools["Blue"], state.active.waiting) == (0, [])


@pytest.mark.rule("ranged.one-target", "ranged.target-order", "ranged.declare-first")
def test_targets_are_all_named_first_and_then_taken_one_at_a_time():
    declared = "weapon-1:b2", "weapon-2:b1", "weapon-6:b2"
    assert shots(fight(two_targets(), *declared, then=1)) == [
        ("Accelerator cannons", "b2"),
        ("Machine guns", "b2"),
        ("Gun clusters", "b1"),
    ]
    state = arena([At("vf-1a", 20), At("vf-1a", 25, 27, squadron=2)], At("regult", 34))
    assert attacks(state) == [GUN]


@pytest.mark.rule("ranged.range", "house.measure")
def test_range_runs_between_the_bases_and_includes_its_end():
    assert attacks(duel(gap=9)) == [GUN, LASER]
    assert attacks(duel(gap=9.001)) == [GUN]
    assert attacks(duel(gap=24.001)) == []
    assert modifiers(duel(gap=24)) == modifiers(duel(gap=0.1)) == {}


@pytest.mark.rule("ranged.sequence")
def test_each_hit_is_settled_before_the_next_is_rolled():
    played = fight(duel(cp=(1, 2)), GUN, LASER, rolls=[4, 2, 4])
    assert rules_told(played)[1:] == [
        "strike.roll",
        "dodge.roll",
        "impact.halve",
        "strike.roll",
        "damage.apply",
    ]


@pytest.mark.rule("ranged.wasted", "damage.destroyed")
def test_shots_at_a_destroyed_target_are_lost():
    state = arena(At("vf-1a", 20, mode="Guardian"), [At("regult", 26), At("regult", 29)])
    played = fight(state, GUN, WING_MISSILES, rolls=[6])
    assert rules_told(played)[-2:] == ["damage.destroyed", "ranged.wasted"]
    assert (state.pools["Blue"], state.mecha["a1"].ammo["Wing missiles"]) == (8, 2)
    assert [it.id for it in state.army("Red")] == ["b2"]
    assert modifiers(state, "weapon-1:b2") == {}


@pytest.mark.rule("stat.profile")
def test_mdc_is_how_much_a_mecha_can_take():
    state = duel(red="glaug")
    assert [harm(state, GUN, rolls=[6]) for _ in range(2)] == [6, 3]


@pytest.mark.rule("damage.destroyed")
@pytest.mark.parametrize(("mdc", "status"), [(1, "destroyed"), (2, "fighting")])
def test_exactly_the_last_point_destroys(mdc, status):
    state = arena(At("vf-1a", 20), At("tomahawk", 26, mdc=mdc))
    fight(state, LASER, rolls=[6])
    assert state.mecha["b1"].status == status


@pytest.mark.rule("ranged.needs-sight", "house.line-of-sight")
def test_blocks_and_other_squadrons_hide_a_target():
    def behind(squadron):
        return arena([At("vf-1a", 20), At("vf-1a", 23, squadron=squadron)], At("regult", 36))

    assert attacks(duel(terrain=[piece("hill", 23, 25, 2)])) == []
    assert (attacks(behind(1)), attacks(behind(2))) == ([GUN], [])
    assert attacks(arena(At("vf-1a", 20), [At("regult", 36), At("regult", 33)])) == ["weapon-1:b2"]


@pytest.mark.rule("house.line-of-sight")
def test_sight_slopes_from_the_head_to_the_waist():
    assert modifiers(duel(terrain=[piece("hill", 23, 25, 1)])) == {}
    screened = [At("regult", 36), At("regult", 28)]
    assert GUN in attacks(arena(At("vf-1a", 20), screened, [piece("building", 18, 21, 3)]))


@pytest.mark.rule("house.arcs")
def test_only_rear_fire_weapons_shoot_backwards():
    def facing(degrees):
        return attacks(arena(At("regult", 20, facing=degrees), At("tomahawk", 26)))

    assert facing(0) == [GUN, LASER, "weapon-3:b1"]
    assert facing(359) == ["weapon-3:b1"]
    assert "kick:b1" in attacks(arena(At("regult", 20, facing=270), At("tomahawk", 21.5)))


@pytest.mark.rule("house.cover")
def test_cover_is_two_for_a_block_or_else_one_for_woods():
    corner, woods = piece("building", 24, 25, 3, top=24.2), piece("woods", 22, 23)
    assert modifiers(duel(terrain=[corner])) == {"Solid cover": -2}
    two_lines = piece("building", 24, 25, 3, top=23.9)
    assert modifiers(duel(terrain=[two_lines])) == {"Solid cover": -2}
    assert modifiers(duel(terrain=[woods])) == {"Woods": -1}
    assert modifiers(duel(terrain=[corner, woods])) == {"Solid cover": -2}
    assert modifiers(duel(terrain=[piece("woods", 27.2, 30)])) == {"Woods": -1}
    assert modifiers(duel(terrain=[piece("woods", 15, 20.5)])) == {}
    assert harm(duel(terrain=[woods]), GUN, rolls=[2]) == 0


@pytest.mark.rule("house.rear")
def test_the_rear_gives_one_to_shots_and_blows():
    assert modifiers(arena(At("vf-1a", 20), At("regult", 30, facing=1))) == {"Rear": 1}
    assert modifiers(arena(At("vf-1a", 20), At("regult", 30, facing=0))) == {}
    assert modifiers(arena(At("vf-1a", 20), At("regult", 21.5, facing=90)), "kick:b1") == {
        "Rear": 1
    }


@pytest.mark.rule("house.crossfire")
def test_crossfire_needs_an_unengaged_mate_who_sees_the_other_arc():
    def pincer(squadron=1, red=(), **more):
        blue = [At("vf-1a", 20), At("vf-1a", 40, facing=270, squadron=squadron)]
        return arena(blue, [At("regult", 30), *red], **more)

    assert modifiers(pincer()) == {"Crossfire": 1}
    assert modifiers(pincer(), who="a2") == {"Rear": 1, "Crossfire": 1}
    assert modifiers(pincer(squadron=2)) == {}
    bereft = pincer()
    bereft.mecha["a2"].status = "destroyed"
    assert modifiers(bereft) == {}
    assert modifiers(pincer(red=[At("regult", 41.5)])) == {}
    assert modifiers(pincer(terrain=[piece("building", 34, 36, 3)])) == {}


@pytest.mark.rule("house.ammo")
def test_ammunition_runs_out_hit_or_miss():
    state = duel(mode="Guardian")
    last_words = [rules_told(fight(state, WING_MISSILES, rolls=[1]))[-1] for _ in range(3)]
    assert last_words == ["strike.roll", "strike.roll", "house.ammo"]
    assert attacks(state) == [GUN, LASER]


@pytest.mark.rule("house.volley", "example.volley")
def test_a_volley_lands_one_more_for_each_point_over():
    state = duel("phalanx", "regult")
    (hit,) = fight(state, GUN, rolls=[5]).noted(Damaged)
    assert sum(part.value for part in hit.parts) == 18
    assert hit.parts[-1].label == "1 more missile"
    assert state.mecha["a1"].ammo == {"Derringer launchers": 10}
    assert harm(duel("phalanx", cp=(0, 1)), GUN, rolls=[4], defend=["roll"]) == 9


@pytest.mark.rule("house.volley", "strike.natural-six")
def test_a_six_that_falls_short_lands_one_missile():
    state = duel("phalanx", "glaug", terrain=[piece("building", 24, 25, 3, top=24.2)])
    assert fight(state, GUN, rolls=[6]).noted(Fired)[0].landed == 1


@pytest.mark.rule("house.volley", "house.ammo")
def test_volley_x_fires_and_spends_the_number_named():
    state = duel("tomahawk")
    assert harm(state, "weapon-5:b1", missiles=["3"], rolls=[6]) == 6
    (asked,) = fight(state, "weapon-5:b1", rolls=[1]).asked("missiles")
    assert option_ids(asked) == ["1", "2", "3", "4", "5"]


def test_a_volley_larger_than_can_hit_says_so():
    state = duel("tomahawk", "glaug")
    (asked,) = fight(state, "weapon-5:b1", rolls=[1]).asked("missiles")
    shown = [preview(state, asked, it.value).summary for it in asked.options]
    most = fight(state, "weapon-5:b1", missiles=["5"], rolls=[6]).noted(Fired)[0].landed
    assert 0 < most < 5
    assert [it.endswith(f"at most {most} can hit") for it in shown] == [
        int(it.id) > most for it in asked.options
    ]


def crowd(cp=(0, 0), **options):
    blue = [At("phalanx", 10), At("vf-1a", 30, 21.6), At("vf-1a", 33.9)]
    red = [
        At("tomahawk", 30),
        At("tomahawk", 30, 26.5),
        At("tomahawk", 32.4),
        At("tomahawk", 28.1, 25.7),
    ]
    return arena(blue, red, cp=cp, **options)


def victims(played):
    return {it.who: sum(part.value for part in it.parts) for it in played.noted(Damaged)}


@pytest.mark.rule("house.blast")
def test_a_blast_catches_the_unengaged_of_both_sides_within_an_inch():
    assert victims(fight(crowd(), GUN, rolls=[4])) == {"b1": 18, "a2": 9, "b2": 9}
    assert victims(fight(crowd((0, 1)), GUN, rolls=[4, 6])) == {}
    played = fight(crowd((1, 0)), GUN, rolls=[4])
    assert (victims(played)["a2"], option_ids(played.asked("impact")[0])) == (4, ["roll", "take"])


@pytest.mark.rule("house.blast")
def test_other_weapons_catch_nobody_else():
    state = arena(At("vf-1a", 20), [At("tomahawk", 30), At("tomahawk", 32)])
    assert victims(fight(state, GUN, rolls=[6])) == {"b1": 6}


@pytest.mark.rule("house.jamming")
def test_jamming_costs_a_point_an_enemy_and_lasts_the_turn():
    red = [At("phalanx", 45.5), At("phalanx", 45.5, 30)]
    state = arena(At("quel-regult", 20), red, [piece("building", 30, 32, 3)], cp=(2, 0))
    begin(state, "combat", "a1")
    played = play(state, lambda: state.activation is None, answers={"combat": ["jam:b1"]})
    assert [option_ids(it) for it in played.questions] == [["jam:b1", "done"]]
    assert state.pools["Blue"] == 1
    state.put(state.mecha["a1"], state.field.space.locate((40, 20)))
    state.mecha["a1"].facing = 135
    assert modifiers(state, "weapon-1:a1", who="b1") == {"Jammed": -1}
    run(state, command_phase, rolls=[6, 1])
    assert modifiers(state, "weapon-1:a1", who="b1") == {}


@pytest.mark.rule("house.jamming")
@pytest.mark.parametrize(
    ("unit", "gap", "cp", "can"),
    [("vef-1", 6, 1, True), ("vef-1", 0, 1, False), ("vef-1", 6, 0, False), ("vf-1a", 6, 1, False)],
)
def test_jamming_takes_an_unengaged_jammer_and_a_point(unit, gap, cp, can):
    state = duel(unit, gap=gap, cp=(cp, 0))
    begin(state, "combat", "a1")
    assert ("jam:b1" in option_ids(next_question(state))) == can


@pytest.mark.rule("house.overview-only")
def test_the_overview_has_no_modifiers_volleys_blasts_or_jamming():
    bare = {"overview_only": True}
    blue = [At("vef-1", 20), At("vf-1a", 40)]
    state = arena(blue, At("regult", 28, facing=90), [piece("woods", 24, 26)], **bare)
    assert modifiers(state) == {}
    begin(state, "combat", "a1")
    assert "jam:b1" not in option_ids(next_question(state))
    played = fight(crowd((0, 1), **bare), GUN, rolls=[6], defend=["take"])
    assert victims(played) == {"b1": 9}
    assert option_ids(played.asked("defend")[0]) == ["dodge", "roll", "take"]


def order(state, answer, **script):
    begin(state, "combat", *(mecha.id for mecha in state.members("A1")))
    played = play(state, lambda: not state.active.waiting, answers={"combat": answer}, **script)
    return [(it.who, it.whom) for it in played.noted(Fired)]


def firing_line(cp):
    blue = [At("vf-1a", 20, y) for y in (21, 24, 27)]
    return arena(blue, [At("regult", 27), At("tomahawk", 27, 30)], cp=(cp, 0))


def test_one_order_fires_at_a_target_until_it_falls_and_spends_nothing():
    state = firing_line(9)
    assert order(state, ["focus:b1"], rolls=[1, 6, 1]) == [("a1", "b1"), ("a2", "b1"), ("a3", "b2")]
    assert state.pools["Blue"] == 9


def test_an_order_for_one_target_leaves_the_rest_waiting():
    assert order(firing_line(9), ["only:b1", "done"], rolls=[6]) == [("a1", "b1")]


def test_a_double_order_pays_while_the_pool_lasts():
    state = firing_line(2)
    assert [who for who, _ in order(state, ["double:b1"], then=1)] == ["a1", "a1", "a2", "a2", "a3"]
    assert state.pools["Blue"] == 0
