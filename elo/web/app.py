"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from elo import __version__, tracing
from elo.web import chat, console, errors, traces
from elo.web.routes import (
    appointments,
    channels,
    customers,
    dialogs,
    feeds,
    jobs,
    metrics,
    pipeline,
    reference,
    runs,
    status,
    usage,
)
from elo.web.waiting import Waiting


@asynccontextmanager
async def _lifespan(_app: FastAPI) -> AsyncIterator[dict[str, Waiting]]:
    async with Waiting.listening() as waiting:
        yield {"waiting": waiting}


def create_app() -> FastAPI:
    app = FastAPI(
        title="elo",
        version=__version__,
        lifespan=_lifespan,
        openapi_url=None,
        telemetry={"tracing": tracing.is_on(), "logs": False},  # its logs quote exceptions
    )
    if tracing.is_on():
        app.add_middleware(traces.hiding_urls)
    errors.install(app)
    for routes in (pipeline, dialogs, runs, jobs, usage, channels, status, metrics, reference):
        app.include_router(routes.router)
    for routes in (appointments, customers, feeds, console, chat):
        app.include_router(routes.router)
    app.state.is_stopping = lambda: False  # whoever serves the app may know better
    return app
