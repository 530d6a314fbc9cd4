"""Builds the client into every wheel, so that an installed Mechtable needs no Node.js."""

import sys
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig

sys.path.insert(0, str(Path(__file__).parent / "scripts"))

from tooling import client


class ClientBuildHook(BuildHookInterface[WheelBuilderConfig]):
    def dependencies(self) -> list[str]:
        return [] if client.is_built() or client.has_node() else [client.NODE_FROM_PYPI]

    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        client.build()
