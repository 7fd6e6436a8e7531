"""A request's span names its route, and never its URL."""

from starlette.types import ASGIApp, Receive, Scope, Send

from elo import tracing
from elo.logs import HIDDEN

# A path may hold a dialog's id or a secret, and a query an operator's search. FastAPI records the
# first two of these; OpenTelemetry's own instrumentation of it, the rest.
_URL_ATTRIBUTES = ("url.path", "url.query", "url.full", "http.url", "http.target")


def hiding_urls(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        tracing.overwrite(dict.fromkeys(_URL_ATTRIBUTES, HIDDEN))
        await app(scope, receive, send)

    return serve
