"""The fonts that sheets are set in, and the characters that none of them has."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from itertools import islice
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typst

MOST_NAMED = 5

_PACKAGES = ("font_source_sans_pro", "noto_cjk_sans_jp_regular")
_LAST_LATIN = "\u017f"
_ALSO_OURS = "–—‘’“”…−"
_INKLESS = ("Cc", "Cf", "Zl", "Zp", "Zs", "Mn", "Me")
_PROBE = b'#set text(font: "Source Sans Pro"); #sys.inputs.text'


@cache
def fonts() -> "typst.Fonts":
    """Ours have Latin, Greek, Cyrillic, Chinese, Japanese and Korean; the computer's, the rest."""
    import typst

    specs = filter(None, map(find_spec, _PACKAGES))
    return typst.Fonts(
        font_paths=[it for spec in specs for it in spec.submodule_search_locations or ()]
    )


def missing_glyphs(text: str) -> str:
    """A sentence about the characters that would print as empty boxes, if there are any."""
    unusual = [
        character
        for character in dict.fromkeys(text)
        if character > _LAST_LATIN
        and character not in _ALSO_OURS
        and unicodedata.category(character) not in _INKLESS
    ]
    missing = list(islice(_missing_among(unusual), MOST_NAMED + 1))
    if not missing:
        return ""
    named = ", ".join(f"{it} (U+{ord(it):04X})" for it in missing[:MOST_NAMED])
    more = " and more" * (len(missing) > MOST_NAMED)
    return (
        f"No font has {named}{more}, so an empty box is printed instead. Install one, such as "
        "Noto, on the computer that runs Mechtable, and start it again."
    )


def _missing_among(characters: list[str]) -> Iterator[str]:
    if not characters or _can_print(characters):
        return
    if half := len(characters) // 2:
        yield from _missing_among(characters[:half])
        yield from _missing_among(characters[half:])
    else:
        yield from characters


def _can_print(characters: list[str]) -> bool:
    """Typst is silent about a missing glyph, except in PDF/A, which forbids one."""
    import typst

    inputs = {"text": " ".join(characters)}
    try:
        typst.compile(
            _PROBE, font_paths=fonts(), sys_inputs=inputs, pdf_standards="a-2b", timestamp=0
        )
    except typst.TypstError as error:
        return "could not be displayed" not in error.diagnostic
    return True
