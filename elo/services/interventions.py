"""What operators and other apps do to a dialog from outside its chat."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from uuid import UUID

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.commands import Set
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.engine import decide
from elo.domain.dialog.events import CheckpointAnswered, Corrected, HandedBack, RunRequested
from elo.domain.dialog.state import DialogState, label_of, shown
from elo.domain.facts.paths import value_at
from elo.domain.incoming import Conflict, Refused
from elo.domain.scheduling.appointments import Book, Move
from elo.domain.text.auto_replies import is_loop
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.text.templates import render
from elo.domain.text.translatable import Translatable
from elo.domain.understanding.checkpoints import option_named
from elo.domain.values import Json
from elo.domain.workflows.agent import Question
from elo.services import decisions, given_facts
from elo.services.acting import BY_API, Act, Effects, acting
from elo.services.appointments import customers
from elo.services.deliveries import outgoing
from elo.services.given_facts import Giver
from elo.store import appointments, dialogs, runs
from elo.store.acts import Change
from elo.store.catalog import tenants
from elo.store.database import NotFound, Transaction, snapshot, transaction
from elo.store.dialogs import Dialog, handoffs, turns
from elo.store.views import run_views

UNREACHABLE = Translatable("This dialog has no messenger, and no events URL is set.")


def warnings_of_saying(dialog: Dialog, words: str | None) -> list[str]:
    is_lost = words and not outgoing.is_reachable(dialog)
    return (
        [Translatable("The customer will not get these words. %(why)s", why=UNREACHABLE)]
        if is_lost
        else []
    )


def take_over(tenant: Tenant, dialog_id: str, act: Act = BY_API) -> None:
    with _locked(tenant, dialog_id, act, Translatable("took over")) as (tx, dialog, effects):
        act.require_seen(dialog.state.mode)
        effects.event = silence_bot(tx, dialog)


def silence_bot(tx: Transaction, dialog: Dialog) -> int | None:
    """The dialog must be locked. Returns the event's id, unless the bot was silent already."""
    handoffs.mark_answered(tx, dialog.id)
    if dialog.state.mode != "bot":
        return None
    dialogs.save(tx, dialog, dialog.state.model_copy(update={"mode": "operator"}), dialog.run_id)
    return outgoing.send_event(tx, dialog, "takeover")


def release(
    tenant: Tenant, dialog_id: str, act: Act = BY_API, warnings: Iterable[str] = ()
) -> None:
    """The customer now hears what the bot kept back: a new quote, a run's ending, a checkpoint."""
    with _locked(tenant, dialog_id, act, Translatable("handed back to the bot")) as (
        tx,
        dialog,
        effects,
    ):
        news = (
            Translatable("the dialog was handed back")
            if dialog.state.mode == "bot"
            else Translatable("the customer has written")
        )
        act.require_seen(dialog.state.mode, dialog.last_seq, news=news)
        if dialog.state.mode == "bot":
            return
        handoffs.mark_answered(tx, dialog.id)
        effects.undone += warnings
        decision, said = _hand_back(tx, dialog)
        _describe(effects, dialog, decision)
        effects.said, effects.event = said, _report(tx, dialog, "release", said, decision)


def stop_waiting(tx: Transaction, dialog: Dialog) -> None:
    """Tells the customer that nobody has answered their handoff, and lets the bot go on."""
    tenant, language = dialog.tenant, dialog.tenant.language(dialog.state.language)
    wordings = (tenant.wordings[language], *tenant.wordings.values())
    sorry = next(filter(None, (each.replies.nobody_answered for each in wordings)), "")
    decision, kept_back = _hand_back(tx, dialog)
    scope = {"data": tenant.settings.data, "language": language}
    said = "\n".join(filter(None, [render(sorry, scope), kept_back]))
    recent = turns.last_exchanges(tx, dialog.id)
    is_a_machine = recent and is_loop(recent)  # which would answer, and be handed off again
    _report(tx, dialog, "release", None if is_a_machine else said, decision, reason="unanswered")


