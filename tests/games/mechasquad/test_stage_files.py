import pytest

import mechtable
from mechtable.bots.playing import play_out, seat_bots

MINE = """\
game: mechasquad
title: From my own sheets
pilots: [{alias: Öde}]
stage:
  like: stage-1
  sheet: {like: academy, parts: {head: 2, arms: 3, legs: 3, core: 5}}
  city:
    map: |
      - - . . . . . .
      s . . . l . . .
      . . p . . . r .
      . . . . . . - -
"""


def start(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    return mechtable.start(tmp_path / "mine.yaml", seed=1)


def test_an_owner_can_type_in_their_own_sheets(tmp_path):
    match = start(tmp_path, MINE)
    page = match.view()["own"]
    assert (len(page["city"]["ground"]), page["pilots"][0]["parts"][3]["boxes"]) == (27, 5)
    play_out(match, seat_bots(match, ["veteran"], 1))
    assert "Öde" in match.log()[0].text


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("s . . . l", ". . . . l", "one start square"),
        (". . p", ". ? p", "Row 3 has '\\?'"),
        ("- - . .", ". " * 30, "at most 20 squares"),
        ("  city:", "  trampling: {figures: {2: XX}}\n  city:", "lacks the sums 3"),
        ("  city:", "  track: [{state: normal, boxes: [0]}]\n  city:", "at least one box"),
    ],
)
def test_a_faulty_stage_says_what_is_wrong(tmp_path, old, new, why):
    with pytest.raises(mechtable.MechtableError, match=why):
        start(tmp_path, MINE.replace(old, new))
