"""A turn: claim it, run a chord of one task per context type, commit in the callback."""

from functools import partial
from itertools import chain
from typing import Any
from uuid import UUID

from celery import Task
from celery.canvas import Signature
from pydantic_core import to_json

from elo import tracing
from elo.broker import news, wake
from elo.broker.celery_app import PLAIN_JSON
from elo.broker.queues import Priority
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.entities import Message
from elo.domain.values import Json
from elo.services import lines, pacing
from elo.services.attachments import fetching, listening
from elo.services.bulkhead import bulkhead
from elo.services.turns import attempts, extract
from elo.services.turns.commit import commit_or_give_up
from elo.services.turns.extract import MemberResult
from elo.store.catalog import tenants
from elo.store.lines import FLOOD, SHORT, TURNS
from elo.tasks.app import app
from elo.tasks.chords import send_chord


def _run_chord(
    tenant: Tenant, member: "Signature[Any]", callback: "Signature[Any]", is_behind: bool
) -> None:
    send_chord(member, extract.codes_by_member(tenant), callback, Priority.once_begun(is_behind))


@app.task(name="elo.turn.start", shared=False, send_events=False, bind=True)
def start(task: "Task[..., None]", dialog: int) -> None:
    priority = (task.request.delivery_info or {}).get("priority")
    _start(dialog, is_behind=priority == Priority.LAST_IN_LINE)


@app.task(name="elo.turn.next", shared=False, send_events=False)
def start_next(tenant_id: str, is_behind: bool) -> None:
    if is_behind:
        lines.give_way(UUID(tenant_id))
    wake.ticket_arrived(TURNS.kind, tenant_id, is_behind)
    if turn := lines.take(TURNS, UUID(tenant_id)):
        _start(turn.dialog, is_behind)


def _start(dialog: int, is_behind: bool) -> None:
    if not (claimed := attempts.begin(dialog)):
        return
    tenant, turn, attempt, has_files, traceparent = claimed
    with tracing.span("elo.turn", traceparent, tenant=tenant.name):
        if has_files:
            listen.delay(str(tenant.id), turn, attempt, is_behind)
        else:
            member = extract_from_turn.s(turn, attempt)
            _run_chord(tenant, member, commit.s(turn, attempt), is_behind)


@app.task(name="elo.turn.listen", shared=False)
def listen(tenant_id: str, turn: int, attempt: int, is_behind: bool) -> None:
    if listening.prepare(turn, attempt):
        tenant = tenants.get(UUID(tenant_id))
        _run_chord(tenant, extract_from_turn.s(turn, attempt), commit.s(turn, attempt), is_behind)


@app.task(name="elo.turn.extract", shared=False, send_events=False)
def extract_from_turn(turn: int, attempt: int, codes: list[str]) -> MemberResult:
    return extract.from_turn(turn, attempt, codes)


@app.task(name="elo.turn.commit", shared=False, serializer=PLAIN_JSON)
def commit(results: list[MemberResult], turn: int, attempt: int) -> None:
    commit_or_give_up(turn, attempt, results)


@app.task(name="elo.turn.files", shared=False)
def fetch_files(turn: int) -> None:
    """Those that joined a turn after it was accepted, as an album's do."""
    fetching.fetch_all(turn)


# Extraction alone: the same chord on a text that is not stored, for a caller that waits.


@app.task(name="elo.text.start", shared=False)
def start_on_text(tenant_id: str, message: Json, subject: str, in_line: int) -> None:
    tenant, member = tenants.get(UUID(tenant_id)), extract_from_text.s(tenant_id, message)
    begin = partial(_run_chord, tenant, member, answer.s(subject), is_behind=in_line > SHORT)
    if in_line > FLOOD and pacing.are_others_served(tenant.id):
        bulkhead.run((tenant.id, "texts"), subject, partial(pacing.pace.run, begin))
    else:
        begin()


@app.task(name="elo.text.extract", shared=False, send_events=False)
def extract_from_text(tenant_id: str, message: Json, codes: list[str]) -> MemberResult:
    read = Message.model_validate(message, extra="ignore")
    return extract.from_message(tenants.get(UUID(tenant_id)), read, codes)


@app.task(name="elo.text.answer", shared=False)
def answer(results: list[MemberResult], subject: str) -> None:
    news.announce(subject, to_json(list(chain(*results))))
