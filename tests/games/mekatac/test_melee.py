import pytest

from tests.games.mekatac.arena import HIT, MISS, arena, bonus, fire, gunner, lost, mech, strip

rule = pytest.mark.rule
ALL = ("Punch", "Kick", "Melee weapon")


def brawl(target=None, *, size=8, fields=None, **scene):
    fighter = gunner("laser-gun", size=size, equipment=["melee-weapon"], **(fields or {}))
    return arena(fighter, target or mech(gap=1), **scene)


@rule("melee.punch", "melee.kick", "melee.weapon", "melee.count")
@pytest.mark.parametrize(
    ("size", "dice"),
    [(4, [(1, 4), (1, 6), (1, 8)]), (5, [(1, 6), (1, 8), (2, 6)]), (9, [(1, 8), (1, 10), (2, 8)])],
)
def test_each_blow_by_class_once_and_shooting_too(size, dice):
    state = brawl(size=size)
    rolls = [fire(state, HIT, 1, arm=arm).rolls[1] for arm in ALL]
    assert [(roll.count, roll.sides) for roll in rolls] == dice
    assert [bonus(state, arm) for arm in (*ALL, 0)] == [None, None, None, 2]


@rule("melee.count")
def test_the_option_of_one_blow():
    state = brawl(one_melee_attack=True)
    fire(state, MISS, arm="Kick")
    assert [bonus(state, arm) for arm in (*ALL, 0)] == [None, None, None, 2]


@rule("melee.roll", "hit.point-blank")
def test_a_blow_needs_seven_whatever_the_cover():
    state = brawl(terrain=[strip("fortification", 1, 5)])
    fire(state, 6, arm="Kick")
    fire(state, 7, 3, arm="Punch")
    assert (lost(state), bonus(state, 0)) == (3, -1)


@rule("melee.modifiers")
def test_movement_and_computers_count():
    def blow(**options):
        target = mech(gap=1, stood_still=True, jumped=True)
        return bonus(brawl(target, fields={"computer_hits": 1}, spent=0, **options), "Kick")

    assert (blow(), blow(flat_melee=True)) == (2 + 2 + 1 - 1, -1)


@rule("melee.arc")
def test_only_the_melee_weapon_needs_facing():
    assert [bonus(brawl(fields={"facing": 180}), arm) for arm in ALL] == [0, 0, None]


@rule("melee.reach")
def test_reach_is_an_inch_each_way_on_the_ground():
    assert bonus(brawl(terrain=[strip("hill", 1.5, 5, height=1)]), "Kick") == 0
    for state in (
        brawl(mech(gap=1.1)),
        brawl(terrain=[strip("hill", 1.5, 5, height=2)]),
        brawl(mech(gap=1, airborne=True), fields={"airborne": True}),
        brawl(mech(gap=1, airborne=True), terrain=[strip("building", -2, 1, height=4)]),
    ):
        assert bonus(state, "Kick") is None
    hovering = brawl(fields={"airborne": True}, terrain=[strip("building", 1.5, 5, height=4)])
    assert bonus(hovering, "Kick") is None


@rule("example.melee")
def test_a_lancer_on_a_toppled_mech():
    state = arena(mech("lancer"), mech(gap=0.5, toppled=True))
    assert [bonus(state, arm) for arm in ALL] == [2, 2, 2]
    for arm in ALL:
        fire(state, 5, 4, arm=arm)
    assert lost(state) == 4 + 4 + 8
