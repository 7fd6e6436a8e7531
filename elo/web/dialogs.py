"""Reading a dialog, and passing it between the bot and a person."""

from typing import Annotated
from uuid import UUID

from fastapi import Depends

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Identifier, Incoming, TypedText
from elo.domain.workflows.lookup import workflow_at
from elo.services import interventions
from elo.store import dialogs
from elo.store.database import snapshot
from elo.store.views import dialog_views
from elo.store.views.dialog_views import DialogView
from elo.web.access import Calling
from elo.web.routing import guarded_router

router = guarded_router("dialogs")


def _tenant(caller: Calling, tenant_id: UUID | None = None) -> Tenant:
    return caller.tenant(tenant_id)


ItsTenant = Annotated[Tenant, Depends(_tenant)]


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
