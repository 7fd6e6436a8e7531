"""What other apps import. It speaks HTTP, and loads neither Celery nor SQLAlchemy."""

import time
from collections.abc import Iterator, Mapping
from datetime import date, datetime
from typing import Any, Literal, Self
from urllib.parse import quote
from uuid import UUID, uuid4

import httpx
from pydantic import BaseModel, ConfigDict

__all__ = [
    "Appointment",
    "Checkpoint",
    "Client",
    "Dialog",
    "DialogSummary",
    "EloError",
    "Job",
    "Output",
    "Receipt",
    "Run",
    "Slot",
]

Id = str | UUID

_WORTH_RETRYING = (429, 502, 503, 504)
_LONGEST_PAUSE = 10.0


class EloError(Exception):
    """`status` is None when elo could not be reached."""

    def __init__(self, cause: str, status: int | None = None) -> None:
        super().__init__(cause)
        self.status = status


class _Reply(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True)  # a newer server may say more


class Receipt(_Reply):
    trace_id: str
    dialog_id: str
    seq: int
    status: str


class Output(_Reply):
    trace_id: str
    dialog_id: str
    reply: str | None
    context: dict[str, Any]
    extracted: dict[str, Any]
    funnel: dict[str, Any]
    integrity: dict[str, Any]
    options: list[str] = []
    """Answers to show as buttons. Sending one as text picks it."""


class Checkpoint(_Reply):
    id: str
    name: str
    text: str


class Step(_Reply):
    status: str
    executions: int
    warnings: list[str]
    output: Any


class Document(_Reply):
    name: str
    filename: str
    url: str
    title: str | None = None


class Run(_Reply):
    id: str
    dialog_id: str
    status: Literal["running", "waiting", "done", "blocked", "cancelled", "failed"]
    checkpoint: Checkpoint | None
    steps: dict[str, Step]
    documents: list[Document]


class Turn(_Reply):
    trace_id: str
    seq: int
    status: str
    text: str
    reply: str | None


class Event(_Reply):
    id: int
    event: str
    reply: str | None
    data: dict[str, Any]


class Dialog(_Reply):
    dialog_id: str
    stage: str | None
    mode: Literal["bot", "operator"]
    context: dict[str, Any]
    turns: list[Turn]
    events: list[Event]
    run: Run | None


class DialogSummary(_Reply):
    dialog_id: str
    client_id: str | None
    channel: str | None
    stage: str | None
    mode: Literal["bot", "operator"]
    context: dict[str, Any]
    created_at: datetime
    updated_at: datetime


class Job(_Reply):
    id: str
    type: str
    status: Literal["pending", "running", "done", "failed"]
    result: dict[str, Any] | None
    error: str | None
    duration_ms: int


class Price(_Reply):
    low: float
    high: float | None
    currency: str


class Customer(_Reply):
    id: str
    name: str | None
    phone: str | None
    email: str | None


class Slot(_Reply):
    service: str
    start: datetime
    end: datetime
    resources: list[str]
    price: Price | None = None


class Appointment(Slot):
    id: str
    dialog_id: str | None
    status: Literal["booked", "cancelled", "done", "no_show"]
    name: str | None
    phone: str | None
    notes: list[str]
    is_confirmed: bool
    customer_id: str | None = None
    for_whom: str | None = None
    reason: str | None = None
    needs_attention: str | None = None


