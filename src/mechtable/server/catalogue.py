"""What the home page and set-up offer."""

from functools import cache, lru_cache

from mechtable.bots import BOTS
from mechtable.engine.orders import DEPLOYMENT
from mechtable.engine.rules import Rules
from mechtable.engine.seats import seats_of
from mechtable.games import all_games, has_companion
from mechtable.scenarios import SetPiece, find_bundled, scenario_ids
from mechtable.server.messages.tables import GameInfo, Listed, Plan, Prospect, Setting
from mechtable.server.plans import find_planned, sides_of
from mechtable.server.players import DEFAULT_BOT, answer_unaided
from mechtable.server.room import Room
from mechtable.server.screens import view_of


@cache
def list_games() -> list[GameInfo]:
    return [
        GameInfo(
            id=game.id,
            title=game.title,
            blurb=game.blurb,
            credit=game.credit,
            scenarios=[_scenario(scenario_id) for scenario_id in scenario_ids(game)],
            scenario_kinds=game.scenario_folders,
            bots=tuple(BOTS),
            has_companion=has_companion(game),
        )
        for game in all_games()
    ]


def prospect_of(plan: Plan, *, deployed: bool = True) -> Prospect:
    return _prospect(plan.model_dump_json(), deployed)


@lru_cache(maxsize=32)
def _prospect(plan_json: str, deployed: bool) -> Prospect:
    plan = Plan.model_validate_json(plan_json)
    found = find_planned(plan)
    position = found.open(0, plan.options)
    orders = found.game.standing_orders
    deploying = [kind for order in orders if order.id == DEPLOYMENT for kind in order.kinds]
    bots = Room(players=dict.fromkeys(seats_of(position.setup.teams), DEFAULT_BOT))
    while deployed and position.question and position.question.kind in deploying:
        answer_unaided(bots, position)
    first = position.setup.teams[0]
    return Prospect(
        game=found.game.id,
        title=found.scenario.title,
        teams=position.setup.teams,
        settings=[]
        if isinstance(found.scenario, SetPiece)
        else settings_in(found.rules(plan.options)),
        has_forces=bool(sides_of(found)),
        can_deploy=bool(deploying),
        view=view_of(position, None),
        sheets=[it for it in view_of(position, first.seats[0]).sheets if it.team == first.name],
    )


def _scenario(scenario_id: str) -> Listed:
    scenario = find_bundled(scenario_id).scenario
    return Listed(id=scenario_id, title=scenario.title, summary=scenario.summary)


def settings_in(rules: Rules) -> list[Setting]:
    return [
        Setting(
            id=name,
            label=schema["title"],
            rule=schema["rule"],
            value=getattr(rules, name),
            choices=schema.get("enum", ()),
            least=schema.get("minimum"),
            most=schema.get("maximum"),
            prominent=schema["prominent"],
        )
        for name, schema in rules.model_json_schema()["properties"].items()
    ]
