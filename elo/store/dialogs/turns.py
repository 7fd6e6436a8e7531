"""A stored turn's life: claimed, extracted, and committed exactly once."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from time import monotonic

from pydantic_core import to_json
from sqlalchemy import ColumnElement, FromClause, bindparam, func, literal, select, update

from elo import broker, logs
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.conversation import ReadMessage, respond
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.faq import ModelAnswer
from elo.domain.dialog.inbound import Inbound
from elo.domain.dialog.output import Extracted, Integrity, TurnOutput
from elo.domain.dialog.state import message_for
from elo.domain.facts.entities import OUTCOMES, Message, Outcome
from elo.domain.values import Json
from elo.services import decisions
from elo.store import database, dialogs, leases, runs, tables
from elo.store.catalog import tenants
from elo.store.database import NotFound, Record, Transaction, transaction
from elo.store.dialogs import Dialog, outbox
from elo.store.prepared import Prepared
from elo.store.tables import turns
from elo.store.upkeep import dead_letters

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
    began: float  # when it was accepted, on this process's monotonic clock

    @property
    def subject(self) -> dict[str, str]:
        """For `logs.about`."""
        dialog = self.inbound.dialog_id
        return {"trace_id": self.trace_id, "tenant": self.tenant.name, "dialog": dialog}


def is_unfinished(table: FromClause = turns) -> ColumnElement[bool]:
    return table.c.status.in_([literal("pending"), literal("running")])


_line = select(turns.c.id).where(turns.c.dialog == bindparam("of"), is_unfinished())
_oldest = _line.order_by(turns.c.seq).limit(1).correlate(None).scalar_subquery()
_CLAIM = Prepared(
    update(turns)
    .where(turns.c.id == _oldest, is_unfinished(), leases.is_free(turns))
    .values(status="running", **leases.claimed(turns))
    .returning(*turns.c["id", "attempt", "tries", "tenant_id", "accepted_at"])
)
_is_live = (turns.c.attempt == bindparam("held")) & (turns.c.status == "running")
_is_held = (turns.c.id == bindparam("turn")) & _is_live
_READ = Prepared(
    select(*turns.c["dialog", "seq", "trace_id", "tenant_id", "message", "accepted_at"])
    .add_columns(*tables.dialogs.c["current_stage", "mode", "context", "memory"])
    .add_columns(leases.is_running_out(turns).label("is_late"))
    .add_columns((func.clock_timestamp() - turns.c.accepted_at).label("age"))
    .join(tables.dialogs)
    .where(_is_held)
)
_END = update(turns).where(_is_held).values(finished_at=func.clock_timestamp())
_FINISH = Prepared(
    _END.values(status="done").returning(turns.c.id), "reply", "output", "usage", "extraction"
)
_BURY = _END.values(status="dead").returning(turns)


def claim(dialog: int) -> tuple[Tenant, int, int] | None:
    """Begin an attempt at the dialog's oldest unfinished turn: its tenant, id and attempt."""
    known = tenants.all()
    if not (row := database.run(_CLAIM, of=dialog)):
        return None
    if row.tenant_id not in known:
        give_up(row.id, row.attempt, "its tenant is no longer in the configuration")
    elif row.tries > leases.MAX_TRIES:
        give_up(row.id, row.attempt, f"{leases.MAX_TRIES} attempts did not finish")
    elif not _waits_for_burst(dialog, row, known[row.tenant_id].settings.burst):
        return known[row.tenant_id], row.id, row.attempt
    return None


def read(turn: int, attempt: int) -> Turn | None:
    """None if the attempt is over."""
    if not (row := database.run(_READ, turn=turn, held=attempt)):
        return None
    if row.is_late:  # it waited in line, and the sweep's wake-up is right behind it
        with transaction() as tx:
            leases.renew(tx, turns, [(turn, attempt)])
    tenant, inbound = tenants.get(row.tenant_id), Inbound.model_validate(row.message)
    sent_at = inbound.sent_at or row.accepted_at
    message = message_for(tenant, dialogs.state_in(row), inbound.text or "", sent_at)
    began = monotonic() - row.age.total_seconds()
    return Turn(turn, attempt, row.dialog, row.seq, row.trace_id, tenant, inbound, message, began)


