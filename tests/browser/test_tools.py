"""Each kind of input gives the answer that `engine.answers` describes."""

import pytest
from playwright.sync_api import expect

from mechtable.engine.answers import FacingAnswer, FormAnswer, GroupAnswer, SpotAnswer
from mechtable.engine.screen.offer import Barred, Choice, FormField, Preview, Tool
from mechtable.engine.screen.parts import Area, Die, Pool, Stat
from tests.browser.stand_in import StandIn, hex_centre, option, token, view

FIELD = view(token("Ace", (10, 20)), token("Wing", (14, 20)), token("Foe", (20, 5), "Red"))
MOVE = Tool(do="move", label="Move", input="path", token="Ace", turns=True)


def given(game, shape):
    fields = dict(game.answers[-1])
    del fields["do"]
    return shape.model_validate(fields)


def near(*spot):
    return pytest.approx(spot, abs=0.1)


def test_a_path_is_previewed_refused_dragged_bent_and_turned(table):
    game = StandIn(table, FIELD, MOVE)
    table.hover_spot((1, 10))
    expect(table.page.locator(".tag")).to_have_text("That is too far.")
    table.click_spot((1, 10))
    expect(table.page.locator(".confirm")).to_be_disabled()

    table.drag((10, 20), (8, 14))
    table.button("Add a leg").click()
    table.click_spot((12, 10))
    expect(table.page.locator(".confirm")).to_contain_text("To 12")
    table.page.locator("[data-grip=turn]").hover()
    table.page.mouse.down()
    table.hover_spot((20, 10))
    table.page.mouse.up()
    table.page.keyboard.press("e")
    table.confirm()

    move = given(game, SpotAnswer)
    assert (move.to, move.via, move.facing) == (
        near(12, 10),
        (near(8, 14),),
        pytest.approx(105, abs=1),
    )


def test_a_near_miss_of_the_lit_area_is_brought_inside(table):
    area = Area(rings=[[(5, 10), (15, 10), (15, 22), (5, 22)]])
    game = StandIn(table, FIELD, MOVE.model_copy(update={"area": area}))
    table.click_spot((8, 9.4))
    table.confirm()
    x, y = given(game, SpotAnswer).to
    assert x == pytest.approx(8, abs=0.1)
    assert 10 < y < 10.1


def test_a_group_moves_in_one_drag_and_then_a_figure_alone(table):
    game = StandIn(table, FIELD, Tool(do="go", label="Go", input="group", tokens=("Ace", "Wing")))
    table.drag((14, 20), (10, 12))
    expect(table.page.locator(".confirm")).to_contain_text("To 10")
    table.drag((13, 12), (15, 9))
    table.confirm()

    move = given(game, GroupAnswer)
    assert move.to == near(10, 12)
    assert {name: one.to for name, one in move.adjust.items()} == {"Wing": near(15, 9)}


def test_templates_and_facings_snap_to_hexes(table):
    ace, foe = hex_centre(3, 4), hex_centre(5, 1)
    figures = token("Ace", ace, radius=0.4), token("Foe", foe, "Red", radius=0.4)
    game = StandIn(
        table,
        view(*figures, board="hexes", width=10.5, height=hex_centre(0, 8)[1] - 0.289),
        Tool(do="bomb", label="Bomb", input="template", token="Ace"),
        Tool(do="turn", label="Turn", input="facing", token="Ace"),
    )
    table.click_spot((foe[0] + 0.2, foe[1] - 0.2))
    table.confirm()
    assert given(game, SpotAnswer).to == pytest.approx(foe, abs=0.001)

    table.take_tool("turn")
    table.click_spot(hex_centre(1, 7))
    table.confirm()
    assert given(game, FacingAnswer).facing == 210


def test_a_form_takes_choices_and_picked_dice(phone):
    choices = [Choice(id="no", label="No"), Choice(id="yes", label="Yes")]
    panel = Tool(
        do="panel",
        label="Roll again",
        input="form",
        fields=[FormField(id=name, label=name, choices=choices) for name in ("focus", "flash")],
        pool=Pool(label="Re-roll", dice=[Die(face=face, sides=6) for face in (1, 2, 6)]),
        locked_dice=(2,),
    )
    game = StandIn(phone, FIELD, panel)
    expect(phone.page.locator(".pick-dice button").last).to_be_disabled()
    phone.fill("flash", "Yes")
    phone.pick_die(1)
    phone.confirm()
    assert given(game, FormAnswer) == FormAnswer(choices={"focus": "no", "flash": "yes"}, dice=(1,))


def test_a_token_opens_its_options_with_their_odds_and_what_is_barred(table):
    def shot(name, chance):
        return option(name, token="Foe", preview=Preview(stats=[Stat(label="Hit", value=chance)]))

    game = StandIn(
        table,
        FIELD,
        options=[shot("rifle", "62%"), shot("bazooka", "35%"), option("swap", token="Wing")],
        barred=[Barred(label="Sabre", reason="Out of reach.", token="Foe")],
    )
    table.click_spot((20, 5))
    chooser = table.page.locator(".chooser")
    expect(chooser).to_contain_text("62%")
    expect(chooser).to_contain_text("Out of reach.")
    chooser.get_by_role("button", name="bazooka", exact=True).hover()
    expect(chooser).to_contain_text("35%")
    table.choose("bazooka")
    table.choose("swap")
    table.take_default()
    assert game.answers == ["bazooka", "swap", "wait"]


def test_fingers_pinch_and_pan_without_aiming(phone):
    StandIn(phone, FIELD, MOVE)
    touch = phone.page.context.new_cdp_session(phone.page)
    (left, y), (right, _) = phone.pixel((16, 10)), phone.pixel((20, 10))
    for kind, spread, drop in (("touchStart", 0, 0), ("touchMove", 20, 20), ("touchMove", 40, 40)):
        fingers = [{"x": x, "y": y + drop} for x in (left - spread, right + spread)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    assert phone.pixel((16, 10)) == pytest.approx([left - 40, y + 40], abs=2)
    expect(phone.page.locator(".confirm")).to_have_count(0)


def test_the_ruler_measures_at_any_zoom(table):
    StandIn(table, FIELD, MOVE)
    before = table.pixel((0, 0))
    table.button("Zoom in").click()
    table.button("Ruler").click()
    table.click_spot((14, 20))
    table.click_spot((17, 16))
    expect(table.page.locator(".ruler")).to_have_text("5.0 in")
    zoomed = table.pixel((0, 0))
    assert zoomed != before

    table.page.set_viewport_size({"width": 1440, "height": 800})
    table.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    assert table.pixel((0, 0)) == zoomed


def test_a_reaction_is_in_sight_and_takes_one_tap_on_a_phone(phone):
    odds = Preview(stats=[Stat(label="Hit", value="50%")], notes=["A note."])
    reactions = [option(f"Counter {n}", preview=odds) for n in range(3)]
    game = StandIn(phone, FIELD, options=reactions)
    expect(phone.button("Counter 2")).to_be_in_viewport()
    phone.choose("wait")
    assert game.answers == ["wait"]
