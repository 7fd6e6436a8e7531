"""The diary's features from end to end: a customer's words, the desk's acts, and the rows."""

from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest

from elo import configuration
from elo.domain.scheduling.orders import Apology, Block, Booking
from elo.services import interventions, leads
from elo.services.acting import BY_API
from elo.services.appointments import blocks, desk, reminding, waiting_list
from elo.services.replay import forks
from elo.store import catalog
from elo.store.appointments import listing
from elo.store.database import snapshot
from tests.support import turns
from tests.support.diary import Shop
from tests.support.store import sql

TENANT = """
id: 00000000-0000-4000-8000-0000000000e7
vertical: services
languages: [en]
price_list: prices.csv
data: {currency: USD}
schedule: {hours: 9-18, per_customer: 2, change_notice: 2 days, staff: [Anna, Boris]}
"""
PRICES = "Service,Staff,Price,Length,Due again\nHaircut,Anna,40,1h,6 weeks\nHaircut,Boris,30,1h,\n"
_days = (date.today() + timedelta(n) for n in range(10, 99))  # noqa: DTZ011


@pytest.fixture(scope="module")
def barber(store, tmp_path_factory):
    folder = tmp_path_factory.mktemp("barber")
    (folder / "tenants").mkdir()
    (folder / "tenants/barber.yaml").write_text(TENANT)
    (folder / "prices.csv").write_text(PRICES)
    catalog.save(configuration.read(folder))
    catalog.tenants.expire()
    return next(iter(catalog.tenants.all().values()))


@pytest.fixture
def day():
    """One that no other test uses."""
    return next(_days)


@pytest.fixture
def say(barber):
    return partial(turns.say, barber)


def asking(name, day, hour="10am"):
    return f"I'm {name}. Please book me a haircut on {day:%B} {day.day} at {hour}"


def book(say, dialog_id, day, phone="skip", hour="10am"):
    return [say(dialog_id, text) for text in (asking("Olga", day, hour), phone, "yes")]


def visits(tenant, dialog_id):
    with snapshot() as tx:
        return listing.of_dialog(tx, tenant, turns.dialog_of(tenant, dialog_id).id)


def last_words(tenant):
    return Shop(tenant).events()[-1]["reply"]


def test_a_displaced_customer_is_not_confirmed_and_picks_another_time(barber, say, day):
    book(say, "displaced", day)
    blocks.block(barber, Block(start=f"{day}T09:00", end=f"{day}T18:00", displace=True))
    desk.apologize(barber, Apology(reason="The roof leaks"))
    assert "The roof leaks" in last_words(barber)
    say("displaced", "1")
    (visit,) = visits(barber, "displaced")
    assert (visit.start.date() > day, visit.needs_attention, visit.price.low) == (True, None, 40)


def test_a_freed_time_is_declined_by_the_first_who_waits_and_booked_by_the_second(barber, say, day):
    full = [desk.book(barber, Booking(start=f"{day}T10:00", service="haircut")) for _ in range(2)]
    for name in ("Ivan", "Maria"):
        for text in (asking(name, day), "skip", "Put me on the waiting list"):
            say(name, text)
    desk.cancel(barber, full[1].id)
    for name, answer in (("Ivan", "no"), ("Maria", "yes")):
        waiting_list.offer_due(datetime.now(UTC))
        assert "10:00" in last_words(barber)
        say(name, answer)
    assert visits(barber, "Ivan") == []
    assert [(each.start.hour, each.price.low) for each in visits(barber, "Maria")] == [(10, 30)]


def test_a_number_that_is_vouched_for_moves_the_desks_booking_and_a_typed_one_gets_a_person(
    barber, say, day
):
    order = Booking(start=f"{day}T10:00", service="haircut", name="Zoe", phone="+14155550142")
    visit = desk.book(barber, order)
    replies = [say("typed", text) for text in (asking("Zoe", day, "3pm"), "(415) 555-0142")]
    assert "10:00" not in "".join(replies)
    assert (turns.dialog_of(barber, "typed").state.mode, visits(barber, "typed")) == (
        "operator",
        [],
    )
    for text in ("Can I move my appointment to 2pm the same day?", "yes"):
        say("vouched", text, client_phone=order.phone)
    assert Shop(barber).read(visit).start.hour == 14


def test_each_request_is_a_lead_that_follows_its_visit_up_to_the_cap(barber, say, day):
    book(say, "many", day)
    for hour in ("1pm", "3pm"):
        say("many", "start over")
        book(say, "many", day, hour=hour)
    first, _ = visits(barber, "many")
    assert turns.dialog_of(barber, "many").state.mode == "operator"
    desk.cancel(barber, first.id, notify=False)
    sql("UPDATE elo_t_dialogs SET created_at = now() - interval '40 days' WHERE dialog_id = 'many'")
    every, lately = (
        [
            each.current_stage
            for each in leads.begun_between(barber, since, None)
            if each.dialog_id == "many"
        ]
        for since in (None, date.today() - timedelta(7))  # noqa: DTZ011
    )
    assert (every[1:], lately) == (["booked", "cancelled"], every[:2])


def test_a_visit_that_an_operator_books_from_a_dialog_ends_its_request(barber, say, day):
    say("helped", "I'm Olga and I need a haircut")
    interventions.take_over(barber, "helped")
    desk.book(barber, Booking(start=f"{day}T10:00", service="haircut", dialog_id="helped"))
    interventions.release(barber, "helped")
    say("helped", "yes, thanks")
    state = turns.dialog_of(barber, "helped").state
    assert (state.stage, state.context["booking"]["time"]) == ("booked", "10:00")
    assert len(visits(barber, "helped")) == 1


def test_a_fork_goes_on_with_a_copy_of_the_visit_and_leaves_the_real_one(barber, say, day):
    book(say, "source", day)
    say("source", "Move it to 10:30 the same day, with Anna")
    say("source", "yes")
    (real,) = visits(barber, "source")
    fork = forks.fork(barber, turns.dialog_of(barber, "source").id, 5, BY_API)
    assert "10:30" in turns.answer(barber, fork)
    for text in ("Cancel my appointment", "yes"):
        say(turns.dialog_of(barber, fork).dialog_id, text, channel="playground")
    assert sql("SELECT status FROM elo_appointments WHERE dialog = :fork", fork=fork) == "cancelled"
    assert visits(barber, "source") == [real]


def test_an_invitation_can_be_refused_for_good(barber, say, day):
    book(say, "invited", day)
    (visit,) = visits(barber, "invited")
    sql("DELETE FROM elo_reminders WHERE appointment <> :id", id=visit.id)
    reminding.ring_due(visit.end + timedelta(weeks=6))
    assert "Haircut" in last_words(barber)
    say("invited", "Please stop sending me these")
    assert sql("SELECT refuses_invitations FROM elo_customers WHERE id = :id", id=visit.customer_id)


def test_a_visit_nearer_than_the_change_notice_is_for_a_person_to_cancel(barber, say):
    book(say, "near", date.today() + timedelta(1))  # noqa: DTZ011
    for text in ("Cancel my appointment", "yes"):
        say("near", text)
    assert [each.status for each in visits(barber, "near")] == ["booked"]
    assert turns.dialog_of(barber, "near").state.mode == "operator"
