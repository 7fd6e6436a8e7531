"""A turn: claim it, run a chord of one task per context type, commit in the callback."""

from itertools import chain
from typing import Any
from uuid import UUID

from celery import chord, group
from celery.canvas import Signature
from pydantic_core import to_json

from elo import tracing
from elo.broker import news
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.entities import Message
from elo.domain.values import Json
from elo.logs import HIDDEN
from elo.services.attachments import fetching, listening
from elo.services.turns import attempts, extract
from elo.services.turns.commit import commit_or_give_up
from elo.services.turns.extract import MemberResult
from elo.store.catalog import tenants
from elo.tasks.app import app


class _BatchedGroup(group):
    """A chord's header that reaches Redis in one round trip, through kombu's own batching."""

    def apply_async(self, *args: Any, **options: Any) -> Any:
        with app.producer_or_acquire() as producer, producer.batch():
            options.update(producer=producer, argsrepr=HIDDEN, kwargsrepr=HIDDEN)
            return super().apply_async(*args, **options)


def _run_chord(tenant: Tenant, member: "Signature[Any]", callback: "Signature[Any]") -> None:
    """Each member is `member`, with its own context types as the last argument."""
    each_codes = extract.codes_by_member(tenant)
    members = _BatchedGroup([member.type.s(*member.args, codes) for codes in each_codes])
    # Not `apply_async`, which would copy the members into a plain group.
    chord(members, callback).run(members, callback, ())


@app.task(name="elo.turn.start", shared=False)
def start(dialog: int) -> None:
    if not (claimed := attempts.begin(dialog)):
        return
    tenant, turn, attempt, has_files, traceparent = claimed
    with tracing.span("elo.turn", traceparent, tenant=tenant.name):
        if has_files:
            listen.delay(str(tenant.id), turn, attempt)
        else:
            _run_chord(tenant, extract_from_turn.s(turn, attempt), commit.s(turn, attempt))


@app.task(name="elo.turn.listen", shared=False)
def listen(tenant_id: str, turn: int, attempt: int) -> None:
    if listening.prepare(turn, attempt):
        tenant = tenants.get(UUID(tenant_id))
        _run_chord(tenant, extract_from_turn.s(turn, attempt), commit.s(turn, attempt))


@app.task(name="elo.turn.extract", shared=False)
def extract_from_turn(turn: int, attempt: int, codes: list[str]) -> MemberResult:
    return extract.from_turn(turn, attempt, codes)


@app.task(name="elo.turn.commit", shared=False)
def commit(results: list[MemberResult], turn: int, attempt: int) -> None:
    commit_or_give_up(turn, attempt, results)


@app.task(name="elo.turn.files", shared=False)
def fetch_files(turn: int) -> None:
    """Those that joined a turn after it was accepted, as an album's do."""
    fetching.fetch_all(turn)


# Extraction alone: the same chord on a text that is not stored, for a caller that waits.


@app.task(name="elo.text.start", shared=False)
def start_on_text(tenant_id: str, message: Json, subject: str) -> None:
    tenant = tenants.get(UUID(tenant_id))
    _run_chord(tenant, extract_from_text.s(tenant_id, message), answer.s(subject))


@app.task(name="elo.text.extract", shared=False)
def extract_from_text(tenant_id: str, message: Json, codes: list[str]) -> MemberResult:
    read = Message.model_validate(message, extra="ignore")
    return extract.from_message(tenants.get(UUID(tenant_id)), read, codes)


@app.task(name="elo.text.answer", shared=False)
def answer(results: list[MemberResult], subject: str) -> None:
    news.announce(subject, to_json(list(chain(*results))))
