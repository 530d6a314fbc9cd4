"""Builds the client into every wheel, and compiles the geometry where there is a C compiler."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig

sys.path.insert(0, str(Path(__file__).parent / "scripts"))

from tooling import client, kernels
from tooling.steps import capture, say


class BuildHook(BuildHookInterface[WheelBuilderConfig]):
    def dependencies(self) -> list[str]:
        node = [] if client.is_built() or client.has_node() else [client.NODE_FROM_PYPI]
        return node + (kernels.TOOLS if kernels.can_compile() else [])

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        client.build()
        # In an editable install, compiled modules would hide every later edit.
        if version != "editable" and kernels.can_compile():
            self._add_kernels(build_data)

    def _add_kernels(self, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        folder = Path(self._scratch.name)
        compiled, output = capture(sys.executable, kernels.__file__, folder)
        if not compiled:
            say(f"{output}\n\nThe geometry is left as plain Python: the same games, only slower.")
            return
        build_data |= {"pure_python": False, "infer_tag": True}
        for file in filter(Path.is_file, folder.rglob("*")):
            build_data["force_include"][str(file)] = file.relative_to(folder).as_posix()
