"""An attempt at a turn: begun, read by each of its tasks, or given up on."""

import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache
from time import monotonic
from typing import NamedTuple, Self

from pydantic import ValidationError

from elo import logs
from elo.broker import news
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import language_of
from elo.domain.dialog.inbound import Inbound
from elo.domain.dialog.state import DialogState, scope_of
from elo.domain.facts.entities import Message
from elo.domain.text.templates import render
from elo.domain.understanding import message_for
from elo.services import lines
from elo.services.deliveries import outgoing
from elo.store import dialogs, leases, tables
from elo.store.catalog import tenants
from elo.store.database import NotFound, Record, Transaction, lone_statements, transaction
from elo.store.dialogs import turns
from elo.store.upkeep import dead_letters

LONGEST_BURST = 5  # times the tenant's `burst`, so that a steady stream is still answered
FRESH_SECONDS = 1.0  # for which the row that a claim returned stands in for reading it


@dataclass(frozen=True)
class Turn:
    """One attempt at a turn, with what its extractors may see."""

    id: int
    attempt: int
    dialog: int
    seq: int
    trace_id: str
    tenant: Tenant
    inbound: Inbound
    message: Message
    began: float  # when it was accepted, on this process's monotonic clock

    @classmethod
    def of(cls, row: Record, read_at: float) -> Self:
        tenant, inbound = tenants.get(row.tenant_id), Inbound.model_validate(row.message)
        sent_at = inbound.sent_at or row.accepted_at
        message = message_for(tenant, dialogs.state_in(row), inbound.text or "", sent_at)
        began = read_at - row.age.total_seconds()
        ids = (row.id, row.attempt, row.dialog, row.seq, row.trace_id)
        return cls(*ids, tenant, inbound, message, began)

    @property
    def subject(self) -> dict[str, str]:
        """For `logs.about`."""
        dialog = self.inbound.dialog_id
        return {"trace_id": self.trace_id, "tenant": self.tenant.name, "dialog": dialog}


class Claim(NamedTuple):
    tenant: Tenant
    turn: int
    attempt: int
    has_files: bool
    traceparent: str | None


def begin(dialog: int) -> Claim | None:
    """Claims the dialog's oldest unfinished turn."""
    known = tenants.all()
    with lone_statements() as tx:
        if not (row := turns.claim_oldest(tx, dialog)):
            return None
        tenant = known.get(row.tenant_id)
        if tenant and _waits_for_burst(tx, row, tenant.settings.burst):
            return None
    if not tenant:
        give_up(row.id, row.attempt, "its tenant is no longer in the configuration")
    elif row.tries > leases.MAX_TRIES:
        give_up(row.id, row.attempt, f"{leases.MAX_TRIES} attempts did not finish")
    else:
        if not row.has_files:  # whose words are yet to be heard
            _shared_read(row.id, row.attempt).claimed = (row, monotonic())
        return Claim(tenant, row.id, row.attempt, row.has_files, row.traceparent)
    return None


def read(turn: int, attempt: int) -> Turn | None:
    """None if the attempt is over. Tasks carry only ids, and a worker reads the rest once."""
    return _shared_read(turn, attempt).result()


def give_up(turn: int, attempt: int, reason: str) -> None:
    """A poison message is set aside, the customer and a person are told, and the dialog goes on."""
    known = tenants.all()
    with transaction() as tx:
        held, dialog = turns.read(tx, turn, attempt), None
        if held and held.tenant_id in known:
            with suppress(NotFound, ValidationError):  # the dialog itself may be the poison
                dialog = dialogs.find(tx, known[held.tenant_id], held.dialog, lock=True)
        if not (row := turns.mark_dead(tx, turn, attempt)):
            return
        if dialog:
            text = row.message.get("text") or ""
            sorry = _apology(dialog.tenant, dialog.state, text, row.accepted_at)
            outgoing.send_event(tx, dialog, "handoff", sorry, reason="turn failed")
            dialogs.save(tx, dialog, dialog.state, dialog.run_id)  # which sets its timer
        letter = {"turn": turn, "message": row.message | {"trace_id": row.trace_id}}
        with logs.about(trace_id=row.trace_id):
            dead_letters.add(tx, "turn", reason, letter, tenant_id=row.tenant_id, dialog=row.dialog)
        tx.after_commit(news.announce, news.of_turn(row.tenant_id, row.trace_id))
        lines.wake_turn(tx, row.tenant_id, row.dialog)


def _apology(tenant: Tenant, state: DialogState, text: str, now: datetime) -> str | None:
    """What the customer is told when their message could not be answered."""
    language = tenant.language(language_of(text, tenant.wordings, state.language))
    replies = tenant.wordings[language].replies
    scope = scope_of(tenant, state.model_copy(update={"language": language}), now)
    return render(replies.turn_failed or replies.run_failed, scope) if state.mode == "bot" else None


class _SharedRead:
    def __init__(self, turn: int, attempt: int) -> None:
        self._key = (turn, attempt)
        self._lock = threading.Lock()
        self._turn: Turn | None = None
        self.claimed: tuple[Record, float] | None = None  # and when, if by this worker

    def result(self) -> Turn | None:
        if not self._turn:
            with self._lock:
                self._turn = self._turn or self._read()
        return self._turn

    def _read(self) -> Turn | None:
        claimed, self.claimed = self.claimed, None
        if claimed and monotonic() - claimed[1] < FRESH_SECONDS:
            return Turn.of(*claimed)
        with lone_statements() as tx:
            row = turns.read(tx, *self._key)
            if row and row.is_late:  # it waited in line, and the sweep's wake-up is right behind
                leases.renew(tx, tables.turns, [self._key])
        return Turn.of(row, monotonic()) if row else None


_shared_read = lru_cache(maxsize=256)(_SharedRead)


def _waits_for_burst(tx: Transaction, turn: Record, burst: timedelta | None) -> bool:
    """Puts the turn back while its customer is still typing."""
    if not burst:
        return False
    latest = turns.latest_waiting(tx, turn.dialog) or turn.accepted_at
    ready_at = min(latest + burst, turn.accepted_at + LONGEST_BURST * burst)
    if is_early := bool(turn.accepted_at + turn.age < ready_at):
        turns.put_back(tx, turn.id, turn.attempt, ready_at)
    return is_early
