"""SMS and mail, through apprise, to a customer who has no chat to be written to."""

from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from elo.domain.dialog.state import scope_of
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.notices import Notice
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.text.templates import render
from elo.services.deliveries import outgoing
from elo.services.staff.sending import TO_CUSTOMER
from elo.store.appointments.diary import number_of, schedule_of
from elo.store.database import Transaction
from elo.store.dialogs import Dialog


def addresses(dialog: Dialog, visit: Appointment) -> dict[str, str]:
    """Returns the customer's address for each way that the tenant has set up, by its variable."""
    ways = dialog.tenant.settings.customer_texts
    pairs = ((ways.sms_env, number_of(dialog.tenant, visit.phone)), (ways.mail_env, visit.email))
    return {variable: address for variable, address in pairs if variable and address}


def send(tx: Transaction, dialog: Dialog, notice: Notice, now: datetime) -> None:
    for variable, address in addresses(dialog, notice.appointment).items():
        business = str(dialog.tenant.settings.data.get("name") or dialog.tenant.name)
        payload = {"to": address, "title": business, "body": words_of(dialog, notice, now)}
        outgoing.enqueue(tx, dialog, TO_CUSTOMER + variable, variable, payload)


def words_of(dialog: Dialog, notice: Notice, now: datetime) -> str:
    """Returns the notice with no question in it, since nobody reads an answer."""
    tenant, when = dialog.tenant, notice.slot or notice.appointment
    schedule, language = schedule_of(tenant), tenant.language(dialog.state.language)
    staff = [code for code in when.resources if code in schedule.staff]
    visit = {
        "date": when.start.date().isoformat(),
        "time": f"{when.start:%H:%M}",
        "service": schedule.service(when.service).name(language) if schedule.services else None,
        "staff": ", ".join(
            schedule.names_of((c for c in staff if not c.startswith("staff_")), language)
        ),
    }
    reason = notice.reason_as_sentence
    wording = _wordings().get(language, _wordings()[OWN_LANGUAGE])
    scope = scope_of(tenant, dialog.state, now) | {"visit": visit, "reason": reason}
    template = wording["changed_staff" if notice.is_same_time else notice.kind]
    return render(template, scope | {"when": render(wording["when"], scope)})


@cache
def _wordings() -> Any:
    return yaml.safe_load(Path(__file__).with_name("sms_and_mail.yaml").read_text("utf-8"))
