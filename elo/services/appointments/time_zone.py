"""Keeps the promised hours when a tenant's time zone is corrected."""

from datetime import datetime
from zoneinfo import ZoneInfo

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Flag, Taken, changed
from elo.domain.scheduling.opening import on_the_clock
from elo.services.appointments import writing
from elo.store import appointments
from elo.store.appointments import listing, reconciled
from elo.store.database import transaction


def keep_the_hours(tenant: Tenant, now: datetime) -> None:
    """Shifts every coming entry at once, so that the new zone's clock shows the promised hour."""
    new = ZoneInfo(tenant.settings.timezone)
    with transaction() as tx:
        noted = reconciled.lock(tx, tenant.id) or {}
        if (old := ZoneInfo(noted.get("timezone") or new.key)) is new:
            return  # another process got there first
        entries = listing.still_booked(tx, tenant, now)
        for entry in entries:
            appointments.vacate(tx, entry.id)
        for entry in entries:
            start, end = (
                on_the_clock(edge.astimezone(old).replace(tzinfo=new), new)
                for edge in (entry.start, entry.end)
            )
            shifted = entry.model_copy(
                update={"start": start, "end": end, "sequence": entry.sequence + 1}
            )
            try:
                with writing.all_or_nothing(tx):
                    appointments.occupy(tx, tenant, shifted)
            except Taken:  # by a visit that is over, and so stays where it was
                lost = Flag(id=entry.id, trouble="nobody_free")
                shifted = entry if entry.is_block else changed(shifted, lost)
            appointments.save(tx, shifted)
        reconciled.note(tx, tenant.id, noted | {"timezone": new.key})
