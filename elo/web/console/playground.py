"""Chatting with a tenant as its customer would, through the real pipeline."""

import secrets

from fastapi import Response

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.inbound import Inbound
from elo.domain.text.translatable import Translatable
from elo.services.turns.accept import accept
from elo.store.database import NotFound, snapshot
from elo.store.dialogs import Dialog
from elo.store.views import run_views
from elo.web.console import dialogs
from elo.web.console.pages import page, see
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, RowId, Visit, Visiting

router = console_router()

CHANNEL = "playground"


@router.get("/{tenant}/playground")
def show_empty_chat(visit: Visiting, tenant: ItsTenant) -> Response:
    return page(visit, "playground", dialog=None)


@router.post("/{tenant}/playground")
def begin_chat(visit: Visiting, tenant: ItsTenant) -> Response:
    return _say(visit, tenant, f"{CHANNEL}-{(visit.act.key or secrets.token_hex(6))[:12]}")


@router.get("/{tenant}/playground/{dialog}")
def show_chat(visit: Visiting, tenant: ItsTenant, dialog: RowId) -> Response:
    return page(visit, "playground", **dialogs.to_show(tenant, _played(tenant, dialog).id))


@router.post("/{tenant}/playground/{dialog}")
def go_on(visit: Visiting, tenant: ItsTenant, dialog: RowId) -> Response:
    played = _played(tenant, dialog)
    with snapshot() as tx:  # a button is for the checkpoint that it was drawn under
        asked = run_views.open_checkpoint(tx, played.run_id) if played.run_id else None
    visit.act.require_seen(asked and asked.id)
    return _say(visit, tenant, played.dialog_id)


def _played(tenant: Tenant, key: int) -> Dialog:
    """Nobody may put words into a real customer's mouth."""
    dialog = dialogs.find(tenant, key)
    if dialog.channel != CHANNEL:
        raise NotFound("dialog", Translatable("there is no such dialog in the playground"))
    return dialog


def _say(visit: Visit, tenant: Tenant, dialog_id: str) -> Response:
    text = visit.filled(dialogs.Words).text
    message = Inbound(tenant_id=tenant.id, dialog_id=dialog_id, text=text, channel=CHANNEL)
    accept(tenant, message.model_copy(update={"trace_id": visit.act.key}), may_refuse=True)
    return see(f"{visit.base}/playground/{dialogs.find(tenant, dialog_id).id}")
