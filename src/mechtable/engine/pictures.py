"""The names that the client has a drawing for, so that a misspelt one gets a warning."""

from collections.abc import Iterable

from mechtable.content import Mention

LOOKS = """
    building hill water deep-water abyss crater road pavement bridge hollow light mud sand snow
    ice lava wall fortification woods heavy-woods canopy smoke urban heavy-urban rough rubble
    debris rock asteroid wreck
    """
ARTS = "trooper raider marksman duellist prototype changeling champion behemoth carrier tank jet"


def look_named(look: str) -> Mention:
    return Mention("look", look, ("look",), lambda content: LOOKS.split())


def art_named(art: str, own: Iterable[str] = ()) -> Mention:
    """`own` are those that a game's plug-in adds."""
    known = (*own, *ARTS.split())
    return Mention("picture", art, ("art",), lambda content: known)
