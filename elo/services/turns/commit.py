"""The chord's callback: what the members found becomes facts, a decision and a reply."""

import logging
from collections.abc import Sequence
from functools import partial
from time import monotonic

from pydantic_core import to_json

from elo import logs
from elo.broker import news
from elo.domain.dialog.conversation import ReadMessage, respond
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.output import Extracted, Integrity, TurnOutput
from elo.domain.facts.entities import OUTCOMES, Outcome
from elo.domain.values import Json
from elo.services import decisions, lines
from elo.services.appointments import customers
from elo.services.deliveries import outgoing
from elo.services.holding import holding
from elo.services.turns import attempts, extract, questions
from elo.services.turns.attempts import Turn
from elo.services.turns.auto_replies import without_looping_reply
from elo.services.turns.extract import MemberResult
from elo.store import database, dialogs, runs, tables
from elo.store.database import NotFound, Transaction, transaction
from elo.store.dialogs import Dialog, open_questions, turns
from elo.store.upkeep import dead_letters

log = logging.getLogger(__name__)


class _Overtaken(Exception):
    """Another attempt has the turn, so what this one wrote in the diary is rolled back."""


def commit_or_give_up(turn_id: int, attempt: int, results: Sequence[MemberResult]) -> None:
    if not (turn := attempts.read(turn_id, attempt)):
        return
    try:
        with holding(tables.turns, turn_id, attempt), logs.about(**turn.subject):
            commit(turn, results)
    except _Overtaken:
        return
    except database.UNREACHABLE:
        raise
    except Exception as error:  # the funnel is pure, so another attempt would fail alike
        attempts.give_up(turn_id, attempt, dead_letters.reason_for(error))


def commit(turn: Turn, results: Sequence[MemberResult]) -> None:
    """Context, stage, output and deliveries change together, and only for the live attempt."""
    # Aggregate.
    outcomes = extract.aggregate(turn.tenant, results)
    found = questions.look_up(turn, outcomes)
    with transaction() as tx:
        try:
            dialog = dialogs.find(tx, turn.tenant, turn.dialog, lock=True)
        except NotFound:
            return  # erased meanwhile

        # Normalize the values into the context, walk the funnel, and book.
        customers.vouch(tx, dialog, turn.inbound.client_phone)
        message = _as_read(tx, turn, dialog, outcomes, found)
        run = runs.state_for(tx, dialog, turn.seq)
        decide = partial(respond, turn.tenant, dialog.state, message, run)
        decision = decisions.reach(tx, dialog, message.sent_at, decide)
        decision = without_looping_reply(tx, dialog, turn.inbound.text or "", decision)
        output = _output(turn, dialog, decision, outcomes).as_json()

        # Commit.
        costs = _costs(outcomes, found)
        if not turns.finish(
            tx, turn.id, turn.attempt, reply=decision.reply, output=output, **costs
        ):
            raise _Overtaken
        tx.after_commit(news.announce, news.of_turn(turn.tenant.id, turn.trace_id), to_json(output))
        open_questions.record(tx, turn.tenant.id, turn.id, decision.answers)
        outgoing.send_output(tx, dialog, turn.id, output)
        decisions.carry_out(tx, dialog, decision)
        if dialog.last_seq > turn.seq:
            lines.wake_turn(tx, turn.tenant.id, dialog.id)
    failed = [each.code for each in outcomes if each.error] or None
    took = output["block2_duration_ms"]
    log.info("committed", extra=logs.fields(stage=decision.state.stage, ms=took, failed=failed))


def _as_read(
    tx: Transaction, turn: Turn, dialog: Dialog, outcomes: Sequence[Outcome], found: questions.Found
) -> ReadMessage:
    burst, has_next = turn.tenant.settings.burst, dialog.last_seq > turn.seq
    is_in_burst = burst and has_next and turns.gap_after(tx, turn.dialog, turn.seq) <= burst
    return ReadMessage(
        text=turn.message.text,
        sent_at=turn.message.sent_at,
        seq=turn.seq,
        outcomes=outcomes,
        phone=turn.inbound.client_phone,
        has_media=bool(turn.inbound.media),
        has_unheard_voice=(turn.inbound.media or {}).get("transcribed") is False,
        more_is_coming=bool(is_in_burst),
        matches=found.matches,
    )


def _costs(outcomes: Sequence[Outcome], found: questions.Found) -> Json:
    usage = sum((each.usage for each in outcomes if each.usage.calls), found.usage)
    return {
        "usage": usage.as_json() if usage.calls else None,
        "extraction": OUTCOMES.dump_python(
            list(outcomes),
            exclude={"__all__": {"found", "unsure", "doubts", "timing"}},
            exclude_defaults=True,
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
        text=turn.inbound.text or "",
        media=turn.inbound.media,
        context=decision.state.context,
        extracted=Extracted.of(turn.tenant, outcomes),
        funnel=decision.funnel,
        reply=decision.reply,
        options=decision.options,
        answers=decision.answers,
        integrity=Integrity.of(outcomes),
        trace_id=turn.trace_id,
        seq=turn.seq,
        block2_duration_ms=int((monotonic() - turn.began) * 1000),
    )
