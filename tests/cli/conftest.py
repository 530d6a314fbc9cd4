import json
import sys

import pytest

from mechtable.cli import main


@pytest.fixture
def mechtable(monkeypatch, capsys):
    def run(*words, status=0):
        monkeypatch.setattr(sys, "argv", ["mechtable", *map(str, words)])
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = capsys.readouterr()
        assert stopped.value.code == status, printed.err
        if status and words[0] != "check":
            assert printed.out == ""
            return printed.err
        return json.loads(printed.out) if "--json" in words else printed.out

    return run
