from collections import Counter

import pytest

import mechtable
from mechtable.errors import Refused
from mechtable.games.mekatac.events.combat import Attacked
from mechtable.games.mekatac.events.turn import Drew
from mechtable.games.mekatac.game import GAME
from mechtable.games.mekatac.rules import cards
from mechtable.scenarios import find_bundled
from tests.games.mekatac.arena import (
    HIT,
    MISS,
    activate,
    arena,
    bonus,
    fire,
    go,
    gunner,
    lost,
    mech,
    offered,
    playing,
    step,
)
from tests.suite.secrecy import check_secrecy
from tests.suite.trail import walk
from tests.support.scripted import option_ids

rule = pytest.mark.rule


def in_phase(phase, state):
    state.phase, state.activation = phase, None
    state.waiting = state.seats_in_order() if phase == "draw" else []
    return state


def duel(*weapons, target=None, **scene):
    return arena(gunner(*weapons or ["laser-cannon"]), target or mech(gap=14), **scene)


@rule("draw.discard", "draw.refill", "example.draw")
def test_three_cards_for_two_mechs():
    hand = ["evade", "lock-on", "overdrive"]
    state = in_phase("draw", arena(mech(), friends=[mech(gap=5), mech(gap=9)], blue=hand))
    state.mechs["a3"].status = "destroyed"
    assert "keep" not in option_ids(step(state, discard="discard:evade").questions[0])
    step(state, discard="discard:overdrive")
    step(state, discard="keep")
    step(state)
    step(state, 1, 1)
    assert state.hands == {"Blue": ["lock-on", "comms-static"], "Red": ["comms-static"]}
    assert state.discards == ["evade", "overdrive"]


@rule("house.deck")
def test_one_deck_is_drawn_in_turn_and_never_reshuffled():
    state = arena(mech(), mech(gap=9), mech(gap=20), friends=[mech(gap=4)])
    assert list(Counter(state.draw_pile).values()) == [3] * 12
    state.discards, state.draw_pile = state.draw_pile[3:], state.draw_pile[:3]
    state.first, state.phase, state.waiting = 1, "draw", []
    assert [roll.seat for roll in step(state, 1, 1, 1).rolls] == ["Red", "Blue", "Red"]
    assert (len(state.hands["Blue"]), state.draw_pile) == (1, [])


@rule("house.deck")
def test_a_hand_is_seen_only_by_its_owner():
    match = playing(duel(blue=["lock-on"], red=["evade"]))
    blue, red = match.view("Blue")["sides"]
    assert [card["name"] for card in blue["cards"]] == ["Lock-On"]
    assert (red["cards"], red["unseen_cards"]) == ([], 1)
    assert [side["cards"] for side in match.view()["sides"]] == [[], []]


@rule("house.deck")
def test_a_played_card_lies_face_up_for_all_to_count():
    state = duel(blue=["lock-on"])
    fire(state, MISS, card="lock-on:a1")
    counts = playing(state).view("Red")["own"]["cards"]
    assert {it["id"]: it["discarded"] for it in counts if it["discarded"]} == {"lock-on": 1}


@rule("house.no-cards")
def test_a_game_without_cards():
    match = mechtable.start("mekatac/intro", seed=1, options={"cards": False})
    bot, kinds = mechtable.bot("random", seed=1), set()
    while match.question:
        kinds.add(match.question.kind)
        match.answer(bot.choose(match))
    assert "action" in kinds
    assert not kinds & {"card", "discard"}
    assert not [line for line in match.log() if line.rule.startswith("draw.")]
    state = in_phase("action", duel(cards=False))
    step(state)
    assert (state.turn, state.phase) == (2, "initiative")


@rule("house.card-seize", "house.card-static", "house.card-play")
def test_initiative_cards_come_before_ties_first_deployer_first():
    state = duel(blue=["seize-the-moment"] * 2, red=["comms-static"])
    state.first = 1
    played = step(
        in_phase("initiative", state), 5, 5, 2, 1, card=["comms-static:a1", "seize-the-moment:a1"]
    )
    assert [question.seat for question in played.questions] == ["Red", "Blue"]
    assert (state.order, state.hands["Blue"]) == (["a1", "b1"], ["seize-the-moment"])
    assert state.discards == ["comms-static", "seize-the-moment"]


