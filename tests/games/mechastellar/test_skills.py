import pytest

from tests.games.mechastellar.arena import (
    GUN,
    act,
    attack,
    battle,
    begin,
    choices,
    duel,
    gun,
    hit,
    melee,
    momentum,
    move,
    refused,
    robot,
    sword,
    unit,
)

ACE = {"tier": "ace"}
RICH = (10, 10)


@pytest.mark.rule("skill.focus", "example.focus")
def test_the_books_focus():
    rolls = [2, 2, 3, 3, 3, 5, 7, 8, 9], [1, 2, 3, 3, 5, 7, 9]
    plain = attack(duel(gun(dice=9), red={"evade": "7d10"}), *rolls).first
    assert (plain.hits, plain.defence) == (4, 3)
    state = duel(gun(dice=9), red={"evade": "7d10"})
    clash = attack(state, *rolls, press="focus", resist="focus").first
    assert (clash.hits, clash.defence, momentum(state)) == (7, 5, (4, 4))


@pytest.mark.rule("skill.focus")
def test_focus_covers_rerolled_dice_but_not_saves():
    state = battle([robot(24, 30, gun(pen=5))], [unit(24, 20)])
    panel = {"do": "panel", "choices": {"focus": "focus"}, "dice": [0, 1]}
    seen = attack(state, 1, [3, 1, 1, 1, 1, 1], [3, 4], [3], press=panel, resist="focus")
    assert (seen.first.hits, seen.damage("b1")) == (2, 1100)


def test_nobody_is_asked_to_buy_what_would_change_nothing():
    assert [it.kind for it in attack(duel(), 3, 10).questions] == ["action", "counter"]


@pytest.mark.rule("skill.flash")
@pytest.mark.parametrize(("flash", "defence", "left"), [("flash-3", 5, 7), ("flash-6", 10, 4)])
def test_flash(flash, defence, left):
    state = duel(momentum=RICH)
    assert (hit(state, 6, resist=flash).first.defence, momentum(state)[1]) == (defence, left)


@pytest.mark.rule("skill.intuition", "example.flash", "skill.ace-access")
@pytest.mark.parametrize(
    ("red", "hits"), [(ACE, 6), ({"commander": True}, 6), ({"tier": "skilled"}, 4), ({}, 4)]
)
def test_an_aces_flash_lifts_the_counter_penalty_but_not_its_cost(red, hits):
    state = duel(red=red)
    seen = hit(state, 4, 5, 1, resist="flash-3", counter="counter:0")
    assert (seen.first.unblocked, seen.counter.hits, momentum(state)[1]) == (0, hits, 1)


@pytest.mark.rule("skill.iron-wall", "example.iron-wall-large")
@pytest.mark.parametrize(
    ("price", "damage", "each"), [(6, 500, 100), (6, 300, 0), (3, 500, 300), (3, 250, 100)]
)
def test_iron_wall(price, damage, each):
    state = duel(gun(hits=7, damage=damage), momentum=RICH)
    assert attack(state, resist=f"iron-wall-{price}").damage("b1") == 7 * each
    assert momentum(state)[1] == 10 - price


@pytest.mark.rule("skill.iron-wall-duration")
def test_iron_wall_lasts_the_turn_and_leaves_saves_alone():
    state = duel(gun(damage=500, pen=5), gun(damage=400), gun(damage=50))
    state.current.actions = 3
    assert hit(state, 1, [1], resist="iron-wall-3").damage("b1") == 300 + 1000
    assert hit(state, 1, using="attack:1:b1").damage("b1") == 200
    assert hit(state, 1, using="attack:2:b1").damage("b1") == 50
    begin(state, "a1")
    assert hit(state, 1, using="attack:1:b1").damage("b1") == 400


@pytest.mark.rule("skill.persevere", "example.iron-wall-ace")
@pytest.mark.parametrize(("damage", "pen", "each"), [(150, 4, 100), (400, 7, 200)])
def test_an_aces_iron_wall_halves_failed_saves(damage, pen, each):
    state = duel(gun(damage=damage, pen=pen, finisher=0), red=ACE)
    seen = hit(state, 2, [pen - 1, pen], [1, 2, 2], resist="iron-wall-3")
    assert (seen.damage("b1"), momentum(state)[1]) == (2 * each + 500 + 500, 2)


