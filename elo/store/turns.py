"""A stored turn's life: claimed, extracted, and committed exactly once."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, FromClause, bindparam, func, literal, select, update

from elo import logs
from elo.broker import FINISHED_TURNS
from elo.domain.conversation import Heard, respond
from elo.domain.decision import Decision
from elo.domain.dialog import message_for
from elo.domain.entities import Message, Outcome
from elo.domain.faq import ModelAnswer
from elo.domain.inbound import Inbound
from elo.domain.output import Extracted, Integrity, TurnOutput
from elo.domain.tenant import Tenant
from elo.domain.values import Json
from elo.store import dead_letters, decisions, dialogs, leases, outbox, runs, tables
from elo.store.catalog import tenants
from elo.store.database import NotFound, Record, Transaction, transaction
from elo.store.dialogs import Dialog
from elo.store.tables import turns

log = logging.getLogger(__name__)

LONGEST_BURST = 5  # times the tenant's `burst`, so that a steady stream is still answered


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

    @property
    def subject(self) -> dict[str, str]:
        """For `logs.about`."""
        dialog = self.inbound.dialog_id
        return {"trace_id": self.trace_id, "tenant": self.tenant.name, "dialog": dialog}


def is_unfinished(table: FromClause = turns) -> ColumnElement[bool]:
    return table.c.status.in_([literal("pending"), literal("running")])


# Every turn runs these, and building a statement costs more than running it.
_line = select(turns.c.id).where(turns.c.dialog == bindparam("of"), is_unfinished())
_oldest = _line.order_by(turns.c.seq).limit(1).correlate(None).scalar_subquery()
_CLAIM = (
    update(turns)
    .where(turns.c.id == _oldest, is_unfinished(), leases.is_free(turns))
    .values(status="running", **leases.claimed(turns))
    .returning(*turns.c["id", "attempt", "tries", "tenant_id", "accepted_at"])
)
_is_this = turns.c.id == bindparam("turn")
_is_held = _is_this & (turns.c.attempt == bindparam("attempt")) & (turns.c.status == "running")
_READ = (
    select(turns, leases.is_running_out(turns).label("is_late"))
    .add_columns(*tables.dialogs.c["current_stage", "mode", "context", "memory"])
    .join(tables.dialogs)
    .where(_is_held)
)
_LOCK = select(func.clock_timestamp() - turns.c.accepted_at).where(_is_held).with_for_update()
_FINISH = update(turns).where(_is_this).values(finished_at=func.clock_timestamp())


def claim(dialog: int) -> tuple[Tenant, int, int] | None:
    """Begin an attempt at the dialog's oldest unfinished turn: its tenant, id and attempt."""
    known = tenants.all()
    with transaction() as tx:
        if not (row := tx.first(_CLAIM, of=dialog)):
            return None
        if row.tenant_id not in known:
            _bury(tx, row.id, row.attempt, "its tenant is no longer in the configuration")
        elif row.tries > leases.MAX_TRIES:
            _bury(tx, row.id, row.attempt, f"{leases.MAX_TRIES} attempts did not finish")
        elif not _waits_for_burst(tx, dialog, row, known[row.tenant_id].settings.burst):
            return known[row.tenant_id], row.id, row.attempt
    return None


def read(turn: int, attempt: int) -> Turn | None:
    """None if the attempt is over."""
    with transaction() as tx:
        row = tx.first(_READ, turn=turn, attempt=attempt)
        if row and row.is_late:  # it waited in line, and the sweep's wake-up is right behind it
            leases.renew(tx, turns, [(turn, attempt)])
    if not row:
        return None
    tenant, inbound = tenants.get(row.tenant_id), Inbound.model_validate(row.message)
    sent_at = inbound.sent_at or row.accepted_at
    message = message_for(tenant, dialogs.state_in(row), inbound.text or "", sent_at)
    return Turn(row.id, attempt, row.dialog, row.seq, row.trace_id, tenant, inbound, message)