@rule("house.card-seize", "house.card-static")
@pytest.mark.parametrize(
    ("play", "totals"), [("seize-the-moment:a1", [9, 5]), ("comms-static:b1", [4, 0])]
)
def test_seizing_adds_five_to_a_friend_and_static_takes_five_from_an_enemy(play, totals):
    state = in_phase("initiative", duel(blue=[play.partition(":")[0]]))
    (asked,) = step(state, 5, 6, card=play).questions
    assert option_ids(asked) == ["pass", play]
    assert [it.initiative for it in state.mechs.values()] == totals


@rule("house.card-repair")
def test_field_repair_mends_or_douses_before_the_fire_is_rolled():
    state = duel(target=mech(gap=14, hits=75, fires=1), red=["field-repair"])
    played = activate(state, "b1", 9, 2, card="field-repair:b1:hits")
    assert (played.rolls[0].sides, lost(state)) == (10, 2)
    state = duel("small-flamethrower", target=mech(gap=2, fires=2), red=["field-repair"])
    fire(state, HIT, 1)
    activate(state, "b1", turn=2, card="field-repair:b1:fires")
    assert (state.actor.fires, state.actor.burns) == (0, [])


@rule("house.card-overdrive")
def test_overdrive_lasts_one_activation_and_needs_a_standing_mech():
    state = duel(target=mech(at=(4, 4)), blue=["overdrive"])
    activate(state, "a1", card="overdrive:a1")
    assert go(state, 14) == 14
    assert offered(state) == ["end"]
    activate(state, "a1", turn=2)
    assert go(state, 6) == 6
    with pytest.raises(Refused, match="4 are left"):
        go(state, 5)
    state = arena(mech(toppled=True), blue=["overdrive"])
    assert option_ids(activate(state, "a1").questions[0]) == ["pass"]


@rule("house.card-recovery", "draw.cards-override")
def test_quick_recovery_overrides_the_cost_of_standing():
    state = arena(mech(toppled=True), blue=["quick-recovery"])
    activate(state, "a1", card="quick-recovery:a1")
    assert go(state, 10) == 10
    state = arena(mech(toppled=True, leg_destroyed=True), blue=["quick-recovery"])
    assert not activate(state, "a1").questions


@rule("house.card-play")
def test_a_shocked_mech_gets_no_card():
    state = duel(target=mech(gap=14, hits=5, shocked=True), red=["field-repair", "overdrive"])
    assert not activate(state, "b1").questions


@rule("house.card-double-tap", "draw.cards-override")
def test_double_tap_repeats_a_fired_gun_but_not_plasma():
    state = duel("rail-gun AP", "plasma-gun", target=mech(gap=1), blue=["double-tap"] * 2)
    assert not [it for it in offered(state) if it.startswith("double-tap")]
    for arm in (0, 1, "Kick"):
        fire(state, MISS, arm=arm)
    assert [it for it in offered(state) if it.startswith("double-tap")] == ["double-tap:0:b1"]
    step(state, HIT, 1, action="double-tap:0:b1")
    assert (lost(state), state.actor.shots_left(0)) == (3, 8)
    assert "double-tap:0:b1" not in offered(state)
    assert (state.hands["Blue"], state.discards) == (["double-tap"], ["double-tap"])


@rule("house.card-double-tap")
def test_double_tap_needs_ammunition():
    state = duel("x-large-missile AP", blue=["double-tap"])
    fire(state, MISS)
    assert "double-tap:0:b1" not in offered(state)


@rule("house.card-lock-on", "house.card-evade", "house.card-play")
def test_lock_on_and_then_evade():
    assert bonus(duel(blue=["lock-on"]), card="lock-on:a1") == 2
    assert fire(duel(red=["evade"]), 9, 1, card="evade:b1").noted(Attacked)[0].hit
    state = duel(blue=["lock-on"], red=["evade"])
    played = fire(state, 6, card=["lock-on:a1", "evade:b1"])
    assert ([question.seat for question in played.asked("card")], lost(state)) == (
        ["Blue", "Red"],
        0,
    )
    assert not fire(duel(target=mech(gap=14, toppled=True), red=["evade"]), MISS).asked("card")


@rule("house.card-second-chance")
def test_second_chance_keeps_the_modifiers_and_spends_no_shot():
    state = duel("rail-gun AI", blue=["second-chance"] * 2)
    fire(state, MISS, 6, 2, card=["pass", "second-chance:a1"])
    assert (lost(state), state.actor.shots_left(0)) == (4, 9)
    state = duel(blue=["second-chance"] * 2)
    assert len(fire(state, MISS, MISS, card=["pass", "second-chance:a1"]).asked("card")) == 2


