"""mechtable serve"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8642,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep games here, not in your data folder.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where guests reach it, as behind a proxy.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open it.")] = False,
) -> None:
    """Run the table and open it in your browser."""
    # FastAPI takes longer to import than the other commands take to run.
    from mechtable.server.run import run

    run(host, port, data, public_url, browser=not no_browser, say=partial(print, flush=True))
