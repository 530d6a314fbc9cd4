import pytest

from mechtable.content import ContentError, Document
from mechtable.games.mekatac.game import GAME
from mechtable.games.mekatac.schemas.mechs import Design, Force
from tests.games.mekatac.arena import HIT, arena, bonus, built, design, fire, go, gunner, lost, mech

rule = pytest.mark.rule


def force(*units, **more):
    written = {"name": "Test", "units": [{"unit": unit} for unit in units], **more}
    return Document(written, "force.yaml").parse(Force, GAME.library)


@rule("house.frame", "house.hits", "house.move-points", "house.initiative-modifier", "mech.profile")
def test_size_fixes_class_hits_move_and_initiative():
    mechs = [arena(gunner(size=size)).actor for size in range(2, 13)]
    frames = [it.design.frame for it in mechs]
    assert [it.size_class for it in frames] == ["small"] * 3 + ["medium"] * 4 + ["large"] * 4
    assert [it.hits for it in mechs] == list(range(20, 130, 10))
    assert [it.move_points for it in mechs] == [16, 14, 14, 12, 12, 10, 10, 8, 8, 6, 6]
    assert [it.initiative for it in frames] == [3, 2, 1, 1, 0, 0, -1, -1, -2, -3, -4]


@rule("mech.double-move", "house.four-legs")
def test_four_legs_add_two_hex_points_which_the_table_doubles():
    assert go(arena(gunner(size=5, equipment=["four-legs"]), spent=0), 16) == 16


@rule("house.armor", "house.wings")
def test_wings_thin_the_frame_but_not_its_armor():
    assert design(built(size=5, equipment=["armor", "armor"])).hits == 70
    flyer = design(built(size=5, equipment=["wings", "armor"]))
    assert (flyer.hits, flyer.move_points, flyer.spaces_used) == (50, 28, 3)


@rule("house.armor", "house.melee-weapon", "house.targeter", "house.four-legs")
@pytest.mark.parametrize("item", ["armor", "melee-weapon", "targeter", "four-legs"])
def test_equipment_of_one_space_on_any_frame(item):
    assert [design(built(size=n, equipment=[item])).spaces_used for n in (4, 8, 12)] == [1, 1, 1]


@rule("house.jump-jets", "example.build")
def test_jets_on_a_size_8_frame():
    jumper = design(built(size=8, equipment=["jump-jets"]))
    assert (jumper.hits, jumper.move_points, jumper.frame.initiative) == (80, 18, -1)
    assert jumper.size - jumper.spaces_used == 6
    assert design(built(size=4, equipment=["jump-jets"])).spaces_used == 1


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        pytest.param(built(size=13), "from 2 to 12", marks=rule("house.frame")),
        pytest.param(built(size=1), "from 2 to 12", marks=rule("house.frame")),
        pytest.param(built(*["laser-gun"] * 3, size=2), "3 spaces", marks=rule("house.spaces")),
        pytest.param(
            built(equipment=["melee-weapon"] * 2), "only once", marks=rule("house.melee-weapon")
        ),
        pytest.param(built(equipment=["targeter"] * 2), "only once", marks=rule("house.targeter")),
        pytest.param(
            built(equipment=["four-legs"] * 2), "only once", marks=rule("house.four-legs")
        ),
        pytest.param(
            built(size=9, equipment=["jump-jets"]),
            "Large mech cannot carry Jump jets",
            marks=rule("house.jump-jets", "example.build"),
        ),
        pytest.param(
            built(size=9, equipment=["wings"]),
            "Large mech cannot carry Wings",
            marks=rule("house.wings"),
        ),
        pytest.param(
            built(equipment=["wings", "jump-jets"]), "not both", marks=rule("house.wings")
        ),
        pytest.param(built("rail-gun"), "AP, AI or HE", marks=rule("ammo.choose-type")),
        pytest.param(built("laser-gun AP"), "takes no type", marks=rule("ammo.choose-type")),
    ],
)
def test_an_illegal_mech_is_refused_with_the_reason(written, reason):
    with pytest.raises(ContentError, match=reason):
        design(written)