def _hand_back(tx: Transaction, dialog: Dialog) -> tuple[Decision, str | None]:
    """Also returns what the bot has kept back, with the question of an open checkpoint."""
    decision = decisions.reach(tx, dialog, HandedBack(now=datetime.now(UTC)))
    decisions.carry_out(tx, dialog, decision)  # first, as it may void the checkpoint
    if dialog.run_id and (checkpoint := run_views.open_checkpoint(tx, dialog.run_id)):
        return decision, "\n".join(filter(None, [decision.reply, checkpoint.text]))
    return decision, decision.reply


def reply(tenant: Tenant, dialog_id: str, text: str, act: Act = BY_API) -> None:
    with _locked(tenant, dialog_id, act, Translatable("replied")) as (tx, dialog, effects):
        if dialog.state.mode != "operator":
            raise Conflict("dialog_id", Translatable("take the dialog over before you reply"))
        handoffs.mark_answered(tx, dialog.id)
        effects.event = outgoing.send_event(tx, dialog, "operator_reply", text)


def correct(tenant: Tenant, dialog_id: str, changes: Json, act: Act = BY_API) -> None:
    state, warnings = _state_of(tenant, dialog_id), None if act.agreed is None else list[str]()
    facts = given_facts.read(tenant, state, changes, "changes", "operator", warnings)
    with _locked(tenant, dialog_id, act, Translatable("made a correction")) as (
        tx,
        dialog,
        effects,
    ):
        act.require_seen(*(value_at(dialog.state.context, path) for path in changes))
        now = datetime.now(UTC)
        decision = decisions.reach(tx, dialog, Corrected(now=now, facts=facts))
        _describe(effects, dialog, decision)
        if not effects.changes:
            raise Refused("changes", Translatable("it has that value already"))
        effects.undone += warnings or ()
        if decision.state.stage != dialog.state.stage:
            effects.undone += _left_booked(tx, dialog, decision, now)
        data = {"fields": [each.path for each in facts], "values": _values_of(facts)}
        effects.event = _report(tx, dialog, "correction", decision.reply, decision, **data)
        customers.follow_corrected_name(tx, dialog, decision.state)
        decisions.carry_out(tx, dialog, decision)


def start_run(tenant: Tenant, dialog_id: str, given: Json, language: str | None) -> UUID:
    """Repeating it with the same facts gives the same run; with other facts, a new revision."""
    facts = given_facts.read(tenant, DialogState(language=language), given, "input", "api")
    with acting(BY_API, tenant.id, Translatable("started a run")) as (tx, effects):
        dialog = dialogs.find_or_begin(tx, tenant, dialog_id)
        requested = RunRequested(now=datetime.now(UTC), facts=facts, language=language)
        decision = decide(tenant, dialog.state, requested)
        _describe(effects, dialog, decision)
        run_id = decisions.carry_out(tx, dialog, decision)
    assert run_id is not None
    return run_id


def answer_checkpoint(
    checkpoint_id: UUID,
    tenant_id: UUID | None,
    answer: str | None,
    changes: Json,
    act: Act = BY_API,
) -> UUID:
    """Returns the run's id. `tenant_id` keeps the search to one tenant's checkpoints."""
    with transaction() as tx:
        found = runs.find_checkpoint(tx, checkpoint_id)
    if not found or tenant_id not in (None, found.tenant_id):
        raise NotFound("id", Translatable("there is no such checkpoint"))
    tenant = tenants.get(found.tenant_id)
    by: Giver = "api" if act is BY_API else "operator"
    facts = given_facts.read(tenant, _state_of(tenant, found.dialog), changes, "changes", by)
    with _locked(tenant, found.dialog, act, Translatable("answered a checkpoint")) as (
        tx,
        dialog,
        effects,
    ):
        checkpoint = runs.find_checkpoint(tx, checkpoint_id) or found  # nobody else can answer now
        if checkpoint.status != "open":
            raise Conflict(
                "id",
                Translatable(
                    "the checkpoint is no longer open: it is %(status)s",
                    status=Translatable(checkpoint.status),
                ),
            )
        question = Question.model_validate(checkpoint.question)
        now = datetime.now(UTC)
        chosen = option_named(tenant, question, answer) if answer else None
        answered = CheckpointAnswered(now=now, question=question, option=chosen, facts=facts, by=by)
        decision = decisions.reach(tx, dialog, answered)
        is_stopped = any(e.code == chosen and e.effect == "cancel" for e in question.options)
        decision = decision.unless_silent(dialog.state, keep=is_stopped)
        _describe(effects, dialog, decision)
        actions = {action.type: action.config for action in decision.funnel.actions}
        code = actions.get("answer_checkpoint", {}).get("option")
        for option in (each for each in question.options if each.code == code):
            effects.changes.insert(0, Change(label=found.name, before="open", after=option.label))
            effects.undone += (
                [Translatable("The run is stopped.")] if option.effect == "cancel" else []
            )
        if by == "operator":  # a program that answers tells its customer itself
            data = {
                "checkpoint_id": str(checkpoint_id),
                "option": code,
                "values": _values_of(facts),
            }
            event = "checkpoint_answered"
            effects.event = _report(tx, dialog, event, decision.reply, decision, **data)
        decisions.carry_out(tx, dialog, decision)
    return UUID(str(found.run_id))


