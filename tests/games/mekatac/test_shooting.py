import pytest

from mechtable.games.mekatac.events.combat import Attacked
from tests.games.mekatac.arena import (
    HIT,
    MISS,
    activate,
    arena,
    bonus,
    built,
    fire,
    go,
    gunner,
    lost,
    mech,
    playing,
    step,
    strip,
)

rule = pytest.mark.rule


def long_shot(target=None, *others, **scene):
    """A Laser Cannon at 14 in, where nothing else modifies it."""
    return arena(gunner("laser-cannon"), target or mech(gap=14), *others, **scene)


def lands(state, face, *damage):
    return fire(state, face, *damage).noted(Attacked)[0].hit


@rule("hit.roll", "hit.damage")
def test_a_seven_hits_and_the_dice_come_off_the_target():
    state = long_shot()
    assert not lands(long_shot(), 6)
    assert [roll.sides for roll in fire(long_shot(), 7, 5).rolls] == [10, 8]
    assert lands(state, 7, 5)
    assert lost(state) == 5


@rule("hit.no-naturals")
def test_no_face_is_automatic_unless_the_option_says_so():
    def sure(**options):
        return arena(gunner("laser-gun"), mech(gap=1, toppled=True), spent=0, **options)

    def hopeless(**options):
        return arena(gunner("laser-gun", computer_hits=4), mech(gap=9), **options)

    assert lands(sure(), 1, 1)
    assert not lands(hopeless(), 10)
    assert not lands(sure(natural_rolls=True), 1)
    assert lands(hopeless(natural_rolls=True), 10, 1)


@rule("hit.half-range", "hit.point-blank", "hit.range", "house.measure", "example.range-bands")
def test_range_bands_run_between_the_bases():
    gaps = (0, 1, 1.1, 8, 8.1, 16, 16.1)
    found = [bonus(arena(gunner("rail-gun AP"), mech(gap=gap))) for gap in gaps]
    assert found == [2, 2, 1, 1, 0, 0, None]


@rule("hit.half-range")
def test_half_of_an_odd_range_rounds_up():
    gun = {"name": "Gun", "family": "beam", "size": 1, "damage": "1d4", "range": 9}
    unit = built() | {"weapons": [{"weapon": gun}]}
    assert [bonus(arena(mech(unit), mech(gap=gap))) for gap in (5, 5.1)] == [1, 0]


@rule("hit.attacker-still", "hit.still-commitment")
def test_holding_still_is_a_promise():
    def ready():
        return arena(gunner("laser-gun", "laser-gun"), mech(gap=9), spent=0)

    held, free, turned = ready(), ready(), ready()
    assert (bonus(held, still="hold"), bonus(free, still="free")) == (2, 0)
    fire(held, MISS, still="hold")
    assert not playing(held).question.free
    assert bonus(held, 1) == 2
    fire(free, MISS, still="free")
    assert go(free, 1) == 1
    go(turned, 0, facing=5)
    assert bonus(turned) == 0


@rule("hit.target-jumped", "hit.target-still", "hit.latest-activation")
@pytest.mark.parametrize(
    ("deed", "options", "expected"),
    [("walk", {}, 0), ("jump", {}, 1), ("jump", {"jumpers_harder": True}, -1), (None, {}, 2)],
)
def test_the_target_is_judged_by_its_last_activation(deed, options, expected):
    state = long_shot(mech("lancer", gap=14), **options)
    assert bonus(state) == 0
    activate(state, "b1")
    if deed:
        go(state, -1, gait=deed)
    activate(state, "a1", turn=2)
    assert bonus(state, still="free") == expected


@rule("hit.target-jumped", "hit.latest-activation")
def test_each_activation_wipes_out_the_one_before():
    state, found = long_shot(mech("kestrel", gap=14)), []
    for turn, gait in enumerate([None, "fly", "walk"], start=1):
        activate(state, "b1", turn=turn)
        if gait:
            go(state, -1, gait=gait)
        if state.actor.airborne:
            step(state, action="land")
        activate(state, "a1")
        found.append(bonus(state, still="free"))
    assert found == [2, 1, 0]


@rule("hit.target-still")
def test_still_and_toppled_count_once():
    assert bonus(long_shot(mech(gap=14, toppled=True))) == 2
    assert bonus(long_shot(mech(gap=14, toppled=True, stood_still=True))) == 2


@rule("hit.cumulative", "example.to-hit")
def test_the_worked_shot():
    def scene():
        woods = [strip("light-woods", 3, 6)]
        return arena(gunner("rail-cannon AI"), mech(gap=10), terrain=woods, spent=0)

    assert bonus(scene()) == 3
    assert not lands(scene(), 3)
    assert lands(scene(), 4, 1)


@rule("house.arcs")
def test_the_arc_is_45_degrees_each_way():
    assert bonus(long_shot(mech(at=(34, 30)))) == 0
    assert bonus(long_shot(mech(at=(34.1, 30)))) is None
    assert bonus(long_shot(mech(at=(38, 40)), wide_arcs=True)) == 0
    assert bonus(long_shot(mech(at=(38, 40.1)), wide_arcs=True)) is None


