"""Prints the OpenAPI document, from which the client's types are generated."""

import json
from typing import Any

from mechtable.games import all_games
from mechtable.server.app import api
from mechtable.server.messages.room import News


def document() -> dict[str, Any]:
    """What a game draws for itself is named GAME.own, and its parts GAME.Part."""
    openapi = api().openapi()
    template = "#/components/schemas/{model}"
    news = News.model_json_schema(ref_template=template, mode="serialization")
    openapi["components"]["schemas"]["News"] = news
    for game in all_games():
        if game.own_type:
            template = f"#/components/schemas/{game.id}.{{model}}"
            own = game.own_type.model_json_schema(ref_template=template, mode="serialization")
            parts = own.pop("$defs", {}) | {"own": own}
            openapi["components"]["schemas"] |= {f"{game.id}.{name}": parts[name] for name in parts}
    return openapi


if __name__ == "__main__":
    print(json.dumps(document(), indent=1))
