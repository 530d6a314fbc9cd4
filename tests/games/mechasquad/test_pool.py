import pytest

from tests.games.mechasquad.cockpit import Cockpit

rule = pytest.mark.rule


def pools(game):
    game.until("pool")
    return (
        {tuple(map(int, o.split(":")[1:])) for o in game.options}
        if game.kind == "pool"
        else {game.pool()}
    )


def rerollable(own, black=(1, "reroll")):
    """The colours that the re-roll is offered on, in one throw."""
    game = Cockpit().fate(own=own, black=black).until("pool").offer("pool:2:2")
    game.play([2] * game.dice_asked)
    throws = [option[7:] for option in game.options if option.startswith("reroll:")]
    return {game.state.turn.dice[int(place)].colour for place in max(throws, key=len, default="")}


@rule("pool.difference")
@pytest.mark.parametrize(
    ("own", "pool"),
    [((2, 1), (1, 2)), ((1, 3), (2, 2)), ((4, 1), (2, 3)), ((1, 5), (3, 2)), ((6, 1), (3, 3))],
)
def test_the_gap_gives_the_dice(own, pool):
    assert pools(Cockpit().fate(own=own)) == {pool}


@rule("pool.free-mix")
def test_no_gap_gives_any_mix_of_four():
    game = Cockpit().fate(own=(2, 2))
    assert pools(game) == {(0, 4), (1, 3), (2, 2), (3, 1), (4, 0)}
    assert game.play("pool:1:3").pool() == (1, 3)


@rule("pool.extra-red", "pool.extra-white", "pool.extra-one-colour")
@pytest.mark.parametrize(
    ("face", "red", "white"), [(1, 0, 0), (2, 1, 0), (3, 1, 1), (4, 2, 1), (5, 2, 1), (6, 3, 2)]
)
def test_extra_dice_are_red_or_white_chosen_after_the_hit(face, red, white):
    game = Cockpit().fate(own=(2, 1), enemy=(3, 4), black=(face, "extra"))
    assert game.kind == "part"
    assert pools(game) == {(1 + red, 2), (1, 2 + white)}


@rule("pool.colour-cap", "example.extra-white", "example.extra-red")
def test_a_fifth_die_of_a_colour_is_lost():
    assert pools(Cockpit().fate(own=(6, 2), black=(5, "extra"))) == {(3, 3), (4, 2)}
    assert max(pools(Cockpit().fate(own=(2, 2), black=(6, "extra"))), key=sum) in {(4, 3), (3, 4)}


@rule("pool.lost-limb")
def test_a_lost_colour_is_not_exchanged_but_a_free_mix_avoids_it():
    armless = {"boxes": {"arms": 0}}
    assert pools(Cockpit(**armless).fate(own=(2, 1), black=(3, "extra"))) == {(1, 0), (2, 0)}
    assert Cockpit(**armless).fate(own=(2, 2)).pool() == (4, 0)


@rule("pool.empty")
@pytest.mark.parametrize("boxes", [{"arms": 0}, {"arms": 0, "legs": 0}])
def test_fewer_than_two_dice_score_nothing_and_the_pilot_plays_on(boxes):
    game = Cockpit(boxes=boxes)
    life = game.state.life
    game.fate(own=(2, 1)).until()
    assert (game.state.life, game.state.turn.number, game.dice_asked) == (life, 2, 5)


@pytest.mark.parametrize(
    ("totals", "colours"),
    [
        pytest.param([2, 5], set(), marks=rule("reroll.none")),
        pytest.param([6, 8], {"white"}, marks=rule("reroll.white")),
        pytest.param([9, 10], {"red"}, marks=rule("reroll.red")),
        pytest.param([11, 12], {"red", "white"}, marks=rule("reroll.free")),
    ],
)
def test_the_total_gives_the_reroll(totals, colours):
    for total in totals:
        assert rerollable((total // 2, total - total // 2)) == colours


@rule("reroll.black-bonus", "reroll.exact-band", "example.reroll-slot")
@pytest.mark.parametrize(
    ("own", "face", "colours"),
    [
        ((6, 2), 2, {"white"}),
        ((6, 2), 5, {"red"}),
        ((5, 2), 5, {"white"}),
        ((5, 2), 6, {"red"}),
        ((6, 6), 6, {"red", "white"}),
    ],
)
def test_the_reroll_slot_adds_a_third_and_cannot_be_waived(own, face, colours):
    assert rerollable(own, (face, "reroll")) == colours
    assert Cockpit().fate(own=(6, 2), black=(face, "reroll")).pool() == (3, 2)


@rule("reroll.once")
def test_the_reroll_is_one_throw_and_stands():
    game = Cockpit().attack([1, 1, 4, 4], own=(2, 4))
    with pytest.raises(Exception, match="white re-roll"):
        game.play({"do": "reroll", "dice": [0, 2]})
    game.play({"do": "reroll", "dice": [3, 2]}, [5, 6])
    assert game.rules()[-2:] == ["attack.pair", "turn.sequence"]
    assert "red 1 1, white 5 6" in game.match.log()[-3].text
