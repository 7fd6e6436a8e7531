"""Somebody who was booked at the desk, in the inbox's search and in the exported sheet."""

import csv
import io

import pytest

from elo.domain.scheduling.orders import Booking
from elo.services import interventions
from elo.services.appointments import desk
from tests.support.diary import Shop
from tests.support.store import sql


@pytest.fixture(autouse=True)
def _booked(folder, running):
    for day, name in [("2030-03-04", "Dana Reed"), ("2030-03-11", "Eve")]:
        order = Booking(start=f"{day}T10:00", service="haircut", name=name, phone="0123456")
        desk.book(running(), order)


def test_the_inbox_finds_somebody_who_never_wrote(owner):
    found = owner.get("salon/inbox", params={"q": "reed"}).text
    assert ("Dana Reed" in found, "Eve" in found) == (True, False)


def test_a_sheet_has_labels_keeps_a_leading_zero_and_ends_with_its_period(signed_in):
    period = {"from": "", "to": "2030-03-10", "delimiter": ";"}  # as the form sends it
    sheet = signed_in(language="ru").get("salon/appointments.csv", params=period).content
    (row,) = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")), delimiter=";")
    cells = [row[heading] for heading in ("Телефон", "Услуга", "Сотрудник", "Состояние")]
    assert cells == ["'0123456", "Haircut", "Anna", "записан"]


@pytest.mark.parametrize("typed", ["Nguyen Van An", "anna smith", "ANNA"])
def test_a_corrected_name_is_kept_exactly_and_is_the_customers_too(running, typed):
    Shop(tenant := running()).begin("ann")
    interventions.correct(tenant, "ann", {"owner.label": "Ann", "owner.phone": "+14155550166"})
    order = Booking(start="2030-03-05T10:00", service="haircut", dialog_id="ann", name="Ann")
    visit = desk.book(tenant, order)
    interventions.correct(tenant, "ann", {"owner.label": typed})
    name = sql("SELECT name FROM elo_customers WHERE id = :id", id=visit.customer_id)
    assert name == typed


def test_a_customer_is_renamed_with_the_coming_visits_that_bore_the_name(owner):
    id = sql("SELECT customer_id FROM elo_appointments WHERE name = 'Dana Reed'")
    renamed = owner.form(f"salon/customers?id={id}", "customers/name").send({"name": "dana O'Hara"})
    assert '<h1 dir="auto">dana O&#39;Hara</h1>' in renamed.text
    names = sql("SELECT array_agg(name ORDER BY starts_at) FROM elo_appointments")
    assert names == ["dana O'Hara", "Eve"]


def test_an_english_salons_dialog_is_labelled_in_russian(signed_in, running):
    Shop(tenant := running()).begin("ann")
    interventions.correct(tenant, "ann", {"owner.label": "Ann", "booking.date": "2130-03-06"})
    dialog = sql("SELECT id FROM elo_t_dialogs WHERE dialog_id = 'ann'")
    page = signed_in(language="ru").get(f"salon/dialogs/{dialog}").text
    assert all(words in page for words in ("Номер телефона", "<b>6 марта", "имя: Ann"))
