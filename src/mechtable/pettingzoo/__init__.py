"""Any scenario as a PettingZoo environment. It needs the extra: pip install ".[pettingzoo]"."""

from collections.abc import Mapping
from importlib.util import find_spec
from os import PathLike
from typing import TYPE_CHECKING

from mechtable.errors import MechtableError

if TYPE_CHECKING:
    from pettingzoo import AECEnv

__all__ = ["env"]


def env(
    scenario: str | PathLike[str],
    *,
    options: Mapping[str, object] | None = None,
    most_options: int = 256,
    render_mode: str | None = None,
) -> "AECEnv":
    """An agent for each seat. An action is the place of an option among the question's."""
    if find_spec("pettingzoo") is None:
        raise MechtableError('This needs PettingZoo: pip install ".[pettingzoo]" in the checkout.')
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from mechtable.pettingzoo.environment import Environment

    return OrderEnforcingWrapper(Environment(scenario, options, most_options, render_mode))
