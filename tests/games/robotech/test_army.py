from collections import Counter

import pytest

from mechtable.content import Document
from mechtable.errors import BreaksRules, MechtableError
from mechtable.games.robotech.game import GAME
from mechtable.games.robotech.schemas.cards import Card
from mechtable.games.robotech.schemas.forces import Force
from mechtable.scenarios import find_bundled
from tests.games.robotech.arena import deployed, mustered, play

VALKYRIES, DESTROIDS = "valkyrie-squadron", "armored-destroid-squadron"
ATTRITION, RECON = "regult-attrition-squadron", "regult-recon-squadron"
NOSE, AIR_BURST = ["nose-lasers"], ["air-burst-munitions"]


def core(card, *attached, **more):
    cards = [{"card": it} if isinstance(it, str) else it for it in attached]
    return {"card": card, "attached": cards, **more}


def listed(*squadrons, faction="UEDF", limit=299):
    return {"name": "Test", "faction": faction, "limit": limit, "squadrons": list(squadrons)}


def army(*squadrons, **more):
    return Document(listed(*squadrons, **more), "army.yaml").parse(Force, GAME.library)


def fault(*squadrons, **more):
    with pytest.raises(MechtableError) as raised:
        army(*squadrons, **more)
    return str(raised.value)


def fielded(*squadrons, limit=299, **options):
    """Blue's mecha, as a table sets them up."""
    changes = {
        ("sides", 0, "force"): listed(*squadrons, limit=limit),
        ("sides", 1, "force"): "uedf-line",
    }
    found = find_bundled("robotech/battle", changes)
    state = GAME.set_up(found.scenario, found.rules({"points": limit, **options}))
    return [mecha for mecha in state.mecha.values() if mecha.team == "Blue"]


def weapons(mecha):
    return [{weapon.name for weapon in mode.weapons} for mode in mecha.design.modes]


def summary(state, team):
    squadrons = [it for it in state.squadrons.values() if it.team == team]
    kinds = Counter(it.design.name for it in state.mecha.values() if it.team == team)
    return [(it.cost, len(state.members(it.id))) for it in squadrons], kinds


@pytest.mark.rule("example.uedf-army", "army.points-limit")
def test_the_uedf_sample_is_exactly_300_points():
    assert summary(mustered(), "Blue") == (
        [(180, 8), (120, 6)],
        {"VF-1J": 1, "VF-1A": 5, "VEF-1": 1, "VF-1S": 1, "Tomahawk": 4, "Phalanx": 2},
    )
    refusal = "UEDF sample army costs 300 points, over the limit of 299. It is built for 300 points"
    with pytest.raises(BreaksRules, match=refusal):
        mustered(points=299)


@pytest.mark.rule("example.zentraedi-army")
def test_the_zentraedi_sample_is_exactly_300_points():
    assert summary(mustered(), "Red") == (
        [(105, 13), (80, 8), (115, 7)],
        {"Regult": 18, "Glaug": 3, "Quel-Regult": 1, "Gluuhaug-Regult": 4, "Serauhaug-Regult": 2},
    )


@pytest.mark.rule("army.force-card", "army.uedf-cards", "army.zentraedi-cards")
def test_the_books_ten_cards():
    cards = [GAME.library.get("cards", id, Card) for id in GAME.library.ids("cards")]
    assert {
        it.name: (it.faction.name, it.type, it.family, it.cost, Counter(d.name for d in it.designs))
        for it in cards
        if it.origin == "rulebook"
    } == {
        "Valkyrie Squadron": ("UEDF", "core", "Valkyrie", 80, {"VF-1J": 1, "VF-1A": 3}),
        "Armored Destroid Squadron": ("UEDF", "core", "Destroid", 80, {"Tomahawk": 4}),
        "Valkyrie Squad": ("UEDF", "support", "Valkyrie", 40, {"VF-1A": 2}),
        "VEF-1": ("UEDF", "support", "Valkyrie", 30, {"VEF-1": 1}),
        "Phalanx Destroid Squad": ("UEDF", "support", "Destroid", 40, {"Phalanx": 2}),
        "VF-1S": ("UEDF", "special", "Valkyrie", 30, {"VF-1S": 1}),
        "Regult Attrition Squadron": ("Zentraedi", "core", "Regult", 80, {"Regult": 12}),
        "Regult Recon Squadron": (
            "Zentraedi",
            "core",
            "Regult",
            80,
            {"Quel-Regult": 1, "Regult": 6, "Glaug": 1},
        ),
        "Regult Artillery Squadron": (
            "Zentraedi",
            "core",
            "Regult",
            90,
            {"Gluuhaug-Regult": 4, "Serauhaug-Regult": 2},
        ),
        "Glaug": ("Zentraedi", "special", "Regult", 25, {"Glaug": 1}),
    }


