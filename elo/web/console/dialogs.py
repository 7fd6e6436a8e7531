"""One dialog: reading it, taking it over, replying, correcting a field, handing it back."""

from datetime import UTC, datetime
from typing import Any

from fastapi import Response

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.decision import masks_of
from elo.domain.incoming import Incoming, TypedText
from elo.domain.scheduling.appointments import Appointment
from elo.domain.workflows.lookup import workflow_at
from elo.services import interventions
from elo.services.deliveries import outgoing
from elo.store import appointments, dialogs
from elo.store.appointments import customers, listing
from elo.store.appointments.customers import Link
from elo.store.database import Transaction, snapshot
from elo.store.dialogs import Dialog, files
from elo.store.views import dialog_views, timeline
from elo.store.views.customers import PLAYGROUND
from elo.web.console.commands import meaning_of
from elo.web.console.facts import facts_of, marked, title_of, why_handed_over
from elo.web.console.files import shown_as
from elo.web.console.handing_back import loose_ends
from elo.web.console.inputs import Correction
from elo.web.console.pages import page, see
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, RowId, Visit, Visiting

router = console_router()

LATEST_MOMENTS = 100


class Words(Incoming):
    text: TypedText


@router.get("/{tenant}/dialogs/{dialog}")
def show_dialog(visit: Visiting, tenant: ItsTenant, dialog: RowId, all: bool = False) -> Response:
    return page(visit, "dialog", **to_show(tenant, dialog, None if all else LATEST_MOMENTS))


@router.post("/{tenant}/dialogs/{dialog}/takeover")
def take_over(visit: Visiting, tenant: ItsTenant, dialog: RowId) -> Response:
    interventions.take_over(tenant, find(tenant, dialog).dialog_id, visit.act)
    return _back(visit, dialog)


@router.post("/{tenant}/dialogs/{dialog}/release")
def hand_back(visit: Visiting, tenant: ItsTenant, dialog: RowId) -> Response:
    found = find(tenant, dialog)
    interventions.release(tenant, found.dialog_id, visit.act, loose_ends(found))
    return _back(visit, dialog)


@router.post("/{tenant}/dialogs/{dialog}/reply")
def reply(visit: Visiting, tenant: ItsTenant, dialog: RowId) -> Response:
    dialog_id = find(tenant, dialog).dialog_id
    interventions.reply(tenant, dialog_id, visit.filled(Words).text, visit.act)
    return _back(visit, dialog)


@router.post("/{tenant}/dialogs/{dialog}/correct")
def correct(visit: Visiting, tenant: ItsTenant, dialog: RowId) -> Response:
    dialog_id = find(tenant, dialog).dialog_id
    interventions.correct(tenant, dialog_id, visit.filled(Correction).changes(tenant), visit.act)
    return _back(visit, dialog)


def find(tenant: Tenant, key: int | str) -> Dialog:
    with snapshot() as tx:
        return dialogs.find(tx, tenant, key)


def to_show(tenant: Tenant, key: int, last: int | None = LATEST_MOMENTS) -> dict[str, Any]:
    """The names that the templates of a conversation use."""
    with snapshot() as tx:
        dialog = dialogs.find(tx, tenant, key)
        moments = timeline.of(tx, dialog.id, last)
        kept = files.of(tx, dialog.id)
        run = dialog_views.latest_run(tx, dialog.id, workflow_at)
        link = customers.link_of(tx, dialog.id)
        visits = _visits_of(tx, dialog, link)
    return {
        "dialog": dialog,
        "title": title_of(dialog),
        "timeline": moments,
        "run": run,
        "files": kept,
        "shown_as": shown_as,
        "facts": facts_of(dialog),
        "appointments": visits,
        "customer": link and link.customer,
        "unreachable": None if outgoing.is_reachable(dialog) else interventions.UNREACHABLE,
        "why_handed_over": why_handed_over,
        "marked": marked,
        "meaning_of": meaning_of,
        "masks_of": masks_of,
    }


def _visits_of(tx: Transaction, dialog: Dialog, link: Link | None) -> list[Appointment]:
    """Returns the coming visits of the dialog and of its customer, or else the dialog's last."""
    tenant, now = dialog.tenant, datetime.now(UTC)
    if dialog.channel == PLAYGROUND:
        return appointments.coming(tx, tenant, now, dialog.id, rehearsed=True)
    own = listing.of_dialog(tx, tenant, dialog.id)
    theirs = listing.of_customer(tx, tenant, link.customer.id) if link else []
    every = {each.id: each for each in (*own, *theirs)}.values()
    coming = [each for each in every if each.status == "booked" and each.end > now]
    return sorted(coming, key=lambda each: each.start) or own[-1:]


def _back(visit: Visit, dialog: int) -> Response:
    return see(visit.back(f"{visit.base}/dialogs/{dialog}"))
