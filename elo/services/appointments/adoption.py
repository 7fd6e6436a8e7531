"""Turns what dialogs were promised, while their tenant kept no diary, into appointments."""

from contextlib import suppress
from datetime import datetime

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import promises
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.appointments import Book, Slot, Taken
from elo.domain.scheduling.pricing import priced_visit
from elo.domain.values import Json
from elo.services.appointments import customers, writing
from elo.store import dialogs
from elo.store.appointments import listing, reconciled
from elo.store.appointments.diary import StoredDiary
from elo.store.database import NotFound, Transaction, transaction
from elo.store.dialogs import Dialog


def adopt_promises(tenant: Tenant, now: datetime) -> None:
    """Gives each dialog that was booked for a coming time its appointment, first come first."""
    stages = promises.successful_stages(tenant)
    with transaction() as tx:
        present = reconciled.standing_at(tx, tenant.id, stages, now)
        left = reconciled.moved_on_from(tx, tenant.id, stages, now)
    earlier = (
        each for each in left if promises.begins_another(tenant, each.next_stage, each.next_context)
    )
    for dialog, context, *_ in sorted([*present, *earlier], key=lambda row: row.at):
        start = promises.promised_time(tenant, context)
        if start and tenant.local(start) > now:
            with suppress(NotFound), transaction() as tx:  # not found: erased meanwhile
                _adopt(tx, dialogs.find(tx, tenant, dialog, lock=True), context, start, now)


def _adopt(tx: Transaction, dialog: Dialog, context: Json, start: datetime, now: datetime) -> None:
    """A promise stands even outside the hours. One for which nobody is free needs attention."""
    tenant = dialog.tenant
    diary = StoredDiary(tx, tenant, now, dialog.id)
    start = diary.local(start)
    if any(each.start == start for each in diary.appointments()):
        return  # a turn, or another process, got there first
    code = promises.promised_service(tenant, diary.schedule, context).code
    service = priced_visit(diary.schedule, tenant.settings.price_list, [code], context)
    nobody = Slot(service=code, start=start, end=start + service.length, resources=())
    name, phone = (value_at(context, f"owner.{key}") for key in ("label", "phone"))
    details = {"name": name and str(name), "phone": phone and str(phone), "facts": context}
    while True:
        found = (
            diary.slot_at(service, start, for_business=True, outside_hours=waived)
            for waived in (False, True)
        )
        slot = next((each for each in found if isinstance(each, Slot)), nobody)
        with suppress(Taken), writing.all_or_nothing(tx):
            writing.write(tx, tenant, dialog, Book(slot=slot, **details), now)
            return


def match_numbers(tenant: Tenant, now: datetime) -> None:
    """Joins coming visits by numbers with no country code, which the migration could not read."""
    with transaction() as tx:
        booked = listing.still_booked(tx, tenant, now)
    for visit in booked:
        if visit.dialog_id and visit.phone and not visit.phone.startswith("+"):
            with suppress(NotFound), transaction() as tx:  # not found: erased meanwhile
                customers.join(
                    tx, dialogs.find(tx, tenant, visit.dialog_id, lock=True), visit.phone
                )
