"""The chord's callback: what the members found becomes facts, a decision and a reply."""

import logging
from collections.abc import Sequence
from functools import partial
from time import monotonic

from pydantic_core import to_json

from elo import logs
from elo.broker import news
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.events import Said
from elo.domain.dialog.output import Extracted, Integrity, TurnOutput
from elo.domain.facts.entities import OUTCOMES, Outcome, Usage
from elo.domain.scheduling.diary import Diary
from elo.domain.understanding import Scene
from elo.domain.values import Json
from elo.llm import gateway
from elo.services import decisions, lines
from elo.services.appointments import customers
from elo.services.deliveries import outgoing
from elo.services.holding import holding
from elo.services.turns import attempts, extract, understanding
from elo.services.turns.attempts import Turn
from elo.services.turns.auto_replies import without_looping_reply
from elo.services.turns.extract import MemberResult
from elo.services.turns.understanding import Opinion
from elo.settings import settings
from elo.store import database, dialogs, runs, tables
from elo.store.database import NotFound, Transaction, snapshot, transaction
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
    if second_opinion := _ask_model(turn, outcomes):
        outcomes = second_opinion.noted_in(outcomes)
    with transaction() as tx:
        try:
            dialog = dialogs.find(tx, turn.tenant, turn.dialog, lock=True)
        except NotFound:
            return  # erased meanwhile

        # Understand, decide and speak.
        customers.vouch(tx, dialog, turn.inbound.client_phone)
        diary = decisions.diary_for(tx, dialog, turn.message.sent_at)
        said = _said(tx, turn, dialog, diary, outcomes, second_opinion)
        decision = decisions.reach(tx, dialog, said, diary)
        decision = without_looping_reply(tx, dialog, turn.inbound.text or "", decision)
        output = _output(turn, dialog, said, decision, outcomes).as_json()

        # Commit.
        costs = _costs(outcomes, second_opinion)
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


def _ask_model(turn: Turn, outcomes: Sequence[Outcome]) -> Opinion | None:
    """Outside the transaction, so that a slow model holds no lock."""
    tenant, mode = turn.tenant, settings().extraction_mode
    if mode == "rules":
        return None
    with snapshot() as tx:
        try:
            dialog = dialogs.find(tx, tenant, turn.dialog)
        except NotFound:
            return None  # erased meanwhile
        scene = _scene(tx, turn, dialog, decisions.diary_for(tx, dialog, turn.message.sent_at))
        opinion = understanding.first_opinion(scene, turn.message, outcomes, mode)
    return opinion.checked_by(partial(gateway.complete_or_recall, tenant, turn.message))


def _scene(tx: Transaction, turn: Turn, dialog: Dialog, diary: Diary | None) -> Scene:
    run = runs.state_for(tx, dialog, turn.seq)
    return Scene(turn.tenant, dialog.state, turn.message.sent_at, run, diary)


def _said(
    tx: Transaction,
    turn: Turn,
    dialog: Dialog,
    diary: Diary | None,
    outcomes: Sequence[Outcome],
    opinion: Opinion | None,
) -> Said:
    scene, inbound = _scene(tx, turn, dialog, diary), turn.inbound
    if not opinion or opinion.scene.stack != scene.stack:  # an answer is to the prompt that it saw
        opinion = understanding.first_opinion(scene, turn.message, outcomes, "rules")
    burst, has_next = turn.tenant.settings.burst, dialog.last_seq > turn.seq
    is_in_burst = burst and has_next and turns.gap_after(tx, turn.dialog, turn.seq) <= burst
    return opinion.as_event(turn.seq, inbound.client_phone, inbound.media, bool(is_in_burst))


def _costs(outcomes: Sequence[Outcome], opinion: Opinion | None) -> Json:
    spent = (each.usage for each in (*outcomes, opinion) if each and each.usage.calls)
    usage = sum(spent, Usage())
    return {
        "usage": usage.as_json() if usage.calls else None,
        "extraction": OUTCOMES.dump_python(
            list(outcomes),
            exclude={"__all__": {"found", "unsure", "doubts", "clauses", "is_in_doubt"}},
            exclude_defaults=True,
        ),
    }


def _output(
    turn: Turn, dialog: Dialog, said: Said, decision: Decision, outcomes: Sequence[Outcome]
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
        commands=said.commands,
        funnel=decision.funnel,
        reply=decision.reply,
        options=decision.options,
        answers=decision.answers,
        integrity=Integrity.of(outcomes),
        trace_id=turn.trace_id,
        seq=turn.seq,
        block2_duration_ms=int((monotonic() - turn.began) * 1000),
    )
