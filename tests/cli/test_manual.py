"""What is released is promised for ever, so nothing may become public by accident."""

import re
from pathlib import Path

import typer

import mechtable
from mechtable.cli.commands import app

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_manual_names_every_command_and_flag_and_no_other():
    program = typer.main.get_command(app)
    commands = program.commands
    flags = {
        flag
        for command in (program, *commands.values())
        for parameter in command.params
        for flag in (*parameter.opts, *parameter.secondary_opts)
        if flag.startswith("--")
    }
    assert set(re.findall(r"`mechtable (\w+)", MANUAL)) == set(commands)
    assert set(re.findall(r"--[a-z][a-z-]*", MANUAL)) == {*flags, "--help"}


def test_the_manual_names_all_that_the_package_and_a_match_offer():
    assert set(mechtable.__all__) <= set(re.findall(r"`(\w+)[`(]", MANUAL))
    offered = {name for name in dir(mechtable.Match) if not name.startswith("_")}
    assert set(re.findall(r"`match\.(\w+)", MANUAL)) == offered
