"""The balance lab, for the host alone."""

from collections.abc import Iterator
from itertools import islice
from mimetypes import guess_type
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import StreamingResponse

from mechtable.engine.saving import save_of
from mechtable.errors import MechtableError, no_such
from mechtable.lab.asking import MOST_GAMES, MOST_VERSIONS
from mechtable.lab.outputs import files_of, played_again
from mechtable.lab.reports import report_of
from mechtable.lab.showing.page import as_fragment
from mechtable.server import lobby
from mechtable.server.inquiries import experiment_for, list_markets, variables_of
from mechtable.server.lab import Lab
from mechtable.server.messages.lab import (
    AnyInquiry,
    MarketInfo,
    PlayedGame,
    RunInfo,
    RunReport,
    Variables,
)
from mechtable.server.messages.tables import Plan, TableInfo
from mechtable.server.routes.callers import HOST_ONLY, TheHall, TheReader
from mechtable.server.routes.downloads import named

GAMES_A_PAGE = 20

router = APIRouter(prefix="/lab", dependencies=HOST_ONLY)


async def _lab(request: Request) -> Lab:
    lab: Lab = request.app.state.lab
    return lab


TheLab = Annotated[Lab, Depends(_lab)]


@router.get("/markets")
def markets() -> list[MarketInfo]:
    return list_markets()


@router.post("/variables")
def variables(plan: Plan, reader: TheReader) -> Variables:
    return variables_of(plan, reader)


@router.get("/runs")
def runs(lab: TheLab) -> list[RunInfo]:
    return lab.runs()


@router.post("/runs", status_code=201)
def begin_run(asked: AnyInquiry, lab: TheLab, reader: TheReader) -> RunInfo:
    return lab.begin(experiment_for(asked, reader))


@router.get("/runs/{id}")
def run_report(id: str, lab: TheLab) -> RunReport:
    with lab.open(id) as run:
        info, report = lab.info(id, run), report_of(run)
        return RunReport(run=info, html=as_fragment(report), files=tuple(files_of(run, report)))


@router.delete("/runs/{id}", status_code=204)
def delete_run(id: str, lab: TheLab) -> None:
    lab.delete(id)


@router.post("/runs/{id}/stop", status_code=204)
def stop_run(id: str, lab: TheLab) -> None:
    lab.stop(id)


@router.post("/runs/{id}/resume", status_code=204)
def resume_run(
    id: str, lab: TheLab, games: Annotated[int | None, Query(ge=1, le=MOST_GAMES)] = None
) -> None:
    """With `games`, it is lengthened to so many of each version."""
    if games:
        lab.lengthen(id, games)
    else:
        lab.resume(id)


@router.get("/runs/{id}/files/{name}")
def run_file(id: str, name: str, lab: TheLab) -> Response:
    with lab.open(id) as run:
        report = report_of(run)
        if name not in (names := files_of(run, report)):
            raise MechtableError(no_such("file", name, names))

    def pieces() -> Iterator[str]:
        with lab.open(id) as run:
            yield from files_of(run, report)[name]()

    return StreamingResponse(pieces(), media_type=guess_type(name)[0], headers=named(name))


@router.get("/runs/{id}/games")
def run_games(
    id: str, lab: TheLab, after: Annotated[int, Query(ge=0, le=MOST_GAMES * MOST_VERSIONS)] = 0
) -> list[PlayedGame]:
    with lab.open(id) as run:
        return [
            PlayedGame(
                number=it.number,
                version=run.experiment.label_of(it.number, it.forces),
                ending=it.error or it.reason,
                rounds=it.rounds,
                failed=it.error is not None,
            )
            for it in islice(run.records(after), GAMES_A_PAGE)
        ]


@router.post("/runs/{id}/games/{number}/table", status_code=201)
def watch_game(id: str, number: int, lab: TheLab, hall: TheHall) -> TableInfo:
    """It joins the saved games, whose replays the viewer shows."""
    with lab.open(id) as run:
        return hall.add(lobby.begin_from(save_of(played_again(run, number)), {}))
