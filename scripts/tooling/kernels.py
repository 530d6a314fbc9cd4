"""Compiles the geometry's hot modules with mypyc: `python kernels.py FOLDER`.

The results go into FOLDER, laid out as in a wheel.
"""

import os
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2] / "src"
NOT_COMPILED = {"__init__", "board", "patches", "shape", "values"}
"""Pydantic cannot read a compiled dataclass, and `patches` only calls shapely."""
TOOLS = ["mypy>=2.5,<3", "setuptools>=70"]
SWITCH = "MECHTABLE_COMPILE"


def can_compile() -> bool:
    """Whether it is wanted and worth trying. On Windows only trying tells."""
    if os.environ.get(SWITCH) == "0" or sys.implementation.name != "cpython":
        return False
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    return os.name == "nt" or shutil.which(compiler) is not None


def compile_into(folder: Path) -> None:
    from mypyc.build import mypycify
    from setuptools import setup

    os.chdir(SOURCE)
    modules = sorted(Path("mechtable", "space").glob("*.py"))
    with tempfile.TemporaryDirectory() as scratch:
        flags = ["--config-file=", f"--cache-dir={scratch}", "--follow-imports=silent"]
        extensions: list[Any] = mypycify(
            [*flags, "--ignore-missing-imports"]
            + [str(path) for path in modules if path.stem not in NOT_COMPILED],
            opt_level="1",
            debug_level="0",
            group_name="mechtable.space.kernels",
            target_dir=scratch,
        )
        if os.name == "posix":
            for extension in extensions:
                # A fused multiply-add rounds once where Python rounds twice: another game.
                extension.extra_compile_args.append("-ffp-contract=off")
        build = ["build_ext", f"--build-lib={folder}", f"--build-temp={scratch}"]
        setup(name="kernels", packages=[], ext_modules=extensions, script_args=["--quiet", *build])


if __name__ == "__main__":
    compile_into(Path(sys.argv[1]).resolve())
