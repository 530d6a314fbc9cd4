import pytest
from pydantic import TypeAdapter, ValidationError

from mechtable.chance import Dice
from mechtable.errors import MechtableError


@pytest.mark.parametrize(
    ("written", "dice", "printed"),
    [
        ("3d6+1", Dice(3, 6, 1), "3d6+1"),
        (" 6 D10 - 5 ", Dice(6, 10, -5), "6d10-5"),
        ("2d6−1", Dice(2, 6, -1), "2d6-1"),
        ("d20", Dice(1, 20), "1d20"),
        ("2d8+0", Dice(2, 8), "2d8"),
    ],
)
def test_dice_read_and_print(written, dice, printed):
    assert Dice.parse(written) == dice
    assert str(dice) == printed


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("0d10", "from 1 to 100 dice"),
        ("1000000d6", "from 1 to 100 dice"),
        ("21d100", "from 1 to 20 dice"),
        ("6d7", "no d7"),
        ("1d0", "no d0"),
        ("1d6+99999", "at most 10,000"),
        ("1 2d6", "such as 3d6"),
        ("3d6+", "such as 3d6"),
        ("-1d6", "such as 3d6"),
        ("", "such as 3d6"),
    ],
)
def test_impossible_dice_are_refused(written, cause):
    with pytest.raises(MechtableError, match=cause):
        Dice.parse(written)


def test_pydantic_reads_and_writes_dice_as_text():
    adapter = TypeAdapter(Dice)
    assert adapter.validate_json('"3D6+1"') == adapter.validate_python(Dice(3, 6, 1))
    assert adapter.dump_json(Dice(3, 6, 1)) == b'"3d6+1"'
    assert adapter.json_schema() == {"type": "string", "x-format": "dice"}
    assert adapter.json_schema(mode="serialization") == {"type": "string"}
    with pytest.raises(ValidationError, match="such as 3d6"):
        adapter.validate_python(7)