@rule("house.targeter")
def test_the_targeter_helps_one_chosen_shot():
    state = arena(gunner(*["laser-gun"] * 3, equipment=["targeter"]), mech(gap=9))
    assert (bonus(state, targeter="use"), bonus(state, targeter="save")) == (1, 0)
    fire(state, MISS, targeter="save")
    fire(state, 6, 1, arm=1, targeter="use")
    assert (lost(state), bonus(state, 2)) == (1, 0)
    assert bonus(arena(gunner(equipment=["targeter"]), mech(gap=1)), "Punch") == 0


@pytest.mark.parametrize(
    ("kind", "depth", "expected"),
    [
        pytest.param("light-woods", 2, -1, marks=rule("cover.quarter")),
        pytest.param("light-woods", 5.9, -2, marks=rule("cover.woods-depth")),
        ("light-woods", 1.9, 0),
        pytest.param("heavy-woods", 2, -2, marks=rule("cover.half")),
        pytest.param("light-urban", 2, -1, marks=rule("house.area-cover")),
        pytest.param("heavy-urban", 2, -2, marks=rule("house.area-cover")),
        pytest.param("rough", 6, 0, marks=rule("house.area-cover")),
        pytest.param("water", 6, 0, marks=rule("house.area-cover")),
        pytest.param("fortification", 6, 0, marks=rule("house.area-cover")),
    ],
)
def test_areas_between(kind, depth, expected):
    assert bonus(long_shot(terrain=[strip(kind, 3, 3 + depth)])) == expected


@rule("cover.woods-depth")
def test_woods_are_totalled_by_density_and_not_under_a_base():
    light = [strip("light-woods", 3, 4), strip("light-woods", 6, 7)]
    assert bonus(long_shot(terrain=light)) == -1
    assert bonus(long_shot(terrain=[light[0], strip("heavy-woods", 6, 7)])) == 0
    assert bonus(long_shot(terrain=[strip("light-woods", -2, 2.7)])) == 0
    assert bonus(long_shot(terrain=[strip("light-woods", 12.8, 20)])) == 0


@rule("cover.mechs", "cover.quarter", "cover.half", "cover.three-quarters")
def test_a_mech_in_the_way_covers_by_its_class():
    assert [bonus(long_shot(friends=[gunner(size=n, gap=5)])) for n in (4, 5, 9)] == [-1, -2, -3]
    for screen in (mech(gap=5, toppled=True), mech(gap=5, airborne=True), mech(at=(24.8, 33))):
        assert bonus(long_shot(None, screen)) == 0
    assert bonus(long_shot(None, mech(gap=5))) == -2
    assert bonus(long_shot(mech(gap=14, airborne=True), mech(gap=5))) == 0
    assert bonus(arena(gunner("laser-cannon", airborne=True), mech(gap=14), mech(gap=5))) == 0


@rule("cover.sum", "example.cover")
def test_four_points_of_cover_bar_the_shot():
    woods = [strip("heavy-woods", 9, 11)]
    assert bonus(long_shot(None, gunner(size=3, gap=3), terrain=woods)) == -3
    assert bonus(long_shot(None, mech(gap=3), terrain=woods)) is None
    assert bonus(long_shot(None, mech(gap=3), terrain=woods, cover_bars_at_four=False)) == -4


@rule("cover.total")
def test_a_two_inch_hill_hides_all_unless_someone_is_above_it():
    hill = [strip("hill", 7, 8, height=2)]
    assert bonus(long_shot(terrain=hill, cover_bars_at_four=False)) is None
    assert bonus(long_shot(mech(gap=14, airborne=True), terrain=hill)) == 0


@rule("house.line-of-sight", "cover.quarter", "cover.half", "cover.three-quarters")
def test_each_blocked_line_of_four_is_a_quarter():
    # A share s of the 15.5 in between the centres, the line to height h is 2 - (2 - h) s high.
    assert bonus(long_shot(terrain=[strip("hill", 2, 3, height=1)])) == 0
    assert bonus(long_shot(terrain=[strip("hill", 10, 11, height=1)])) == -1
    assert bonus(long_shot(terrain=[strip("hill", 13, 14, height=1)])) == -2
    raised = [strip("hill", -1, 1, height=1), strip("hill", 11, 12, height=2)]
    assert bonus(long_shot(terrain=raised)) == -3
    assert bonus(long_shot(terrain=[strip("hill", 13, 20, height=1)])) == 0


@rule("house.area-cover")
def test_forts_and_flyers():
    assert bonus(long_shot(terrain=[strip("fortification", 14, 17)])) == -3
    above = mech(gap=14, airborne=True)
    assert bonus(long_shot(above, terrain=[strip("fortification", 14, 17)])) == 0
    forest = [strip("light-woods", -2, 20)]
    for up, down, expected in ((True, False, -1), (False, True, -1), (True, True, 0)):
        state = arena(
            gunner("laser-cannon", airborne=up), mech(gap=14, airborne=down), terrain=forest
        )
        assert bonus(state) == expected
    assert bonus(long_shot(mech(gap=14, airborne=True), terrain=[strip("light-woods", 5, 20)])) == 0


