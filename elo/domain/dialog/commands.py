"""Decisions that structured requests cause, where a chat would have words."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, Literal

from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import language_of
from elo.domain.dialog import checkpoints
from elo.domain.dialog.booking.form import form_of
from elo.domain.dialog.conversation import ReadMessage, respond
from elo.domain.dialog.decision import Decision, FunnelAction
from elo.domain.dialog.funnel import Walk
from elo.domain.dialog.state import DialogState, Source, label_of, message_for
from elo.domain.facts.merging import Offer, merge, normalized
from elo.domain.facts.paths import is_filled, is_under, value_at
from elo.domain.incoming import Conflict, Refused
from elo.domain.scheduling.appointments import Book
from elo.domain.scheduling.diary import CAUSES, Diary
from elo.domain.text.cleaning import cleaned
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.values import Json
from elo.domain.workflows.agent import Question

Giver = Literal["api", "operator"]
Names = dict[str, str]  # what the customer calls values, by path


def evaluate(
    tenant: Tenant,
    stage: str | None,
    context: Json,
    text: str | None,
    now: datetime,
    diary: Diary | None = None,
) -> Decision:
    """The funnel alone, for a caller that keeps the state itself.

    Only a free time gets to a stage that books, and booking it is then an action for the caller.
    """
    if stage is not None and not tenant.funnel.stage(stage):
        raise Refused("current_stage", f"there is no stage {stage}")
    for path in tenant.fields:
        _check_schema(tenant, path, value_at(context, path), "context")
    state = DialogState(stage=stage, context=context)
    heard = ReadMessage(text=message_for(tenant, state, text or "", now).text, sent_at=now)
    is_booked = (form := form_of(tenant)) and form.books_at(tenant.funnel.stage(stage))
    decision = respond(tenant, state, heard, diary=None if is_booked else diary)
    to_book = [
        FunnelAction(type="book_appointment", config=change.slot.as_json())
        for change in decision.changes
        if isinstance(change, Book)
    ]
    funnel = decision.funnel.model_copy(update={"actions": (*decision.funnel.actions, *to_book)})
    return decision.model_copy(update={"funnel": funnel, "changes": ()})


def start_run(
    tenant: Tenant,
    state: DialogState,
    facts: Json,
    language: str | None,
    now: datetime,
    names: Names | None = None,
) -> Decision:
    stages = tenant.funnel.stages
    stage = next((stage for stage in stages if stage.workflow), None)
    if not stage:
        raise Refused("tenant_id", f"{tenant.name} has no stage with a workflow")
    if language and language not in tenant.wordings:
        raise Refused("language", f"must be one of {', '.join(tenant.wordings)}")
    walk = Walk(tenant, state, now)
    walk.state.language = language or state.language
    _take(walk, facts, "input", "api", names)
    earlier = stages[: stages.index(stage)]
    for field in (field for before in earlier for field in before.fields):
        is_needed = field.required and is_under(field.path, stage.depends_on)
        if is_needed and not is_filled(value_at(walk.state.context, field.path)):
            raise Refused(f"input.{field.path}", "is missing")
    walk.state.trail = [before.code for before in earlier if before.fields]  # to come back to
    walk.enter(stage)
    return walk.decision()


def answer(
    tenant: Tenant,
    state: DialogState,
    question: Question,
    words: str | None,
    changes: Json,
    now: datetime,
    diary: Diary | None = None,
    names: Names | None = None,
    by: Giver = "api",
) -> Decision:
    walk = Walk(tenant, state, now, diary)
    walk.catch_up()
    words = words and cleaned(words)
    option = words and (
        checkpoints.picked(tenant, question, words)
        or checkpoints.described(tenant, question, words)
    )
    if (words or not changes) and not option:
        codes = ", ".join(option.code for option in question.options)
        raise Refused("answer", f"must be an option's number or one of {codes}")
    if option and changes and option.effect != "change":
        raise Refused("changes", f"cannot go with {option.code}")
    if option and not changes:
        if option.effect == "change" and not option.changes:
            raise Refused(
                "changes", f"{option.code} needs a new value for {option.asks or 'a field'}"
            )
        checkpoints.choose(walk, option, Source(by=by))
        return unless_silent(state, walk.decision(), keep=option.effect == "cancel")
    _take(walk, changes, "changes", by, names)
    if not walk.rewind():
        raise Refused("changes", "change nothing that the workflow reads")
    walk.act("answer_checkpoint", option=option.code if option else "change")
    return unless_silent(state, walk.decision(), keep=False)


def unless_silent(before: DialogState, decision: Decision, *, keep: bool = True) -> Decision:
    """While a person has the dialog, the bot's words are kept for the hand-back, or dropped."""
    if before.mode == "bot" or not decision.reply:
        return decision
    state = decision.state.model_copy(update={"untold": decision.reply if keep else None})
    return decision.model_copy(update={"state": state, "reply": None})


