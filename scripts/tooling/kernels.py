"""Compiles the geometry's hot modules with mypyc: `python kernels.py FOLDER`.

The results go into FOLDER, laid out as in a wheel.
"""

import os
import shlex
import subprocess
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
    """Whether it is wanted, and a compiler finds Python's headers. On Windows only trying tells."""
    if os.environ.get(SWITCH) == "0" or sys.implementation.name != "cpython":
        return False
    if os.name == "nt":
        return True
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    trial = [*compiler, f"-I{sysconfig.get_path('include')}", "-fsyntax-only", "-xc", "-"]
    try:
        done = subprocess.run(trial, input=b"#include <Python.h>", capture_output=True)
    except OSError:
        return False
    return done.returncode == 0


def compile_into(folder: Path) -> None:
    from mypyc.build import mypycify
    from setuptools import setup

    os.chdir(SOURCE)
    modules = sorted(Path("mechtable", "space").glob("*.py"))
    with tempfile.TemporaryDirectory() as scratch:
        flags = ["--config-file=", f"--cache-dir={scratch}", "--follow-imports=silent"]
        # The package's own __init__ would have mypy read every layer above the geometry.
        flags += ["--shadow-file", str(Path("mechtable", "__init__.py")), os.devnull]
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
