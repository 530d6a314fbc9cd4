import ast
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tarfile
import time
import tomllib
from contextlib import suppress
from importlib.metadata import packages_distributions
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest

from mechtable.games import game_ids
from scripts.tooling import kernels

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "mechtable"


def run(*command, **how):
    done = subprocess.run(command, capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def home_page(browser, server):
    for _ in range(600):
        assert server.poll() is None, "The server stopped."
        with suppress(httpx.ConnectError):
            return browser.get("/").raise_for_status().text
        time.sleep(0.1)
    raise AssertionError("The server never answered.")


def build(kind, source, folder, **settings):
    command = [sys.executable, "-m", "build", "--no-isolation", f"--{kind}", "--outdir", folder]
    run(*command, source, env=os.environ | settings)
    [built] = folder.iterdir()
    return built


def unpacked_sdist(folder):
    """It borrows the checkout's npm packages, whose stamp holds only if its manifests are alike."""
    with tarfile.open(build("sdist", ROOT, folder)) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(folder)
    [source] = filter(Path.is_dir, folder.iterdir())
    packages = source / "web" / "node_modules"
    packages.mkdir()
    for package in (ROOT / "web" / "node_modules").iterdir():
        if package.is_dir():
            (packages / package.name).symlink_to(package)
        else:
            shutil.copy(package, packages)
    return source


def check_the_compiled_geometry_gives_the_same_games(site):
    def python(path, code):
        paths = os.pathsep.join([str(path), str(ROOT)])
        return run(sys.executable, "-c", code, cwd=site, env=os.environ | {"PYTHONPATH": paths})

    module = python(site, "from mechtable.space import plane; print(plane.__file__)").strip()
    assert module.endswith(".py") != kernels.can_compile()
    games = f"from tests.suite.digest import digest; print(*map(digest, {list(game_ids())}))"
    assert python(site, games) == python(PACKAGE.parent, games)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not go by CC.")
@pytest.mark.parametrize("compiler", ["no-such-compiler", "false"], ids=["missing", "broken"])
def test_without_a_working_compiler_the_wheel_is_plain_python(tmp_path, compiler):
    wheel = build("wheel", ROOT, tmp_path, CC=compiler)
    assert wheel.name.endswith("py3-none-any.whl")
    assert "mechtable/space/plane.py" in ZipFile(wheel).namelist()


def test_a_wheel_made_from_the_sdist_plays_and_serves_outside_the_checkout(tmp_path):
    site = tmp_path / "site"
    wheel = build("wheel", unpacked_sdist(tmp_path / "sdist"), tmp_path / "wheel")
    install = ["install", "--no-deps", "--no-index", "--no-compile", "--target", site, wheel]
    run(sys.executable, "-m", "pip", *install)

    data = [path for ending in ("yaml", "md", "typed") for path in PACKAGE.rglob(f"*.{ending}")]
    assert [path for path in data if not (site / path.relative_to(PACKAGE.parent)).exists()] == []

    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    imported = run(sys.executable, "-c", "import mechtable; print(mechtable.__file__)", **outside)
    assert imported.startswith(str(site))
    check_the_compiled_geometry_gives_the_same_games(site)

    mechtable = site / "bin" / "mechtable"
    scenario = json.loads(run(mechtable, "scenarios", "--json", **outside))[0]["id"]
    game = json.loads(run(mechtable, "play", scenario, "--bots=random", "--json", **outside))
    assert game["decisions"] > 0

    port = free_port()
    serve = [mechtable, "serve", "--no-browser", f"--port={port}", "--data", tmp_path / "data"]
    with (
        subprocess.Popen(serve, **outside) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as browser,
    ):
        try:
            [script] = re.findall(r'<script[^>]* src="([^"]+)"', home_page(browser, server))
            assert "javascript" in browser.get(script).raise_for_status().headers["content-type"]
        finally:
            server.terminate()


def what_runs(module):
    for statement in module.body:
        if not (isinstance(statement, ast.If) and ast.unparse(statement.test) == "TYPE_CHECKING"):
            yield from ast.walk(statement)


def test_nothing_imported_comes_only_with_the_test_tools():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [each for extra in project.get("optional-dependencies", {}).values() for each in extra]
    declared = {re.match(r"[\w.-]+", each)[0] for each in [*project["dependencies"], *extras]}
    installed_with_them = {"pydantic_core", "starlette"}

    imported = set()
    for path in PACKAGE.rglob("*.py"):
        for node in what_runs(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                imported.add(node.module.partition(".")[0])

    providers = packages_distributions()
    foreign = imported - sys.stdlib_module_names - {"mechtable"} - installed_with_them
    undeclared = {
        module
        for module in foreign
        if declared.isdisjoint(name.lower() for name in providers.get(module, [module]))
    }
    assert undeclared == set()