class Client:
    """One tenant's side of elo. Retries are safe: they reuse the first try's ids."""

    def __init__(
        self, url: str, api_key: str, tenant_id: Id, *, timeout: float = 10, retries: int = 5
    ) -> None:
        self._tenant = {"tenant_id": str(tenant_id)}
        self._timeout, self._retries = timeout, retries
        is_local = httpx.URL(url).host in ("127.0.0.1", "localhost", "::1")
        headers = {"Authorization": f"Bearer {api_key}"}
        self._http = httpx.Client(base_url=url, headers=headers, trust_env=not is_local)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def send(self, dialog_id: Id, text: str | None = None, **fields: Any) -> Receipt:
        """Returns once the message is stored. `fields` are the ingest route's other fields."""
        return Receipt(**self._ingest(dialog_id, text, fields, wait=0).json())

    def ask(
        self, dialog_id: Id, text: str | None = None, *, wait: float = 35, **fields: Any
    ) -> Output:
        """Send, and wait for the output. After a TimeoutError the message is still stored."""
        response = self._ingest(dialog_id, text, fields, wait)
        if response.status_code == httpx.codes.OK:
            return Output(**response.json())
        receipt = Receipt(**response.json())
        if receipt.status == "dead":
            raise EloError(f"{receipt.trace_id} became a dead letter", response.status_code)
        raise TimeoutError(f"{receipt.trace_id} is stored, and still {receipt.status}")

    def dialog(self, dialog_id: Id) -> Dialog:
        return self._dialog("GET", dialog_id)

    def dialogs(
        self, first: date | str | None = None, last: date | str | None = None, **filters: Any
    ) -> Iterator[DialogSummary]:
        """All, or those begun on a day or up to `last`: the latest first, fetched as you iterate.

        `filters` are `stage`, `mode`, `channel`, `client_id` and `updated_since`.
        """
        return (DialogSummary(**each) for each in self._items("/v1/dialogs", first, last, filters))

    def take_over(self, dialog_id: Id) -> Dialog:
        return self._dialog("POST", dialog_id, "/takeover")

    def release(self, dialog_id: Id) -> Dialog:
        return self._dialog("POST", dialog_id, "/release")

    def start_run(
        self, input: Mapping[str, Any], *, dialog_id: Id | None = None, language: str | None = None
    ) -> Run:
        body = {"input": input, "dialog_id": str(dialog_id or uuid4()), "language": language}
        return Run(**self._request("POST", "/v1/runs", json=self._tenant | body).json())

    def run(self, run_id: Id, *, wait: float = 0) -> Run:
        """The run; with `wait`, as soon as it is no longer running, or after that many seconds."""
        deadline = time.monotonic() + wait
        while True:
            run = Run(**self._request("GET", f"/v1/runs/{run_id}").json())
            if run.status != "running" or time.monotonic() >= deadline:
                return run
            time.sleep(0.2)

    def answer(
        self,
        checkpoint_id: Id,
        answer: str | int | None = None,
        *,
        changes: Mapping[str, Any] | None = None,
    ) -> Run:
        """A 409 after a retry may mean that the first try was taken: read the run to see."""
        body = {"answer": answer, "changes": changes or {}}
        return Run(
            **self._request("POST", f"/v1/checkpoints/{checkpoint_id}/answer", json=body).json()
        )

    def document(self, run_id: Id, name: str) -> str:
        return self._request("GET", f"/v1/runs/{run_id}/documents/{quote(name, '')}").text

    def submit_job(
        self,
        type: str,
        config: Mapping[str, Any],
        *,
        idempotency_key: Id | None = None,
        client_id: Id | None = None,
        wait: float = 0,
    ) -> Job:
        """Returns once the job is stored; with `wait`, as `job` does."""
        body = {"type": type, "config": config, "idempotency_key": str(idempotency_key or uuid4())}
        body |= {} if client_id is None else {"client_id": str(client_id)}
        options = {"json": self._tenant | body, "params": {"wait": wait}}
        return Job(**self._request("POST", "/v1/jobs", wait, **options).json())

    def job(self, job_id: Id, *, wait: float = 0) -> Job:
        """The job; with `wait`, as soon as it is done or failed, or after that many seconds."""
        return Job(**self._request("GET", f"/v1/jobs/{job_id}", wait, params={"wait": wait}).json())

    def slots(
        self, first: date | str, last: date | str | None = None, **filters: Any
    ) -> list[Slot]:
        """The free ones on a day, or up to `last`. `filters` are `service`, `staff`, `moving`."""
        return [Slot(**each) for each in self._items("/v1/slots", first, last, filters)]

    def appointments(
        self, first: date | str, last: date | str | None = None, **filters: Any
    ) -> list[Appointment]:
        """Those of a day, or up to `last`. `filters` are the route's, such as `customer_id`."""
        found = self._items("/v1/appointments", first, last, filters)
        return [Appointment(**each) for each in found]

    def book(
        self, start: datetime | str, *, idempotency_key: Id | None = None, **fields: Any
    ) -> Appointment:
        """An EloError with the status 409 if the time is not free. `fields` are the route's."""
        key = idempotency_key or uuid4()
        return self._appointment("", start=start, idempotency_key=key, **fields)

    def move(self, appointment_id: Id, start: datetime | str, **fields: Any) -> Appointment:
        """It keeps its id, and after a 409 its old time."""
        return self._appointment(f"/{appointment_id}/move", start=start, **fields)

    def cancel(self, appointment_id: Id, *, notify: bool = True) -> Appointment:
        return self._appointment(f"/{appointment_id}/cancel", notify=notify)

    def block(self, start: datetime | str, end: datetime | str, **fields: Any) -> Appointment:
        """Keeps a time from being booked. With `displace=True` it holds over visits."""
        given = {"start": start, "end": end, "idempotency_key": uuid4()} | fields
        body = self._tenant | {name: _as_json(value) for name, value in given.items()}
        return Appointment(**self._request("POST", "/v1/blocks", json=body).json())

    def customers(self, q: str | None = None) -> list[Customer]:
        """Finds by a name or part of a number, or else gives all."""
        return [Customer(**each) for each in self._items("/v1/customers", None, None, {"q": q})]

    def _appointment(self, path: str, /, **fields: Any) -> Appointment:
        body = self._tenant | {name: _as_json(value) for name, value in fields.items()}
        return Appointment(**self._request("POST", f"/v1/appointments{path}", json=body).json())

    def _items(
        self,
        path: str,
        first: date | str | None,
        last: date | str | None,
        filters: Mapping[str, Any],
    ) -> Iterator[dict[str, Any]]:
        query = self._tenant | {"from": first, "to": last or first, **filters}
        while True:
            given = {
                name: str(_as_json(value)) for name, value in query.items() if value is not None
            }
            page = self._request("GET", path, params=given).json()
            yield from page["items"]
            if not page["next"]:
                return
            query["after"] = page["next"]

    def _dialog(self, method: str, dialog_id: Id, action: str = "") -> Dialog:
        path = f"/v1/dialogs/{quote(str(dialog_id), '')}{action}"
        return Dialog(**self._request(method, path, params=self._tenant).json())

    def _ingest(
        self, dialog_id: Id, text: str | None, fields: Mapping[str, Any], wait: float
    ) -> httpx.Response:
        given = {name: _as_json(value) for name, value in fields.items() if value is not None}
        body = {"dialog_id": str(dialog_id), "text": text, "trace_id": str(uuid4())} | given
        return self._request(
            "POST", "/elo-core-ingest", wait, json=self._tenant | body, params={"wait": wait}
        )

    def _request(self, method: str, path: str, wait: float = 0, **options: Any) -> httpx.Response:
        for retry in range(self._retries + 1):
            pause = 0.25 * 2**retry
            try:
                response = self._http.request(method, path, timeout=self._timeout + wait, **options)
            except httpx.TransportError as error:
                failure = EloError(f"cannot reach elo at {self._http.base_url}: {error}")
            else:
                if response.is_success:
                    return response
                failure = EloError(_cause_in(response), response.status_code)
                if response.status_code not in _WORTH_RETRYING:
                    break
                asked = response.headers.get("Retry-After", "")
                pause = max(pause, int(asked) if asked.isdecimal() else 0)
            if retry < self._retries:
                time.sleep(min(pause, _LONGEST_PAUSE))
        raise failure


def _as_json(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.isoformat()
    return str(value) if isinstance(value, UUID) else value


def _cause_in(response: httpx.Response) -> str:
    try:
        faults = response.json()["errors"]
        return "; ".join(": ".join(filter(None, (f["field"], f["cause"]))) for f in faults)
    except (ValueError, LookupError, TypeError):
        return f"HTTP {response.status_code}"
