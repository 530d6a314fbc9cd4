"""A game's rules on one page, from its reference.yaml."""

from mechtable.content import read_document
from mechtable.engine.game import AnyGame
from mechtable.engine.printing.blocks import Chapter, Columns
from mechtable.engine.rules import Rules


def reference_of(game: AnyGame, rules: Rules) -> list[Chapter]:
    """A line of @SLUG quotes that rule, and {name} is the constant as this table has it."""
    path = game.folder / "reference.yaml"
    data = read_document(path).data if path.is_file() else None
    if not isinstance(data, dict):
        return []
    sections = [
        (
            _worded(title, game, rules),
            [
                (_worded(f"{term}.", game, rules), _worded(line, game, rules))
                for term, line in lines.items()
            ],
        )
        for title, lines in data.items()
    ]
    if changed := _changed(rules):
        sections.append(("At this table", changed))
    return [Chapter("Quick reference", [Columns(sections)], game.blurb)]


def _worded(line: str, game: AnyGame, rules: Rules) -> str:
    if line.startswith("@"):
        return " ".join(game.reference[slug].text for slug in line[1:].split())
    return line.format_map(vars(rules))


def _changed(rules: Rules) -> list[tuple[str, str]]:
    return [
        (f"{field.title}:", ("no", "yes")[value] if isinstance(value, bool) else str(value))
        for key, field in type(rules).model_fields.items()
        if (value := getattr(rules, key)) != field.default
    ]
