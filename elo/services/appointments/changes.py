"""Carries out what a dialog asks of the diary, inside the transaction of its turn."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from elo.domain.scheduling.appointments import Amendment, Appointment, Book, Change, Move
from elo.domain.scheduling.customers import (
    DeclineOffer,
    RefuseInvitations,
    StopWaiting,
    Wait,
    WaitingOrder,
)
from elo.services.appointments import customers, freed_time, writing
from elo.store import dialogs
from elo.store.appointments import customers as records
from elo.store.appointments import waiting
from elo.store.appointments.diary import diary_of
from elo.store.database import Transaction
from elo.store.dialogs import Dialog
from elo.store.views.customers import PLAYGROUND


def apply(
    tx: Transaction, dialog: Dialog, changes: Sequence[Change], now: datetime
) -> list[Appointment]:
    """Makes all the changes that the locked dialog asks for, with reminders and events.

    If a time was taken meanwhile it makes none and raises `Taken`. The transaction is then still
    good, so the caller can decide again with fresh slots:

        while True:
            decision = decide(diary_of(tx, dialog, now))
            with suppress(Taken):
                changes.apply(tx, dialog, decision.changes, now)
                break

    The events carry no words for the customer: those are the caller's.
    """
    if not changes:
        return []
    owners, written = _other_dialogs_of(tx, dialog, changes, now), []
    with writing.all_or_nothing(tx):
        for change in changes:
            if not isinstance(change, Book | Amendment):
                _note_wish(tx, dialog, change, now)
                continue
            owner = owners.get(change.id, dialog)
            one = writing.write(tx, dialog.tenant, owner, change, now, is_its_own=owner is dialog)
            if isinstance(change, Book | Move) and (owner is not dialog or _is_played(dialog)):
                writing.end_waits_met_by(tx, dialog, one.after, now)
            written.append(one)
        if not _is_played(dialog):
            freed_time.pass_on(tx, dialog.tenant, written, now)
    return [each.after for each in written]


def _other_dialogs_of(
    tx: Transaction, dialog: Dialog, changes: Sequence[Change], now: datetime
) -> dict[UUID, Dialog]:
    """Locks the dialog of each visit that this one may see and change, but did not make."""
    if _is_played(dialog) or not (ids := {e.id for e in changes if isinstance(e, Amendment)}):
        return {}
    return {
        visit.id: dialogs.find(tx, dialog.tenant, visit.dialog_id, lock=True)
        for visit in diary_of(tx, dialog, now).appointments()
        if visit.id in ids and visit.dialog_id and visit.dialog_id != dialog.dialog_id
    }


def _note_wish(
    tx: Transaction, dialog: Dialog, order: WaitingOrder | RefuseInvitations, now: datetime
) -> None:
    match order:
        case Wait():
            waiting.add(tx, dialog.tenant.id, dialog.id, order)
        case DeclineOffer():
            waiting.decline(tx, dialog.id, now)
        case StopWaiting(id=id):
            ids = [id] if id else [each.id for each in waiting.of_dialog(tx, dialog.id)]
            waiting.remove(tx, dialog.id, ids, now)
        case RefuseInvitations() if not _is_played(dialog):
            records.change(tx, customers.join(tx, dialog, None), refuses_invitations=True)


def _is_played(dialog: Dialog) -> bool:
    return dialog.channel == PLAYGROUND
