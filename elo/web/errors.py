"""Every error has one shape, which names the field and the cause."""

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from elo import broker
from elo.domain.incoming import Conflict, Refused, fault_in
from elo.domain.values import Value
from elo.store import database
from elo.store.backlog import Overloaded


class Fault(Value):
    field: str | None
    cause: str


class Errors(Value):
    errors: list[Fault]


class HttpError(HTTPException):
    def __init__(
        self, status: int, field: str | None, cause: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(status, cause, headers)
        self.field = field


_REFUSALS = (HTTPException, RequestValidationError, Refused, database.NotFound, Overloaded)
EXPLAINED = (*_REFUSALS, *database.UNREACHABLE, *broker.UNREACHABLE)


def install(app: FastAPI) -> None:
    for kind in EXPLAINED:
        app.add_exception_handler(kind, explain)
    app.add_exception_handler(Exception, _own_fault)


async def _own_fault(_request: Request, _error: Exception) -> JSONResponse:
    """The server then logs the error, without its message, and closes the connection."""
    fault = Fault(field=None, cause="elo failed; the web process's log has the traceback")
    return _response(500, fault, headers={"Connection": "close"})


async def explain(_request: Request, error: Exception) -> JSONResponse:
    match error:
        case RequestValidationError():
            details = (each | {"loc": each["loc"][1:]} for each in error.errors())
            return _response(422, *(Fault(**fault_in(detail)) for detail in details))
        case HTTPException():
            fault = Fault(field=getattr(error, "field", None), cause=error.detail)
            return _response(error.status_code, fault, headers=error.headers)
        case Refused():
            status = 409 if isinstance(error, Conflict) else 422
            return _response(status, Fault(field=error.field, cause=str(error)))
        case database.NotFound():
            return _response(404, Fault(field=error.field, cause=str(error)))
        case Overloaded():
            fault = Fault(field="tenant_id", cause=str(error))
            return _response(429, fault, headers={"Retry-After": "5"})
    server = "PostgreSQL" if isinstance(error, database.UNREACHABLE) else "Redis"
    fault = Fault(field=None, cause=f"{server} is not answering; send the request again")
    return _response(503, fault, headers={"Retry-After": "1"})


def _response(
    status: int, *faults: Fault, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    return JSONResponse(Errors(errors=list(faults)).as_json(), status, headers)
