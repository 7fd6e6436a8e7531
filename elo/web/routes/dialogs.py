"""Listing and reading dialogs, and passing one between the bot and a person."""

from datetime import date
from typing import Annotated
from uuid import UUID

from fastapi import Depends, Query

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import Mode
from elo.domain.incoming import Identifier, Incoming, Refused, SentAt, TypedText
from elo.domain.scheduling.orders import FIRST_DAY, LAST_DAY, Name
from elo.domain.values import Value
from elo.domain.workflows.lookup import workflow_at
from elo.services import interventions
from elo.store import dialogs
from elo.store.database import snapshot
from elo.store.views import customers, dialog_views
from elo.store.views.customers import DialogSummary, Selection
from elo.store.views.dialog_views import DialogView
from elo.web.access import Calling
from elo.web.routing import guarded_router

router = guarded_router("dialogs")


def _tenant(caller: Calling, tenant_id: UUID | None = None) -> Tenant:
    return caller.tenant(tenant_id)


ItsTenant = Annotated[Tenant, Depends(_tenant)]


class Dialogs(Value):
    items: list[DialogSummary]
    next: str | None


@router.get("/v1/dialogs")
def list_dialogs(
    tenant: ItsTenant,
    first: Annotated[date | None, Query(alias="from", ge=FIRST_DAY, le=LAST_DAY)] = None,
    to: Annotated[date | None, Query(ge=FIRST_DAY, le=LAST_DAY)] = None,
    stage: Name | None = None,
    mode: Mode | None = None,
    channel: Name | None = None,
    client_id: Identifier | None = None,
    updated_since: SentAt | None = None,
    after: Annotated[
        str | None, Query(description="The `next` of the page before.", pattern="^[0-9]{1,18}$")
    ] = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Dialogs:
    """Customers' dialogs, the latest begun first. `from` and `to` are days on which they began."""
    if first and to and to < first:
        raise Refused("to", "must not be before `from`")
    wanted = Selection(first, to, stage, mode, channel, client_id, updated_since)
    with snapshot() as tx:
        rows = customers.page(tx, tenant, wanted, limit + 1, int(after) if after else None)
    return Dialogs(
        items=[DialogSummary.of(tenant, row) for row in rows[:limit]],
        next=str(rows[limit - 1].id) if len(rows) > limit else None,
    )


@router.get("/v1/dialogs/{dialog_id:path}")
def read_dialog(dialog_id: Identifier, tenant: ItsTenant) -> DialogView:
    """The dialog's stage, context and sources, its turns and events, and its latest run."""
    with snapshot() as tx:
        return dialog_views.view(tx, dialogs.find(tx, tenant, dialog_id), workflow_at)


@router.post("/v1/dialogs/{dialog_id:path}/takeover")
def take_over(dialog_id: Identifier, tenant: ItsTenant) -> DialogView:
    """Silence the bot. The customer's messages are still kept and read."""
    interventions.take_over(tenant, dialog_id)
    return read_dialog(dialog_id, tenant)


@router.post("/v1/dialogs/{dialog_id:path}/release")
def release(dialog_id: Identifier, tenant: ItsTenant) -> DialogView:
    """Give the dialog back to the bot."""
    interventions.release(tenant, dialog_id)
    return read_dialog(dialog_id, tenant)


class OperatorReply(Incoming):
    text: TypedText


@router.post("/v1/dialogs/{dialog_id:path}/reply")
def reply(dialog_id: Identifier, body: OperatorReply, tenant: ItsTenant) -> DialogView:
    """Send the customer an operator's words. 409 unless the dialog has been taken over."""
    interventions.reply(tenant, dialog_id, body.text)
    return read_dialog(dialog_id, tenant)
