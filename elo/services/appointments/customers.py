"""Joins dialogs and visits to their customer's record."""

from uuid import UUID

from elo.domain.catalog.booking_form import form_of
from elo.domain.dialog.state import DialogState
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.appointments import Appointment
from elo.store.appointments import customers
from elo.store.appointments.customers import Link, Voucher
from elo.store.appointments.diary import number_of
from elo.store.database import Transaction
from elo.store.dialogs import Dialog
from elo.store.views.customers import PLAYGROUND


def vouch(tx: Transaction, dialog: Dialog, phone: str | None) -> None:
    """Lets the dialog see the visits of a number that its channel says it writes from."""
    if not (phone and _is_real(dialog) and (number := number_of(dialog.tenant, phone))):
        return
    link = customers.link_of(tx, dialog.id)
    is_known = link and link.vouched_by and link.customer.phone == number
    if not (is_known or (link and link.vouched_by == "operator")):
        relink(tx, dialog, link, customers.find_or_add(tx, dialog.tenant.id, number), "channel")


def join(tx: Transaction, dialog: Dialog, phone: str | None, name: str | None = None) -> UUID:
    """Returns the dialog's customer, given a typed number. Such a number shows it nothing more."""
    link, number = customers.link_of(tx, dialog.id), number_of(dialog.tenant, phone)
    if link and (link.vouched_by or number in (None, link.customer.phone)):
        customer_id = link.customer.id
    else:
        customer_id = customers.find_or_add(tx, dialog.tenant.id, number)
        relink(tx, dialog, link, customer_id, None)
    customers.fill_in(tx, customer_id, name, None)
    return customer_id


def note_typed_number(tx: Transaction, dialog: Dialog, state: DialogState) -> None:
    """Puts a dialog that has just given a number on that customer's page, for a person to see."""
    if form := _is_real(dialog) and form_of(dialog.tenant):
        phone, name = (value_at(state.context, path) for path in (form.phone, form.name))
        if phone and phone != value_at(dialog.state.context, form.phone):
            join(tx, dialog, str(phone), name and str(name))


def follow_corrected_name(tx: Transaction, dialog: Dialog, state: DialogState) -> None:
    """A record that bears the name which an operator has just corrected gets the new one."""
    form = form_of(dialog.tenant) if _is_real(dialog) else None
    if form and (link := customers.link_of(tx, dialog.id)):
        old, new = (value_at(each.context, form.name) for each in (dialog.state, state))
        if new and new != old and link.customer.name == old:
            customers.change(tx, link.customer.id, name=str(new))


def of_visit(tx: Transaction, dialog: Dialog, visit: Appointment) -> UUID:
    """Returns the customer of a visit that is new or has another number."""
    customer_id = join(tx, dialog, visit.phone)
    customers.fill_in(tx, customer_id, visit.name, visit.email)
    return customer_id


def relink(
    tx: Transaction, dialog: Dialog, former: Link | None, customer_id: UUID, by: Voucher | None
) -> None:
    """Moves a dialog to a record. Its visits follow if they had no number, or an operator acts."""
    customers.link(tx, dialog.id, customer_id, by)
    if former and former.customer.id != customer_id:
        was = former.customer
        if not was.phone or by == "operator":
            customers.hand_over_visits(tx, dialog.id, was.id, customer_id)
            customers.fill_in(tx, customer_id, was.name, was.email)
        if was.refuses_invitations:
            customers.change(tx, customer_id, refuses_invitations=True)
        customers.drop_orphans(tx, [was.id])


def _is_real(dialog: Dialog) -> bool:
    return bool(dialog.tenant.settings.schedule) and dialog.channel != PLAYGROUND
