"""Which release of Mechtable is running."""

from functools import cache
from importlib.metadata import PackageNotFoundError, version


@cache
def this_release() -> str:
    try:
        return version("mechtable")
    except PackageNotFoundError:
        return "unreleased"