@pytest.mark.rule("skill.per-defence")
def test_one_of_flash_and_iron_wall_in_each_defence():
    heavy = gun(hits=7, damage=500)
    state = duel(heavy, heavy, momentum=RICH)
    state.current.actions = 2
    assert "flash-3+iron-wall-3" not in attack(state, resist="flash-3").offered("resist")
    assert attack(state, using="attack:1:b1", resist="flash-3").first.defence == 5
    both = duel(heavy, momentum=RICH, one_skill_per_defence=False)
    assert attack(both, resist="flash-3+iron-wall-3").damage("b1") == 600


@pytest.mark.rule("skill.zeal")
def test_zeal_follows_an_action_or_both_moves_and_is_capped_by_the_round():
    state = duel(round=3, apart=20)
    move(state, 24, 29)
    assert choices(state, "zeal") == []
    move(state, 24, 28)
    assert choices(state, "zeal") == ["zeal:1", "zeal:2", "zeal:3"]
    act(state, "zeal:2")
    assert (state.current.actions, momentum(state)[0], choices(state, "zeal")) == (3, 3, [])


@pytest.mark.rule("example.zeal")
def test_the_books_zeal():
    state = battle([unit(24, 30, GUN, GUN, GUN)], [unit(24, 22, hp=100), unit(24, 16)], round=2)
    hit(state, 1)
    act(state, "zeal:2")
    attack(state, using="attack:1:b2")
    assert choices(state, "attack") == ["attack:0:b2", "attack:2:b2"]


@pytest.mark.rule("skill.limit")
def test_valor_and_zeal_exclude_each_other_but_not_focus():
    state = duel(GUN, GUN, blue=ACE, round=2, momentum=RICH)
    assert attack(state, 3, 1, press="focus+valor").first.hits == 12
    assert choices(state, "zeal") == []
    begin(state, "a1")
    attack(state)
    act(state, "zeal:1")
    assert attack(state, 3, 1, using="attack:1:b1").offered("press") == ["none", "focus"]


@pytest.mark.rule("skill.valor", "skill.soul", "skill.ace-access")
@pytest.mark.parametrize(
    ("blue", "round", "skills"),
    [
        ({}, 2, []),
        (ACE, 1, []),
        ({"tier": "skilled"}, 2, ["valor"]),
        (ACE, 2, ["valor", "soul"]),
        ({"commander": True}, 2, ["valor", "soul"]),
    ],
)
def test_who_has_valor_and_soul(blue, round, skills):
    assert attack(duel(blue=blue, round=round)).offered("press")[1:] == skills


@pytest.mark.rule("skill.valor", "skill.soul")
@pytest.mark.parametrize(("skill", "hits", "left"), [("valor", 5, 2), ("soul", 7, 0)])
def test_valor_and_soul(skill, hits, left):
    state = duel(blue=ACE, round=2)
    assert (attack(state, press=skill).first.hits, momentum(state)[0]) == (hits, left)


@pytest.mark.rule("example.valor")
@pytest.mark.parametrize(
    ("flash", "unblocked", "saves", "forfeit"),
    [("none", 11, 10, 5), ("flash-3", 6, 10, 0), ("flash-6", 1, 5, 0)],
)
def test_the_books_valor(flash, unblocked, saves, forfeit):
    red = {"melee_defence": "6d10+9"}
    state = melee(sword(hits=13, finisher=2), blue=ACE, red=red, round=2, momentum=RICH)
    seen = attack(state, press="soul", resist=flash)
    (finisher,) = seen.tests("Finisher Save")
    assert (seen.first.unblocked, len(finisher.throw.faces), finisher.forfeit) == (
        unblocked,
        saves,
        forfeit,
    )


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ({"dice": [0]}, "No dice may be rerolled"),
        ({"choices": {"luck": "yes"}}, "no field 'luck'"),
        ({"choices": {"skill": "soul", "focus": "focus"}}, "6 Momentum"),
    ],
)
def test_a_panel_says_what_is_wrong(answer, why):
    with refused(why):
        attack(duel(blue=ACE, round=2), 3, 1, press={"do": "panel", **answer})