def commit(turn: Turn, outcomes: Sequence[Outcome], answer: ModelAnswer | None = None) -> None:
    """Context, stage, output and deliveries change together, and only for the live attempt."""
    answer = answer or ModelAnswer()
    with transaction() as tx:
        try:
            dialog = dialogs.find(tx, turn.tenant, turn.dialog, lock=True)
        except NotFound:
            return  # erased meanwhile
        if not (held := tx.first(_LOCK, turn=turn.id, attempt=turn.attempt)):
            return
        has_next = dialog.last_seq > turn.seq
        heard = Heard(
            text=turn.message.text,
            sent_at=turn.message.sent_at,
            seq=turn.seq,
            outcomes=outcomes,
            has_media=bool(turn.inbound.media),
            more_is_coming=has_next and _is_in_burst(tx, turn),
            model_answer=answer.text,
        )
        decision = respond(turn.tenant, dialog.state, heard, runs.state_for(tx, dialog, turn.seq))
        output = _output(turn, dialog, decision, outcomes, held[0]).as_json()
        costs = _costs(outcomes, answer)
        _finish(tx, turn.id, status="done", reply=decision.reply, output=output, **costs)
        outbox.send_output(tx, dialog, output)
        decisions.carry_out(tx, dialog, decision)
        if has_next:
            tx.wake("elo.turn.start", dialog.id)
    failed = [each.code for each in outcomes if each.error] or None
    took = output["block2_duration_ms"]
    log.info("committed", extra=logs.fields(stage=decision.state.stage, ms=took, failed=failed))


def give_up(turn: int, attempt: int, reason: str) -> None:
    with transaction() as tx:
        _bury(tx, turn, attempt, reason)


def _finish(tx: Transaction, turn: int, **result: object) -> None:
    tx.execute(_FINISH, {"turn": turn, **result})
    tx.announce(FINISHED_TURNS, turn)


def _bury(tx: Transaction, turn: int, attempt: int, reason: str) -> None:
    """A poison message is set aside, and its dialog goes on."""
    if row := tx.first(select(turns).where(_is_held).with_for_update(), turn=turn, attempt=attempt):
        _finish(tx, turn, status="dead")
        letter = {"turn": turn, "message": row.message | {"trace_id": row.trace_id}}
        with logs.about(trace_id=row.trace_id):
            dead_letters.add(tx, "turn", reason, letter, tenant_id=row.tenant_id, dialog=row.dialog)
        tx.wake("elo.turn.start", row.dialog)


def _waits_for_burst(tx: Transaction, dialog: int, head: Record, burst: timedelta | None) -> bool:
    """Puts the turn back while its customer is still typing."""
    if not burst:
        return False
    latest, now = tx.execute(
        select(func.max(turns.c.accepted_at), func.now()).where(
            turns.c.dialog == dialog, is_unfinished()
        )
    ).one()
    ready_at = min(latest + burst, head.accepted_at + LONGEST_BURST * burst)
    if ready_at <= now:
        return False
    put_back = update(turns).values(status="pending", tries=0, lease_until=None, wake_at=ready_at)
    tx.execute(put_back.where(turns.c.id == head.id))
    return True


def _is_in_burst(tx: Transaction, turn: Turn) -> bool:
    if not (burst := turn.tenant.settings.burst):
        return False
    pair = (turns.c.dialog == turn.dialog, turns.c.seq.in_([turn.seq, turn.seq + 1]))
    gap = func.max(turns.c.accepted_at) - func.min(turns.c.accepted_at)
    return bool(tx.execute(select(gap <= burst).where(*pair)).scalar())


def _costs(outcomes: Sequence[Outcome], answer: ModelAnswer) -> Json:
    usage = sum((each.usage for each in outcomes), answer.usage)
    return {
        "usage": usage.as_json() if usage.calls else None,
        "extraction": [
            each.model_dump(exclude={"found", "doubts"}, exclude_defaults=True) for each in outcomes
        ],
    }


def _output(
    turn: Turn, dialog: Dialog, decision: Decision, outcomes: Sequence[Outcome], age: timedelta
) -> TurnOutput:
    return TurnOutput(
        tenant_id=str(turn.tenant.id),
        client_id=turn.inbound.client_id or dialog.client_id,
        dialog_id=dialog.dialog_id,
        channel=turn.inbound.channel or dialog.channel,
        external_chat_id=dialog.external_chat_id,
        text=turn.message.text,
        media=turn.inbound.media,
        context=decision.state.context,
        extracted=Extracted.of(turn.tenant, outcomes),
        funnel=decision.funnel,
        reply=decision.reply,
        integrity=Integrity.of(outcomes),
        trace_id=turn.trace_id,
        seq=turn.seq,
        block2_duration_ms=age // timedelta(milliseconds=1),
    )
