"""Abilities made up at random from a game's own vocabulary."""

from importlib import import_module

from mechtable.content import ContentError, Document
from mechtable.engine.abilities.held import held

WARGAMES = ("mechastellar", "mekatac", "metallurgent", "robotech")


def ability_model(game_id):
    return import_module(f"mechtable.games.{game_id}.schemas.abilities").Ability


def invented(game_id, chance, *, moments=None, free=False, most=3):
    """A `free` one has no cost, uses or text. `most` bounds each figure."""
    model = ability_model(game_id)
    schema = model.model_json_schema()
    fields, figures, costs = (
        it["properties"] for it in (schema, schema["$defs"]["Modifier"], schema["$defs"]["Price"])
    )
    words = fields["condition"]["items"]["enum"]
    while True:
        moment = chance.choice(moments or fields["moment"]["enum"])
        usable = [name for name, it in figures.items() if moment in it["moments"]]
        written = {
            "moment": moment,
            "modifier": {name: chance.randint(-most, most) for name in chance.choices(usable, k=2)},
            "condition": chance.sample(words, chance.random() < 0.2),
            "unless": chance.sample(words, chance.randint(0, 2)),
            chance.choice(("within", "beyond")): chance.choice((None, None, None, 9)),
        }
        if not free:
            written["cost"] = dict.fromkeys(chance.sample(list(costs), chance.randint(0, 1)), 1)
            written["uses"] = chance.choice((None, None, 1, 3))
            written["per"] = chance.choice(("game", "round"))
            written["text"] = chance.choice(("", "", "Says {0} <b>aloud</b>."))
            if "sustained" in fields:
                written["sustained"] = chance.random() < 0.3
        try:
            return Document(written, "invented").parse(model)
        except ContentError:
            continue


def endow(game_id, unit, chance, count, **how):
    for number in range(count):
        unit.abilities += held([invented(game_id, chance, **how)], f"Knack {number}")


def written_abilities(game_id, chance, moment):
    """Up to two that always work if their conditions hold, as a file would have them."""
    made = (invented(game_id, chance, moments=[moment], free=True, most=2) for _ in range(2))
    return [it.model_dump(mode="json") for it in made if chance.random() < 0.7]