@pytest.mark.rule("army.faction")
def test_cards_are_of_one_faction():
    assert "is a Zentraedi card, not UEDF" in fault(core(VALKYRIES), core(RECON))


@pytest.mark.rule("army.core")
def test_each_copy_of_a_core_card_is_a_squadron():
    mecha = fielded(*[core(DESTROIDS)] * 3)
    assert Counter(it.squadron for it in mecha) == {"A1": 4, "A2": 4, "A3": 4}
    assert "forms a squadron of its own" in fault(core(DESTROIDS, DESTROIDS))


@pytest.mark.rule("army.support-limit", "example.illegal-cards")
def test_two_support_cards_at_most():
    assert army(core(VALKYRIES, "valkyrie-squad", "valkyrie-squad")).cost == 160
    third = core(VALKYRIES, "valkyrie-squad", "vef-1", "vf-1s", "valkyrie-squad")
    assert "at most 2 support cards" in fault(third)


@pytest.mark.rule("army.special-limit")
def test_a_special_slot_cannot_be_borrowed():
    assert "at most 1 special card" in fault(core(VALKYRIES, "vf-1s", "vf-1s"), core(VALKYRIES))


@pytest.mark.rule("army.attached", "stat.squadron")
def test_attached_mecha_activate_with_their_core_however_far_apart():
    assert "must be attached to a core card" in fault(core("valkyrie-squad"))
    state = deployed()
    state.put(state.mecha["a8"], state.field.space.locate((70, 24)))
    play(state, lambda: state.activation, rolls=[6, 1], answers={"squadron": ["A1"]})
    assert state.active.waiting == [f"a{number}" for number in range(1, 9)]


@pytest.mark.rule("army.attach-family", "example.illegal-cards")
def test_phalanxes_cannot_join_valkyries():
    assert "only a Destroid core card" in fault(core(VALKYRIES, "phalanx-destroid-squad"))


@pytest.mark.rule("army.upgrade-cost")
def test_an_upgrade_is_bought_once_for_a_card_that_lists_it():
    assert army(core(VALKYRIES, upgrades=NOSE)).cost == 85
    assert "only once" in fault(core(VALKYRIES, upgrades=NOSE * 2))
    assert "does not list Nose Lasers" in fault(core(DESTROIDS, upgrades=NOSE))


@pytest.mark.rule("example.upgrade", "army.upgrade-whole-card", "house.upgrades")
def test_nose_lasers_for_the_sample_valkyries():
    attached = [{"card": it, "upgrades": NOSE} for it in ("valkyrie-squad", "vef-1", "vf-1s")]
    squadrons = core(VALKYRIES, *attached, upgrades=NOSE), core(DESTROIDS, "phalanx-destroid-squad")
    assert army(*squadrons, limit=309).cost == 309
    fitted = [all("Nose lasers" in it for it in weapons(m)) for m in fielded(*squadrons, limit=309)]
    assert fitted == [True] * 8 + [False] * 6
    assert len(weapons(fielded(*squadrons, limit=309)[0])) == 3


@pytest.mark.rule("army.upgrade-inherited")
def test_attached_cards_that_list_the_cores_upgrade_must_take_it():
    assert "must both take Nose Lasers" in fault(core(VALKYRIES, "vef-1", upgrades=NOSE))
    unlisted = {"card": {"like": "vef-1", "built_in": []}}
    assert army(core(VALKYRIES, unlisted, upgrades=NOSE)).cost == 115