@rule("house.card-weak-spot", "crit.ap-counts")
def test_weak_spot_hurts_only_the_target_and_can_make_a_critical():
    state = arena(gunner("rail-gun HE"), mech(gap=10), mech(at=(27, 28.5)), blue=["weak-spot"])
    fire(state, HIT, [3, 4], 7, card=["pass", "weak-spot:b1"])
    assert (lost(state), lost(state, "b2"), state.mechs["b1"].computer_hits) == (10, 7, 1)


@rule("house.card-glancing")
def test_glancing_blow_halves_for_one_mech_before_the_critical():
    state = arena(gunner("rail-gun HE"), mech(gap=10), mech(at=(27, 28.5)), red=["glancing-blow"])
    fire(state, HIT, [5, 6], 7, card=["pass", "glancing-blow:b2"])
    assert (lost(state), lost(state, "b2"), state.mechs["b2"].computer_hits) == (11, 6, 0)


@rule("house.card-play")
def test_the_active_side_softens_a_shared_blast_first():
    state = duel("rail-gun HE", target=mech(gap=2), blue=["glancing-blow"], red=["glancing-blow"])
    state.first = 1
    asked = fire(state, HIT, [3, 4]).asked("card")
    assert [it.seat for it in asked if "Halve" in it.prompt] == ["Blue", "Red"]


@rule("house.card-redundant")
def test_redundant_systems_cancels_the_critical_but_not_the_damage():
    state = duel("particle-accelerator", red=["redundant-systems"])
    fire(state, HIT, 12, 6, card=["pass", "pass", "redundant-systems:b1"])
    assert (lost(state), state.mechs["b1"].reactor_damaged) == (12, False)


def test_the_same_windows_open_whatever_the_hands_hold():
    def windows(card):
        state = duel("particle-accelerator", blue=[card], red=[card])
        asked = fire(state, HIT, 10, 7).questions + activate(state, "b1").questions
        return [(it.seat, it.prompt) for it in asked if it.kind == "card"]

    first, *others = map(windows, duel().deck.cards)
    assert [seat for seat, _ in first] == ["Blue", "Red", "Blue", "Red", "Red", "Red", "Red"]
    assert others == [first] * 11


def test_by_default_a_window_with_nothing_to_play_is_passed():
    order = next(order for order in GAME.standing_orders if order.id == "cards")
    policy = next(policy for policy in order.policies if policy.id == order.default)
    for card, answer in (("overdrive", "pass"), ("evade", None)):
        state = duel(red=[card])
        assert policy.answer(state, fire(state, MISS).asked("card")[0]) == answer


def test_the_veteran_plays_its_cards():
    match, bot = (
        playing(duel("particle-accelerator", red=["glancing-blow"])),
        mechtable.bot("veteran"),
    )
    for answer in ("attack:0:b1", "pass", [HIT], [12]):
        match.answer(answer)
    assert bot.choose(match) == "glancing-blow:b1"


def check_some_games():
    return sum(
        check_secrecy(walk(find_bundled("mekatac/intro").open(n, {}), n, most=30)) for n in range(2)
    )


def leak_the_hands(monkeypatch):
    monkeypatch.setattr(GAME, "known", lambda state, viewer: state)


def leak_a_draw(monkeypatch):
    monkeypatch.delattr(Drew, "seen_by")


def open_windows_only_for_a_playable_card(monkeypatch):
    honest = cards._window

    async def telltale(table, seat, prompt, ways, stake=None):
        if any(cards.held(table.state, seat, effect) for effect in ways):
            return await honest(table, seat, prompt, ways, stake)
        return None

    monkeypatch.setattr(cards, "_window", telltale)


@pytest.mark.parametrize(
    "leak", [leak_the_hands, leak_a_draw, open_windows_only_for_a_playable_card]
)
def test_the_shared_secrecy_check_catches_a_leaked_card(leak, monkeypatch):
    leak(monkeypatch)
    with pytest.raises(AssertionError, match=r"a secret reaches|knows something that is secret"):
        check_some_games()


def test_the_same_games_pass_without_a_leak():
    assert check_some_games() > 0
