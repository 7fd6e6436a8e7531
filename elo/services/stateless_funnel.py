"""The funnel alone, for a caller that keeps the stage and the context itself."""

from datetime import datetime

from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.tenant import Tenant, is_requests
from elo.domain.dialog import commands as c
from elo.domain.dialog.decision import Decision, FunnelAction
from elo.domain.dialog.engine import decide
from elo.domain.dialog.events import Said
from elo.domain.dialog.state import DialogState
from elo.domain.facts.paths import value_at
from elo.domain.incoming import Refused
from elo.domain.scheduling.appointments import Book
from elo.domain.scheduling.diary import Diary
from elo.domain.understanding import Scene, message_for
from elo.domain.values import Json
from elo.services.given_facts import check_schema
from elo.services.turns.understanding import first_opinion

_OF_FACTS = (c.Set, c.Add, c.Drop, c.AnotherVisit, c.VisitFor, c.Remark)


def evaluate(
    tenant: Tenant,
    stage: str | None,
    context: Json,
    text: str | None,
    now: datetime,
    diary: Diary | None = None,
) -> Decision:
    """Only a free time gets to a stage that books, and booking it is then the caller's action."""
    if stage is not None and not tenant.funnel.stage(stage):
        raise Refused("current_stage", f"there is no stage {stage}")
    for path in tenant.fields:
        check_schema(tenant, path, value_at(context, path), "context")
    if (form := form_of(tenant)) and form.books_at(tenant.funnel.stage(stage)):
        diary = None
    state = DialogState(stage=stage, context=context)
    decision = decide(tenant, state, _said(tenant, state, text or "", now), diary)
    if not ((prompt := decision.state.prompt) and prompt.kind == "proposal" and prompt.offered):
        return decision
    if not (form and all(value_at(context, path) for path in form.moment)):
        return decision
    # The caller chose the time, so getting the customer's consent is the caller's too.
    agreed = decide(tenant, decision.state, Said(now=now, commands=(c.Yes(by="api"),)), diary)
    to_book = [
        FunnelAction(type="book_appointment", config=change.slot.as_json())
        for change in agreed.changes
        if isinstance(change, Book)
    ]
    actions = (*decision.funnel.actions, *agreed.funnel.actions, *to_book)
    seen = {"previous_stage": stage, "changed": agreed.state.stage != stage, "actions": actions}
    return agreed.model_copy(
        update={"funnel": agreed.funnel.model_copy(update=seen), "changes": ()}
    )


def _said(tenant: Tenant, state: DialogState, text: str, now: datetime) -> Said:
    """The text is read for its requests and questions. Facts come only from the context."""
    if not text.strip():
        return Said(now=now)
    from elo.extraction import extract_batch  # the rules are large, and few processes need them

    message = message_for(tenant, state, text, now)
    kinds = [each for each in tenant.context_types.values() if is_requests(each)]
    outcomes = extract_batch(kinds, message, "rules")
    opinion = first_opinion(Scene(tenant, state, now), message, outcomes, "rules")
    said = opinion.as_event(None, None, None, more_is_coming=False)
    commands = tuple(each for each in said.commands if not isinstance(each, _OF_FACTS))
    return said.model_copy(update={"commands": commands})