@contextmanager
def _locked(
    tenant: Tenant, key: int | str, act: Act, what: str
) -> Iterator[tuple[Transaction, Dialog, Effects]]:
    with acting(act, tenant.id, what) as (tx, effects):
        dialog = dialogs.find(tx, tenant, key, lock=True)
        effects.dialog = dialog.id
        yield tx, dialog, effects
        effects.undone += warnings_of_saying(dialog, effects.said)


def _values_of(facts: Iterable[Set]) -> Json:
    return {each.path: each.value for each in facts}


def _state_of(tenant: Tenant, key: int | str) -> DialogState:
    with snapshot() as tx:
        return dialogs.find(tx, tenant, key).state


def _report(
    tx: Transaction,
    dialog: Dialog,
    event: str,
    said: str | None,
    decision: Decision,
    **data: object,
) -> int:
    offered = {"options": list(decision.options)} if said and decision.options else {}
    return outgoing.send_event(tx, dialog, event, said, **data, **offered)


def _left_booked(tx: Transaction, dialog: Dialog, decision: Decision, now: datetime) -> list[str]:
    moved = {change.id for change in decision.changes if isinstance(change, Move)}
    return [
        Translatable("The appointment on %(start)s stays booked.", start=each.start)
        for each in appointments.coming(tx, dialog.tenant, now, dialog.id)
        if each.id not in moved
    ]


def _describe(effects: Effects, dialog: Dialog, decision: Decision) -> None:
    tenant = dialog.tenant
    old, new = (
        s.model_copy(update={"language": OWN_LANGUAGE}) for s in (dialog.state, decision.state)
    )
    effects.dialog, effects.said = dialog.id, decision.reply
    for path in (each for each in tenant.fields if each not in tenant.fleeting):
        if value_at(old.context, path) != value_at(new.context, path):
            before, after = (shown(tenant, state, path) or None for state in (old, new))
            label = label_of(tenant, new, path)
            effects.changes.append(Change(label=label, before=before, after=after))
            effects.undone += (
                [] if after else [Translatable("The %(label)s is forgotten.", label=label)]
            )
    if old.stage != new.stage:
        effects.changes.append(
            Change(label=Translatable("stage"), before=old.stage, after=new.stage)
        )
        if new.stage in old.trail:
            effects.undone.append(
                Translatable("The dialog goes back to the stage “%(stage)s”.", stage=new.stage)
            )
    for change in decision.changes:
        if isinstance(change, Book | Move):
            start = tenant.local(change.slot.start)
            effects.undone.append(
                Translatable("The appointment is booked for %(start)s.", start=start)
                if isinstance(change, Book)
                else Translatable("The appointment is moved to %(start)s.", start=start)
            )
    if dialog.run_id and any(each.type == "start_workflow" for each in decision.funnel.actions):
        effects.undone.append(
            Translatable("The run begins again, and its approvals no longer count.")
        )
