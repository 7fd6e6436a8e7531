"""Hours, days off, staff and rotas."""

from datetime import UTC, date, datetime, time

import pytest

from elo.domain.scheduling.customers import Wait
from elo.domain.scheduling.orders import Booking
from elo.domain.scheduling.parsing import week_of
from elo.services.appointments import desk
from elo.services.settings import folders
from elo.store import dialogs
from elo.store.appointments import waiting
from elo.store.database import transaction
from tests.support.diary import Shop

HOURS = "salon/settings/hours"


@pytest.fixture
def monday():
    start = datetime.now(UTC).date()
    return date.fromordinal(start.toordinal() + 14 - start.weekday())


def test_a_day_off_shows_first_the_visits_that_it_touches(owner, running, monday):
    desk.book(running(), Booking(start=f"{monday}T10:00", service="haircut", name="Dana"))
    form = owner.form(HOURS, "hours")
    assert "Dana" not in form.send({"hours-0": "9-12"}).text
    closing = form.send({"hours-0": ""}).text
    assert "Monday: 09:00-18:00 → closed" in closing
    assert "Tuesday" not in closing and "colleague" not in closing
    preview = form.save({"first-0": str(monday), "first-1": "2099-12-24", "open-1": "9-13"})
    assert "Dana, Mon" in preview
    schedule = running().settings.schedule
    assert schedule.days_off.dates == ((monday, monday),)
    assert [str(each.spans[0]) for each in schedule.hours_on] == ["09:00-13:00"]
    owner.form(HOURS, "hours").save({"forget-0": "on"})
    assert running().settings.schedule.days_off.dates == ()


def test_nobody_is_listed_as_waiting_for_hours_that_are_closed(owner, running, monday):
    tenant = running()
    for name, earliest in [("Amy", time(9)), ("Eve", time(15))]:
        Shop(tenant).begin(name)
        wait = Wait(service="haircut", day=monday, earliest=earliest, name=name)
        with transaction() as tx:
            waiting.add(tx, tenant.id, dialogs.find(tx, tenant, name).id, wait)
    for hours, listed in [("9-17", ["Amy", "Eve"]), ("9-13", ["Amy"]), ("", [])]:
        owner.form(HOURS, "hours").save({"hours-0": hours})
        diary = owner.get("salon/diary").text
        assert [name for name in ("Amy", "Eve") if f">{name}<" in diary] == listed


def test_all_mistakes_in_the_hours_are_told_at_once(owner):
    typed = {"hours-2": "5-1", "breaks-6": "lunch", "first-0": "2030-02-30", "first-1": "soon"}
    refused = owner.form(HOURS, "hours").send(typed)
    assert [field for field in typed if f'data-field="{field}"' not in refused.text] == []


@pytest.mark.parametrize("language", ["en-US", "ru"])
def test_hours_are_shown_on_the_owners_clock_and_read_back_the_same(signed_in, running, language):
    browser = signed_in(language=language)
    browser.form(HOURS, "hours").save({"hours-4": "24h", "hours-5": "с 10 до 14, 22:00-02:00"})
    form = browser.form(HOURS, "hours")
    assert " ".join(form["hours-0"].split()) == {"ru": "09:00-18:00"}.get(
        language, "9:00 AM-6:00 PM"
    )
    form.save({"hours-0": ""})
    wanted = {"tue-thu": "9-18", "fri": "24h", "sat": "10-14, 22:00-02:00"}
    assert running().settings.schedule.hours == week_of(wanted)


@pytest.mark.parametrize(
    ("url", "field", "typed"),
    [
        (HOURS, "hours-2", "5-1"),
        (HOURS, "breaks-6", "lunch"),
        (HOURS, "first-0", "2030-02-30"),
        ("salon/settings/member?code=anna", "rota", "2"),
        ("salon/settings/member?code=anna", "name", "boris"),
        ("salon/settings", "sites", "*.example.com"),
        ("salon/settings", "timezone", "Mars/Olympus"),
        ("salon/settings", "colour", "red"),
    ],
)
def test_a_mistake_stands_beside_its_field(owner, url, field, typed):
    refused = owner.form(url, "fields").send({field: typed})
    assert (refused.status_code, f'data-field="{field}"' in refused.text) == (422, True)


def test_staff_are_added_changed_and_removed_and_a_pull_keeps_the_comments(owner, running, folder):
    member = "salon/settings/member"
    owner.form(member, "member").save({"name": "Vera", "rota": "2/2", "rota-from": "2030-03-04"})
    anna = {"name": "Anna K", "off-3": "on", "hours-0": "12-18", "does-1": "haircut"}
    owner.form(f"{member}?code=anna", "member").save(anna)
    owner.form(f"{member}?code=boris", "member").save({"remove": "true"})
    assert "nothing was changed" in owner.form(f"{member}?code=vera", "member").send().text.lower()
    assert [*running().settings.schedule.staff] == ["anna", "vera"]
    written = (folder / "tenants/salon.yaml").read_text()
    folders.pull(folder)
    assert (folder / "tenants/salon.yaml").read_text() == written.replace(
        " [Anna, Boris]",
        """
    Anna:
      name: Anna K
      hours:
        mon: 12:00-18:00
      days_off: [wednesday]
      does: [haircut]
    Vera:
      rota:
        pattern: 2/2
        from: 2030-03-04""",
    )


def test_a_new_business_asks_for_an_hours_notice_which_its_owner_can_change(signed_in, running):
    admin, sent = signed_in(), {"prices": ("a.csv", b"Service,Price\nTrim,10")}
    admin.form("new-business", "new-business").save({"name": "Yana", "timezone": "UTC"}, sent)
    assert running("yana").settings.schedule.notice.total_seconds() == 3600
    assert "1 hour → removed" in admin.form("yana/settings/hours", "hours").save({"notice": "0m"})
    assert not running("yana").settings.schedule.notice


def test_hours_that_run_overnight_are_pointed_out_once(owner):
    url = "salon/settings/hours"
    assert "18:00-09:00 runs overnight" in owner.form(url, "hours").save({"hours-0": "18-9"})
    assert "overnight" not in owner.form(url, "hours").save({"hours-2": "10-17"})