@rule("mortar.indirect")
def test_a_mortar_minds_only_the_last_two_inches():
    def lob(*terrain, **scene):
        return bonus(arena(gunner("medium-mortar AP"), mech(gap=14), terrain=terrain, **scene))

    assert lob(strip("building", 4, 8, height=5), friends=[mech(gap=9)]) == 0
    assert lob(strip("heavy-woods", 2, 20)) == -2
    assert lob(friends=[mech(gap=12)]) == -2
    assert lob(strip("building", 12, 13.5, height=3)) is None
    assert bonus(arena(gunner("medium-mortar AP", facing=180), mech(gap=14))) is None


@rule("ammo.count")
def test_each_weapon_spends_its_own_shots_hit_or_miss():
    state = arena(gunner("x-large-missile AP", "x-large-missile AP"), mech(gap=35))
    fire(state, MISS)
    activate(state, "a1", turn=2)
    assert (bonus(state, 0), bonus(state, 1, still="free")) == (None, 0)


@rule("ammo.ap", "ammo.ai", "ammo.choose-type")
def test_two_copies_with_different_ammunition():
    state = arena(gunner("rail-gun AP", "rail-gun AI"), mech(gap=14))
    assert (bonus(state, 0), bonus(state, 1)) == (0, 1)
    fire(state, HIT, [2, 3])
    assert lost(state) == 6
    fire(state, 6, [2, 3], arm=1)
    assert lost(state) == 11


def crowd(**options):
    """b2 is 3 in from the target's base and b3 is 3.1 in."""
    others = mech(at=(28.5, 28.5), airborne=True), mech(at=(19.4, 28.5))
    return arena(gunner("medium-mortar HE"), mech(gap=10), *others, **options)


@rule("ammo.he", "ammo.he-damage", "example.he")
def test_high_explosive_reaches_three_inches():
    state = crowd()
    fire(state, HIT, [3, 4])
    assert [lost(state, it) for it in state.mechs] == [0, 7, 7, 0]
    state = crowd(blast_rolls_each=True)
    fire(state, HIT, [3, 4], [1, 1])
    assert [lost(state, it) for it in state.mechs] == [0, 7, 2, 0]


@rule("ammo.he-miss")
def test_a_shell_that_misses_harms_nobody():
    state = crowd()
    fire(state, MISS)
    assert not any(lost(state, it) for it in state.mechs)


@rule("ammo.he-order", "ammo.he")
def test_a_blast_rolls_the_targets_critical_and_then_works_outwards():
    near, tied = mech(at=(26, 36.5)), mech(at=(22, 36.5))
    state = arena(gunner("rail-gun HE"), mech(gap=2), near, tied)
    state.order = ["a1", "b3", "b1", "b2"]
    fire(state, HIT, 5, 7, 8, 10, 4)
    a1, b1, b2, b3 = state.mechs.values()
    assert (b1.computer_hits, b3.shocked, b2.fires, a1.wrecked) == (1, True, 1, [0])


@rule("plasma.accuracy", "plasma.recharge", "example.plasma")
def test_plasma_rests_for_a_turn():
    state = arena(gunner("plasma-cannon", "plasma-cannon"), mech(gap=7))
    state.turn = 2
    assert bonus(state) == 1
    fire(state, MISS)
    for turn, expected in ((3, None), (4, 3), (5, 3)):
        activate(state, "a1", turn=turn)
        assert (bonus(state), bonus(state, 1)) == (expected, 3)


@rule("flame.accuracy", "flame.burn", "example.flame")
def test_a_flame_burns_in_the_next_two_turns():
    state = arena(gunner("medium-flamethrower"), mech(gap=3))
    assert bonus(state) == 1
    fire(state, 6, 5)
    activate(state, "b1")
    activate(state, "b1", 2, turn=2)
    activate(state, "b1", 8, turn=3)
    activate(state, "b1", turn=4)
    assert (lost(state), state.mechs["a1"].shots_left(0)) == (15, 5)


@rule("flame.burn")
def test_a_burn_outlives_the_mech_that_lit_it():
    state = arena(gunner("medium-flamethrower"), mech(gap=3), friends=[mech(at=(4, 44))])
    fire(state, HIT, 1)
    step(state, action="end")
    state.mechs["a1"].status = "destroyed"
    activate(state, "b1", 4, turn=2)
    assert lost(state) == 5


@rule("flame.stacking")
def test_two_flames_burn_apart():
    state = arena(gunner("medium-flamethrower", "small-flamethrower"), mech(gap=2))
    fire(state, HIT, 1)
    fire(state, HIT, 1, arm=1)
    assert [roll.sides for roll in activate(state, "b1", 1, 1, turn=2).rolls] == [8, 4]


@rule("flame.critical")
def test_a_burn_of_ten_knocks_back_from_where_the_flame_came():
    state = arena(gunner("large-flamethrower"), mech(gap=3))
    fire(state, HIT, 1)
    go(state, 4.5, 4)
    step(state, action="end")
    activate(state, "b1", 10, 11, 6, turn=2)
    assert state.mechs["b1"].at == (24_000, 33_500)
