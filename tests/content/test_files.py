import codecs
import os
from pathlib import Path

import pytest

from mechtable.content import ContentError, read_text, write_atomically

TEXT = "name: Zoë’s café\nhp: 3\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "windows-1252"),
    ],
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, mark, encoding, ending):
    path = tmp_path / "unit.yaml"
    path.write_bytes(mark + TEXT.replace("\n", ending).encode(encoding))
    assert read_text(path) == TEXT


@pytest.mark.parametrize("raw", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\3\4\x14\0", b"\0" * 64])
def test_a_binary_file_is_named_as_one(tmp_path, raw):
    (tmp_path / "unit.yaml").write_bytes(raw)
    with pytest.raises(ContentError, match=r"unit\.yaml: This is not a text file"):
        read_text(tmp_path / "unit.yaml")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(ContentError, match=r"gone\.yaml: There is no such file"):
        read_text(tmp_path / "gone.yaml")
    with pytest.raises(ContentError, match="This is a folder"):
        read_text(tmp_path)
    with pytest.raises(ContentError, match="name too long"):
        read_text(tmp_path / ("x" * 5000))


def test_the_size_limit_is_exact_and_stated(tmp_path):
    (tmp_path / "a").write_text("x" * 10)
    assert read_text(tmp_path / "a", 10) == "x" * 10
    with pytest.raises(ContentError, match="limit of 9 bytes"):
        read_text(tmp_path / "a", 9)


def test_writing_replaces_the_text_and_keeps_links_and_permissions(tmp_path):
    save, link = tmp_path / "save.json", tmp_path / "link.json"
    write_atomically(save, "old")
    save.chmod(0o600)
    link.symlink_to(save)
    write_atomically(link, TEXT)
    assert save.read_bytes() == TEXT.encode()
    assert save.stat().st_mode & 0o777 == 0o600
    assert sorted(tmp_path.iterdir()) == [link, save]


def test_a_failed_write_loses_nothing_and_leaves_nothing(tmp_path, monkeypatch):
    def disk_full(_descriptor):
        raise OSError(28, "No space left on device")

    save = tmp_path / "save.json"
    save.write_text("old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(ContentError, match="cannot be written: no space left"):
        write_atomically(save, "new")
    assert save.read_text() == "old"
    assert list(tmp_path.iterdir()) == [save]


@pytest.mark.parametrize(("name", "cause"), [(".", "is a folder"), ("no/a.json", "no folder")])
def test_a_place_that_cannot_be_written_is_named(tmp_path, name, cause):
    with pytest.raises(ContentError, match=cause):
        write_atomically(Path(tmp_path, name), "text")