def test_the_sample_mechs():
    mechs = [GAME.library.get("units", it, Design) for it in GAME.library.ids("units")]
    figures = [(it.hits, it.move_points, it.size - it.spaces_used) for it in mechs]
    assert figures == [(24, 30, 0), (40, 22, 0), (50, 16, 0), (70, 18, 0), (110, 8, 0), (120, 6, 0)]


@rule("house.force", "example.forces")
def test_a_force_has_up_to_six_mechs_within_its_budget():
    for units in (("kestrel", "lancer", "bastion"), ("firefly", "jackal", "colossus")):
        assert sum(member.unit.size for member in force(*units).units) == 20
    with pytest.raises(ContentError, match="size 21, over its budget of 20"):
        force("bastion", "colossus")
    with pytest.raises(ContentError, match="1 to 6 mechs, not 7"):
        force(*["kestrel"] * 7, budget=30)


# Size, dice, sides, range and shots, from the sheet.
FAMILIES = [
    pytest.param(
        {
            "laser-gun": (1, 1, 4, 12, None),
            "laser-cannon": (2, 1, 8, 18, None),
            "particle-accelerator": (3, 1, 12, 24, None),
        },
        marks=rule("weapon.beam", "mech.ranges-doubled", "hit.range"),
    ),
    pytest.param(
        {
            "small-missile AI": (1, 1, 10, 24, 6),
            "medium-missile AI": (1, 2, 10, 36, 3),
            "large-missile AI": (1, 3, 10, 48, 2),
            "x-large-missile AI": (1, 4, 10, 60, 1),
        },
        marks=rule("weapon.missile"),
    ),
    pytest.param(
        {
            "chain-gun AI": (1, 1, 6, 8, 12),
            "rail-gun AI": (2, 2, 6, 16, 10),
            "rail-cannon AI": (3, 3, 6, 24, 8),
            "siege-gun AI": (4, 4, 6, 32, 6),
        },
        marks=rule("weapon.ballistic"),
    ),
    pytest.param(
        {
            "plasma-gun": (1, 1, 10, 4, None),
            "plasma-projector": (2, 2, 10, 6, None),
            "plasma-cannon": (3, 3, 10, 8, None),
            "fusion-cannon": (4, 4, 10, 12, None),
        },
        marks=rule("weapon.plasma"),
    ),
    pytest.param(
        {
            "small-flamethrower": (1, 1, 4, 2, 8),
            "medium-flamethrower": (2, 1, 8, 4, 6),
            "large-flamethrower": (3, 1, 12, 6, 4),
        },
        marks=rule("weapon.flamethrower"),
    ),
    pytest.param(
        {
            "small-mortar AI": (1, 1, 8, 12, 12),
            "medium-mortar AI": (2, 2, 8, 16, 10),
            "large-mortar AI": (3, 3, 8, 20, 8),
        },
        marks=rule("weapon.mortar"),
    ),
]


@pytest.mark.parametrize("family", FAMILIES)
def test_each_weapon_fires_as_the_sheet_lists_it(family):
    for weapon, (size, count, sides, reach, shots) in family.items():
        assert bonus(arena(gunner(weapon), mech(gap=reach + 0.1))) is None
        state = arena(gunner(weapon), mech(gap=reach))
        assert (state.actor.design.spaces_used, state.actor.shots_left(0)) == (size, shots)
        damage = fire(state, HIT, 2).rolls[1]
        assert (damage.count, damage.sides, lost(state)) == (count, sides, 2 * count)


def test_every_bundled_force_is_legal_and_between_them_they_carry_all_21_weapons():
    forces = [GAME.library.get("forces", it, Force) for it in GAME.library.ids("forces")]
    mechs = [member.unit for each in forces for member in each.units]
    assert len({mount.weapon.name for unit in mechs for mount in unit.weapons}) == 21