def commit(turn: Turn, outcomes: Sequence[Outcome], answer: ModelAnswer | None = None) -> None:
    """Context, stage, output and deliveries change together, and only for the live attempt."""
    answer = answer or ModelAnswer()
    with transaction() as tx:
        try:
            dialog = dialogs.find(tx, turn.tenant, turn.dialog, lock=True)
        except NotFound:
            return  # erased meanwhile
        has_next = dialog.last_seq > turn.seq
        heard = ReadMessage(
            text=turn.message.text,
            sent_at=turn.message.sent_at,
            seq=turn.seq,
            outcomes=outcomes,
            has_media=bool(turn.inbound.media),
            more_is_coming=has_next and _is_in_burst(tx, turn),
            model_answer=answer.text,
        )
        decision = respond(turn.tenant, dialog.state, heard, runs.state_for(tx, dialog, turn.seq))
        output = _output(turn, dialog, decision, outcomes).as_json()
        result = {"reply": decision.reply, "output": output, **_costs(outcomes, answer)}
        if not tx.run(_FINISH, turn=turn.id, held=turn.attempt, **result):
            return
        tx.announce(broker.endings(), b"%d %b" % (turn.id, to_json(output)))
        outbox.send_output(tx, dialog, output)
        decisions.carry_out(tx, dialog, decision)
        if has_next:
            tx.wake("elo.turn.start", dialog.id)
    failed = [each.code for each in outcomes if each.error] or None
    took = output["block2_duration_ms"]
    log.info("committed", extra=logs.fields(stage=decision.state.stage, ms=took, failed=failed))


def give_up(turn: int, attempt: int, reason: str) -> None:
    """A poison message is set aside, and its dialog goes on."""
    with transaction() as tx:
        if not (row := tx.first(_BURY, turn=turn, held=attempt)):
            return
        letter = {"turn": turn, "message": row.message | {"trace_id": row.trace_id}}
        with logs.about(trace_id=row.trace_id):
            dead_letters.add(tx, "turn", reason, letter, tenant_id=row.tenant_id, dialog=row.dialog)
        tx.announce(broker.endings(), b"%d" % turn)
        tx.wake("elo.turn.start", row.dialog)


def _waits_for_burst(dialog: int, head: Record, burst: timedelta | None) -> bool:
    """Puts the turn back while its customer is still typing."""
    if not burst:
        return False
    with transaction() as tx:
        latest, now = tx.execute(
            select(func.max(turns.c.accepted_at), func.now()).where(
                turns.c.dialog == dialog, is_unfinished()
            )
        ).one()
        ready_at = min((latest or now) + burst, head.accepted_at + LONGEST_BURST * burst)
        if ready_at <= now:
            return False
        put_back = update(turns).values(status="pending", tries=0, lease_until=None)
        tx.execute(
            put_back.values(wake_at=ready_at).where(_is_held),
            {"turn": head.id, "held": head.attempt},
        )
    return True


def _is_in_burst(tx: Transaction, turn: Turn) -> bool:
    if not (burst := turn.tenant.settings.burst):
        return False
    pair = (turns.c.dialog == turn.dialog, turns.c.seq.in_([turn.seq, turn.seq + 1]))
    gap = func.max(turns.c.accepted_at) - func.min(turns.c.accepted_at)
    return bool(tx.execute(select(gap <= burst).where(*pair)).scalar())


def _costs(outcomes: Sequence[Outcome], answer: ModelAnswer) -> Json:
    usage = sum((each.usage for each in outcomes if each.usage.calls), answer.usage)
    return {
        "usage": usage.as_json() if usage.calls else None,
        "extraction": OUTCOMES.dump_python(
            list(outcomes), exclude={"__all__": {"found", "doubts"}}, exclude_defaults=True
        ),
    }


def _output(
    turn: Turn, dialog: Dialog, decision: Decision, outcomes: Sequence[Outcome]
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
        block2_duration_ms=int((monotonic() - turn.began) * 1000),
    )
