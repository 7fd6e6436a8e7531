"""What operators and other apps do to a dialog, where a customer would write."""

from collections.abc import Sequence

from elo.domain.dialog.commands import Set
from elo.domain.dialog.engine import bookings, checkpoints, funnel, wishes
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.proposals import Arrangement
from elo.domain.dialog.events import CheckpointAnswered, Corrected, RunRequested
from elo.domain.dialog.merging import merge
from elo.domain.facts.paths import is_filled, is_under, value_at
from elo.domain.incoming import Conflict, Refused
from elo.domain.scheduling.appointments import Move, Slot
from elo.domain.scheduling.diary import CAUSES
from elo.domain.text.languages import OWN_LANGUAGE


def correct(draft: Draft, corrected: Corrected) -> None:
    """Takes an operator's values. While the bot is silent, the funnel catches up later."""
    if draft.form:
        bookings.catch_up(draft)
    _take(draft, corrected.facts, "changes")
    if draft.form:
        _move_as_corrected(draft)
    if draft.state.mode == "operator":
        draft.state.unseen_changes += draft.changed
    elif draft.changed and not funnel.rewind(draft):
        _go_on(draft)
    if draft.form:
        bookings.note_corrections(draft)


def hand_back(draft: Draft) -> None:
    """What only the customer added meanwhile waits for their next message, unless it undoes."""
    state, untold = draft.state, draft.state.untold or ""
    state.mode, state.untold = "bot", None
    if draft.form:
        bookings.catch_up(draft)
    draft.changed, state.unseen_changes = state.unseen_changes, []
    if funnel.rewind(draft):
        return
    draft.quote(untold)
    sources = (state.sources.get(path) for path in draft.changed)
    if any(source and source.by == "operator" for source in sources):
        _go_on(draft)
    else:
        state.unseen_changes = draft.changed


def start_run(draft: Draft, requested: RunRequested) -> None:
    tenant, stages = draft.tenant, draft.funnel.stages
    if not (stage := next((stage for stage in stages if stage.workflow), None)):
        raise Refused("tenant_id", f"{tenant.name} has no stage with a workflow")
    if requested.language and requested.language not in tenant.wordings:
        raise Refused("language", f"must be one of {', '.join(tenant.wordings)}")
    draft.state.language = requested.language or draft.state.language
    _take(draft, requested.facts, "input")
    earlier = stages[: stages.index(stage)]
    for field in (field for before in earlier for field in before.fields):
        is_needed = field.required and is_under(field.path, stage.depends_on)
        if is_needed and not is_filled(value_at(draft.state.context, field.path)):
            raise Refused(f"input.{field.path}", "is missing")
    draft.state.trail = [before.code for before in earlier if before.fields]  # to come back to
    funnel.enter(draft, stage)


def answer_checkpoint(draft: Draft, answered: CheckpointAnswered) -> None:
    options, facts = answered.question.options, answered.facts
    option = next((each for each in options if each.code == answered.option), None)
    draft.changed, draft.state.unseen_changes = draft.state.unseen_changes, []
    if (answered.option is not None or not facts) and not option:
        codes = ", ".join(each.code for each in options)
        raise Refused("answer", f"must be an option's number or one of {codes}")
    if option and facts and option.effect != "change":
        raise Refused("changes", f"cannot go with {option.code}")
    if option and not facts:
        if option.effect == "change" and not option.changes:
            cause = f"{option.code} needs a new value for {option.asks or 'a field'}"
            raise Refused("changes", cause)
        checkpoints.choose(draft, option, answered.by)
        return
    _take(draft, facts, "changes")
    if not funnel.rewind(draft):
        raise Refused("changes", "change nothing that the workflow reads")
    draft.act("answer_checkpoint", option=option.code if option else "change")


def _move_as_corrected(draft: Draft) -> None:
    """An operator's day or time moves the appointment at once, or not at all."""
    assert draft.form
    current, start = draft.current, wishes.of_request(draft).when.start
    if not (current and start and set(draft.form.moment) & set(draft.changed)):
        return
    found = Arrangement(draft, wishes.of_visit(current), current).times.at(start)
    if not isinstance(found, Slot):
        raise Conflict("changes", f"the appointment cannot move: {CAUSES[found]}")
    draft.write(Move(id=current.id, slot=found, staff=current.staff))


def _go_on(draft: Draft) -> None:
    """As after the customer's own answer, but a question that is still open is not repeated."""
    if not (stage := draft.stage) or stage.workflow:
        return
    if gate := draft.funnel.stage(draft.state.request.gate):
        funnel.enter(draft, gate)
    elif stage.advances_by_itself:
        if not (field := funnel.open_field(draft, stage)):
            funnel.leave(draft, stage)
        elif field.path != draft.state.asked:
            funnel.ask(draft, field)
    elif stage.behaviour == "wait" and (target := funnel.transition(draft, stage)):
        funnel.enter(draft, target)


def _take(draft: Draft, facts: Sequence[Set], name: str) -> None:
    """Refuses a value that fails a check. Any other that it undoes is cleared, as in a chat."""
    trial, given = draft.state.copied(), {each.path: each for each in facts}
    trial.language = OWN_LANGUAGE
    is_from_an_app = any(each.by == "api" for each in facts)
    for path, reason in merge(draft.tenant, trial, facts, draft.now).refusals.items():
        if path in given or is_from_an_app:
            raise Refused(f"{name}.{path}", reason)
    merged = merge(draft.tenant, draft.state, facts, draft.now)
    draft.changed += merged.changed + merged.cleared
