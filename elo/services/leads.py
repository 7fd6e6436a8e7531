"""A tenant's leads: every request that a dialog has made, with its visit as it is now."""

from collections.abc import Iterator
from datetime import date, datetime, time
from itertools import islice
from typing import NamedTuple

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import promises
from elo.domain.dialog.state import DialogState
from elo.domain.values import Json
from elo.store import appointments
from elo.store.appointments import listing
from elo.store.database import Record, Transaction, snapshot
from elo.store.dialogs import Dialog, past_requests
from elo.store.views import customers
from elo.store.views.customers import Selection

_PAGE = 200


class Lead(NamedTuple):
    dialog_id: str
    client_id: str | None
    channel: str | None
    created_at: datetime
    updated_at: datetime
    current_stage: str | None
    mode: str
    context: Json


def close_request(tx: Transaction, dialog: Dialog) -> None:
    """Keeps a request that reached its end as a lead, before another takes its place."""
    tenant, state = dialog.tenant, dialog.state
    if (stage := tenant.funnel.stage(state.stage)) and stage.behaviour == "terminal":
        booked = (each for each in listing.of_dialog(tx, tenant, dialog.id) if each.holds_its_time)
        its_own = (each.id for each in booked if promises.is_described(tenant, state, each))
        past_requests.keep(tx, dialog.id, next(its_own, None))


def begun_between(tenant: Tenant, first: date | None, last: date | None) -> Iterator[Lead]:
    """Yields the requests that began on these days, a page of dialogs at a time."""
    wanted = Selection(last=last, updated_since=datetime.combine(first, time()) if first else None)
    every = customers.every(tenant, wanted)
    while rows := list(islice(every, _PAGE)):
        with snapshot() as tx:
            earlier = past_requests.of_dialogs(tx, [row.id for row in rows])
            found = [
                lead
                for row in rows
                for lead in reversed(
                    [*_of_dialog(tx, tenant, row, [e for e in earlier if e.dialog == row.id])]
                )
            ]
        for lead in found:
            if (first or date.min) <= tenant.local(lead.created_at).date() <= (last or date.max):
                yield lead


def _of_dialog(
    tx: Transaction, tenant: Tenant, row: Record, earlier: list[Record]
) -> Iterator[Lead]:
    present = Lead(*(getattr(row, name) for name in Lead._fields))
    for request in earlier:
        state = DialogState(stage=request.stage, context=request.context)
        if visit := request.appointment and appointments.get(tx, tenant, request.appointment):
            state = promises.showing(tenant, state, visit)
        yield present._replace(
            updated_at=request.updated_at, current_stage=state.stage, context=state.context
        )
        present = present._replace(created_at=request.followed_at)
    yield present
