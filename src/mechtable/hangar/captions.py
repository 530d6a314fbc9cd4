"""A problem in the words of the form that shows it, where a file has keys."""

from mechtable.content import Problem
from mechtable.content.forms import Form
from mechtable.content.wording import LONGEST_QUOTE, missing
from mechtable.hangar.entries import Entry
from mechtable.hangar.schemas import titled_form


def place_of(problem: Problem, entry: Entry) -> str:
    """Such as "Weapons #1 > DMG"."""
    form: Form = titled_form(entry.game, entry.kind)
    steps = []
    for step in problem.path:
        if isinstance(step, int):
            form = form.item
            steps.append(f" #{step + 1}")
        else:
            title = form.at(step).schemas[0].get("title") if step in form.fields else None
            form = form.at(step)
            steps.append(f" > {title or step[:LONGEST_QUOTE]}")
    return "".join(steps).removeprefix(" >").strip()


def is_missing(problem: Problem) -> bool:
    return bool(problem.path) and problem.reason == missing(problem.path[-1])


def reason_of(problem: Problem) -> str:
    return "This must be filled in." if is_missing(problem) else problem.reason or problem.message
