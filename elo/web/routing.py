"""Routes that check the key first, and only then read a body of bounded size."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from starlette.datastructures import MutableHeaders

from elo.web.access import authenticate
from elo.web.errors import Errors, HttpError

MAX_BODY_BYTES = 256 * 1024


def guarded_router(tag: str) -> APIRouter:
    refusals: dict[int | str, Any] = {"4XX": {"model": Errors}, 503: {"model": Errors}}
    return APIRouter(route_class=_GuardedRoute, tags=[tag], responses=refusals)


async def bounded_body(request: Request, limit: int = MAX_BODY_BYTES) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise HttpError(413, "body", f"is larger than {limit} bytes")
    return bytes(body)


class JsonRequest(Request):
    _content: bytes | None = None

    async def body(self) -> bytes:
        if self._content is None:
            self._content = await bounded_body(self)
        return self._content

    async def json(self) -> Any:
        try:
            return json.loads(await self.body())
        except RecursionError:
            raise HttpError(422, "body", "is nested too deeply") from None
        except UnicodeDecodeError:
            raise HttpError(400, "body", "is not UTF-8") from None
        except ValueError as error:
            raise HttpError(400, "body", f"is not JSON: {error}") from None


class _GuardedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            request.state.caller = await authenticate(request)
            # Bodies are JSON whatever they are called, and `curl -d` calls them forms.
            MutableHeaders(scope=request.scope)["Content-Type"] = "application/json"
            return await handle(JsonRequest(request.scope, request.receive))

        return guarded