def apology(tenant: Tenant, state: DialogState, text: str, now: datetime) -> str | None:
    """What the customer is told when their message could not be answered."""
    walk = Walk(tenant, state, now)
    walk.state.language = language_of(text, tenant.wordings, state.language)
    replies = walk.wording.replies
    return walk.say(replies.turn_failed or replies.run_failed) if state.mode == "bot" else None


def correct(
    tenant: Tenant,
    state: DialogState,
    changes: Json,
    now: datetime,
    diary: Diary | None = None,
    names: Names | None = None,
) -> Decision:
    """An operator's values. While the bot is silent, the funnel catches up later."""
    walk = Walk(tenant, state, now, diary)
    if walk.clerk:
        walk.clerk.catch_up()
    _take(walk, changes, "changes", "operator", names)
    if walk.clerk and (obstacle := walk.clerk.move_as_corrected()):
        raise Conflict("changes", f"the appointment cannot move: {CAUSES[obstacle]}")
    if state.mode == "operator":
        walk.state.unanswered_changes += walk.changed
    elif walk.changed and not _go_back(walk):
        _go_on(walk)
    return walk.decision()


def release(
    tenant: Tenant, state: DialogState, now: datetime, diary: Diary | None = None
) -> Decision:
    """What only the customer added meanwhile waits for their next message, unless it undoes."""
    woken = state.model_copy(update={"mode": "bot", "untold": None})
    walk = Walk(tenant, woken, now, diary)
    if walk.clerk:
        walk.clerk.catch_up()
    walk.catch_up()
    if _go_back(walk):
        return walk.decision()
    sources = (state.sources.get(path) for path in walk.changed)
    if any(source and source.by == "operator" for source in sources):
        walk.quote(state.untold or "")
        _go_on(walk)
    else:
        walk = Walk(tenant, woken, now)
        walk.quote(state.untold or "")
    return walk.decision()


def unusable(tenant: Tenant, path: str, words: object) -> str:
    kind, field = tenant.fields[path]
    label, schema = (
        label_of(tenant, DialogState(language=OWN_LANGUAGE), path),
        kind.properties[field],
    )
    listed = ", ".join(map(str, schema.get("items", schema).get("enum", ())))
    return f"“{str(words)[:80]}” cannot be read as the {label}." + (listed and f" Use: {listed}.")


def _go_back(walk: Walk) -> bool:
    return walk.rewind() or bool(walk.clerk and walk.clerk.follow_corrections())


def _go_on(walk: Walk) -> None:
    """As after the customer's own answer, but a question that is still open is not repeated."""
    if not (stage := walk.stage) or stage.workflow:
        return
    if stage.advances_by_itself:
        if not (field := walk.open_field(stage)):
            walk.leave(stage)
        elif field.path != walk.state.asked:
            walk.ask(field)
    elif stage.behaviour == "wait" and (target := walk.transition(stage)):
        walk.enter(target)


def _take(walk: Walk, facts: Json, name: str, by: Giver, names: Names | None) -> None:
    tenant, offers = walk.tenant, {}
    for path, value in by_path(tenant, facts, name):
        offers[path] = Offer(value, Source(by=by), (names or {}).get(path))
        if by == "api":
            _check_schema(tenant, path, normalized(tenant, path, value), name)
    in_english = walk.state.model_copy(deep=True, update={"language": OWN_LANGUAGE})
    for path, reason in merge(tenant, in_english, offers, walk.now).refusals.items():
        if path in offers or by == "api":  # any other is cleared and asked again, as in a chat
            raise Refused(f"{name}.{path}", reason)
    merged = merge(tenant, walk.state, offers, walk.now)
    walk.changed += merged.changed + merged.cleared


def _check_schema(tenant: Tenant, path: str, value: Any, name: str) -> None:
    context_type, field = tenant.fields[path]
    if is_filled(value) and (fault := context_type.schema_fault(field, value)):
        raise Refused(f"{name}.{path}", f"breaks the schema's `{fault}`")


def by_path(tenant: Tenant, facts: Json, name: str, under: str = "") -> Iterator[tuple[str, Any]]:
    """Facts may be nested as in the context, or keyed by dotted path."""
    for key, value in facts.items():
        path = f"{under}{key}"
        if path in tenant.fields:
            yield path, value
        elif isinstance(value, dict) and any(is_under(known, [path]) for known in tenant.fields):
            yield from by_path(tenant, value, name, f"{path}.")
        else:
            raise Refused(f"{name}.{path}", f"is not a field of {tenant.name}")
