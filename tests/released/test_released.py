"""What a release offered and stored goes on working. Mend the product, never these fixtures."""

import json
import tarfile
from pathlib import Path

import pytest
import yaml

import mechtable
from mechtable.engine.savefile import Save
from mechtable.hangar.checking import problems_in
from mechtable.hangar.opening import find_entry
from mechtable.lab.api import conduct
from tests.released import surface
from tests.released.freeze import HOST_KEY, at_table, told
from tests.support.hosting import Host, Seat, bearing

GAMES = ["mechasquad", "mechastellar", "mekatac", "metallurgent", "robotech"]
RELEASES = sorted(it.parent for it in Path(__file__).parent.glob("*/surface.txt"))


@pytest.fixture(scope="module", params=RELEASES, ids=lambda it: it.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def stored(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with tarfile.open(release / "stored.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(scope="module")
def expected(stored):
    return json.loads((stored / "expected.json").read_text())


def losses(old, new, place=""):
    """A later release may add to a document, but not drop or alter a part."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [it for key in old for it in losses(old[key], new.get(key), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [
            it
            for n, pair in enumerate(zip(old, new, strict=True))
            for it in losses(*pair, f"{place}.{n}")
        ]
    return [] if old == new else [place]


def test_the_first_release_is_kept():
    assert RELEASES[0].name == "0.1.0"


def test_every_name_flag_route_and_key_is_still_there(release):
    assert set(surface.broken((release / "surface.txt").read_text("utf-8").splitlines())) == set()


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        (["python start sead"], "gone"),
        (["python load"], "now needed: python load path@0!"),
        (["command play --speed"], "gone"),
        (["route GET /api/wealth"], "gone"),
        (["route POST /api/tables body > .game_master=robot"], "gone"),
        (["route POST /api/tables body > .seed"], "now needed"),
        (["file mekatac units > .weapons.calibre"], "gone"),
    ],
)
def test_a_broken_promise_is_noticed(lines, fault):
    assert any(it.startswith(fault) for it in surface.broken(lines))


@pytest.mark.filterwarnings("error:The last answers")
@pytest.mark.parametrize("name", [*GAMES, "operation"])
def test_saves_open_as_they_were_left_and_play_on(stored, expected, name, tmp_path):
    saves = sorted((stored / "saves").glob(f"{name}-*"))
    assert len(saves) >= 2
    for path in saves:
        match, was = mechtable.load(path), expected["saves"][path.stem]
        assert losses(was, told(match)) == []
        assert [line.text for line in Save.read(path).log()] == was["log"]
        for _ in range(10):
            if question := match.question:
                match.answer(question.default)
        match.save(tmp_path / "later.json")
        assert told(mechtable.load(tmp_path / "later.json")) == told(match)


def test_every_kind_of_entry_opens_whole(stored):
    files = sorted((stored / "entries").iterdir())
    assert files
    for path in files:
        assert problems_in(str(path)) == []
        old, new = yaml.safe_load(path.read_bytes()), yaml.safe_load(find_entry(path).as_file())
        assert losses(old | {"version": new["version"]}, new, path.name) == []


def test_a_servers_tables_links_talk_and_library_open(stored, expected):
    with Host(stored / "server", HOST_KEY) as host:

        def listed(path):
            return host.web.get(f"/api/{path}", headers=bearing(HOST_KEY)).json()

        assert {it["id"] for it in listed("tables")} == {it["table"] for it in expected["seats"]}
        seats = [Seat(host, it["table"], it["key"]) for it in expected["seats"]]
        for seat, was in zip(seats, expected["seats"], strict=True):
            assert losses(was, was | at_table(seat)) == []
        asked = next(it for it in seats if it.screen["prompt"])
        revision = asked.screen["revision"]
        assert asked.answer(asked.screen["prompt"]["default"])["revision"] > revision
        assert listed("library/mekatac/forces/my-pack")["appraisal"]["legal"]
        assert {it["id"] for it in listed("lab/runs")} == {"simulate", "compare", "price"}


@pytest.mark.parametrize("run", ["simulate", "compare", "price"])
def test_a_finished_run_gives_its_report_again(stored, run):
    folder = stored / "server" / "lab" / run
    was = json.loads((folder / "report.json").read_bytes())
    assert losses(was, conduct(None, folder, 1, None, None)) == []