@pytest.mark.rule("army.upgrade-attached-only", "house.upgrades")
def test_an_attached_card_may_buy_only_what_its_core_does_not_list():
    assert "or neither" in fault(core(VALKYRIES, {"card": "vef-1", "upgrades": NOSE}))
    squadron = core(DESTROIDS, {"card": "defender-destroid-squad", "upgrades": AIR_BURST})
    (cannons,) = fielded(squadron)[-1].profile.weapons
    assert (army(squadron).cost, cannons.md, cannons.blast) == (105, 4, True)


@pytest.mark.rule("army.upgrade-card", "house.extra-cards")
def test_the_command_destroid_promotes_one_mecha_and_fills_the_special_slot():
    squadron = core(
        DESTROIDS, "defender-destroid-squad", {"card": "command-destroid", "given_to": 5}
    )
    skills = [(it.profile.pil, it.profile.gn, it.design.leadership) for it in fielded(squadron)]
    assert skills == [(2, 2, 0)] * 4 + [(3, 3, 2), (2, 2, 0)]
    assert army(squadron).cost == 110
    assert "at most 1 special" in fault(core(DESTROIDS, "command-destroid", "command-destroid"))
    assert "at most 4" in fault(core(DESTROIDS, {"card": "command-destroid", "given_to": 5}))


@pytest.mark.rule("army.min-two-cores", "house.game-size")
def test_only_a_skirmish_may_have_one_core_card():
    assert "needs 2 core cards" in fault(core(VALKYRIES), limit=300)
    assert len(fielded(core(VALKYRIES), limit=299)) == 4
    assert mustered("mirror").rules.points == 300


@pytest.mark.rule("army.core-per-150", "example.cores-450", "example.cores-other")
@pytest.mark.parametrize(
    ("spent", "round_up", "needed"),
    [
        (450, False, 3),
        (160, False, 2),
        (300, False, 2),
        (449, False, 2),
        (600, False, 4),
        (160, True, 2),
        (300, True, 2),
        (449, True, 3),
        (600, True, 4),
    ],
)
def test_core_cards_for_the_points_spent(spent, round_up, needed):
    def field(cores):
        costs = [spent - cores + 1] + [1] * (cores - 1)
        squadrons = [core({"like": DESTROIDS, "cost": cost}) for cost in costs]
        return fielded(*squadrons, limit=600, cores_round_up=round_up)

    assert len(field(needed)) == 4 * needed
    with pytest.raises(MechtableError, match=f"needs {needed} core cards"):
        field(needed - 1)


@pytest.mark.rule("army.vf1s-limit", "example.illegal-cards")
def test_a_third_vf1s_is_refused_whatever_its_variant():
    two = [core(VALKYRIES, "vf-1s")] * 2
    strike = {"like": "vf-1s", "mecha": [{"unit": {"like": "vf-1s", "name": "Strike VF-1S"}}]}
    assert army(*two).cost == 220
    assert "at most 2 VF-1S" in fault(*two, core(VALKYRIES, {"card": strike}), limit=400)


@pytest.mark.rule("army.glaug-limit", "example.illegal-cards")
def test_a_glaug_cannot_join_the_recon_squadron():
    assert army(core(ATTRITION, "glaug"), faction="Zentraedi").cost == 105
    assert "already has one" in fault(core(RECON, "glaug"), faction="Zentraedi")


def test_seats_share_out_the_squadrons():
    found = find_bundled("robotech/battle", {("sides", 1, "seats"): ["Ann", "Bo"]})
    state = GAME.set_up(found.scenario, found.rules({}))
    assert [it.seat for it in state.squadrons.values()] == ["Blue", "Blue", "Ann", "Bo", "Ann"]
    with pytest.raises(MechtableError, match="none for Cy"):
        find_bundled("robotech/battle", {("sides", 0, "seats"): ["Ann", "Bo", "Cy"]})
