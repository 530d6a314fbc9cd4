"""Text in and out of files, however people save them."""

import codecs
import os
import re
import shutil
import stat
from contextlib import suppress
from pathlib import Path

from mechtable.content.problems import ContentError

MEGABYTE = 1_000_000
LARGEST_FILE = 2 * MEGABYTE

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NEVER_IN_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]")


def read_text(path: str | os.PathLike[str], limit: int = LARGEST_FILE) -> str:
    """A file of at most `limit` bytes, in any usual encoding, with its lines ending in \\n."""
    return text_of(_read_bytes(Path(path), limit), path)


def text_of(raw: bytes, path: str | os.PathLike[str]) -> str:
    """The same for a file's bytes. `path` only names it in an error."""
    if raw.startswith(b"PK\x03\x04"):
        message = "This is not a text file but a workbook or an archive; save a table as CSV."
        raise ContentError.at(path, None, message)
    text = _decode(raw)
    if text is None or _NEVER_IN_TEXT.search(text):
        raise ContentError.at(path, None, "This is not a text file; save it as plain UTF-8 text.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise ContentError.at(path, None, "This is a folder, not a file.")
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise ContentError.at(path, None, "There is no such file.") from None
    except (OSError, ValueError) as error:
        raise ContentError.at(path, None, f"The file cannot be read: {_cause(error)}.") from None
    if len(raw) > limit:
        raise too_large(path, limit)
    return raw


def too_large(path: object, limit: int = LARGEST_FILE) -> ContentError:
    size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit:,} bytes"
    return ContentError.at(path, None, f"The file is larger than the limit of {size}.")


def _decode(raw: bytes) -> str | None:
    for encoding in _likely_encodings(raw):
        with suppress(UnicodeDecodeError):
            return raw.decode(encoding)
    return None


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return (encoding,)
    # Our files open with an ASCII character, so unmarked UTF-16 shows a zero at once.
    if b"\0" in raw[:2]:
        return ("utf-16-be",) if raw[0] == 0 else ("utf-16-le",)
    return ("utf-8", "windows-1252")


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """The file then holds either all of the new content, text as UTF-8, or what it held before."""
    target, raw = Path(path), content.encode() if isinstance(content, str) else content
    try:
        if target.is_dir():
            raise ContentError.at(path, None, "This is a folder; give a file's name.")
        if target.exists() and not stat.S_ISREG(target.stat().st_mode):
            target.write_bytes(raw)  # A pipe or a device must not be replaced.
        else:
            _replace(target.resolve(), raw)
    except (FileNotFoundError, NotADirectoryError):
        message = f"The file cannot be written: there is no folder {target.parent}."
        raise ContentError.at(path, None, message) from None
    except (OSError, ValueError) as error:
        raise ContentError.at(path, None, f"The file cannot be written: {_cause(error)}.") from None


def _replace(target: Path, raw: bytes) -> None:
    draft = target.with_name(f".mechtable-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _cause(error: OSError | ValueError) -> str:
    return (error.strerror or str(error)).lower() if isinstance(error, OSError) else str(error)
