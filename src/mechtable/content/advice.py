"""The YAML parser's complaints, as advice on what to mend."""

import re

import yaml

from mechtable.content.problems import Problem

DEEPEST_NESTING = 40
TOO_DEEP = f"Nesting is limited to {DEEPEST_NESTING} levels."

_FOREIGN_LINE = re.compile(r"\s*(```|//|/\*)")


def syntax_problem(error: yaml.MarkedYAMLError, text: str, file: str) -> Problem:
    lines = text.rstrip().split("\n")
    found = f"{error.context or ''} {error.problem}".strip()
    mark = error.problem_mark
    for number, line in enumerate(lines[: mark.line + 1 if mark else 0], start=1):
        if foreign := _FOREIGN_LINE.match(line):
            return Problem(file, number, f"Delete {foreign[1]} here; a comment starts with #.")
    if "nesting" in found:
        advice = TOO_DEEP
    elif "flow" in found and error.context_mark:
        opened = error.context_mark.line + 1
        advice = f"A comma is missing, or the bracket opened on line {opened} is not closed."
    elif "quoted scalar" in found and "escape" not in found:
        mark, advice = error.context_mark, "The quotation mark opened here is not closed."
    elif "simple key" in found:
        mark, advice = error.context_mark, "Expected 'key: value', with a space after the colon."
    elif mark and mark.line < len(lines) and re.match(r" *\t", lines[mark.line]):
        advice = "This line is indented with a tab; use spaces."
    elif "mapping values are not allowed" in found:
        advice = "Check this line's indentation, and put text that holds a colon in quotes."
    elif "block" in found:
        advice = "This line does not fit with those above it; check its indentation and quotes."
    else:
        advice = f"This is not YAML or JSON ({found})."
    return Problem(file, min(mark.line + 1, len(lines)) if mark else None, advice)
