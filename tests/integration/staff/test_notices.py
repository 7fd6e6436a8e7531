"""Notices, from the change that causes them to a loopback server, through real apprise."""

import logging
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from elo import configuration
from elo.channels.errors import ChannelError
from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.orders import Block, Booking, Rebooking
from elo.services.appointments import blocks, calendars, reconcile
from elo.services.appointments import desk as front_desk
from elo.services.channels import health
from elo.services.deliveries.sending import empty_outbox
from elo.services.staff.sending import fault_in
from elo.store import catalog
from tests.support.dialogs import Chat
from tests.support.docs import examples
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.store import sql
from tests.support.tenants import REPAIR, copy_of_config
from tests.support.waiting import eventually


@pytest.fixture
def config(tmp_path):
    (staff,) = examples("staff.md", "yaml")
    return copy_of_config(tmp_path, [("tenants/repair.yaml", "vertical:", f"{staff}\nvertical:")])


@pytest.fixture
def desk():
    with HttpStub() as stub:
        yield stub


def url_of(stub, path):
    return f"json://127.0.0.1:{stub.port}/{path}"


def test_the_desk_hears_of_a_handoff_and_of_an_appointment(new_stack, config, desk):
    urls = {"FRONT_DESK_URL": url_of(desk, "desk"), "OWNER_URL": url_of(desk, "owner")}
    stack = new_stack(urls | {"ELO_CONSOLE_URL": "https://elo.example/"}, config=config)
    chat = Chat(stack)
    chat.say("iphone 13 <!channel>\n@everyone")
    chat.say("I'm Dana, 415 555 0134, get me an operator")
    ((row,),) = chat.sql("SELECT :dialog")
    url = f"https://elo.example/console/repair/dialogs/{row}"
    (handoff,) = chat.events("handoff")
    assert handoff["data"] == {
        "reason": "person",
        "name": "Dana",
        "phone": "+14155550134",
        "last_words": "iphone 13 <!channel> @everyone\nI'm Dana, 415 555 0134, get me an operator",
        "url": url,
    }
    day = datetime.now(UTC).date() + timedelta(days=3)
    visit = chat.ids | {"id": str(uuid4()), "start": f"{day}T11:00"}
    booked = stack.http.post("/v1/appointments", json=visit, params={"tenant_id": REPAIR})
    assert booked.is_success, booked.text

    eventually(lambda: len(desk.requests) == 2 and not stack.sql("SELECT 1 FROM elo_deliveries"))
    assert [each.path for each in desk.requests] == ["/desk", "/desk"]
    first, second = (each.json for each in desk.requests)
    assert first["title"] == "Fix-It: A customer needs a person"
    assert first["message"].splitlines() == [
        "Name: Dana",
        "Phone: +14155550134",
        "Reason: person",
        "Last words: iphone 13 <\u2060!channel> @\u2060everyone / "
        "I'm Dana, 415 555 0134, get me an operator",
        f"Dialog: {url}",
    ]
    assert second["title"] == "Fix-It: New appointment"
    assert {"Name: Dana", f"Time: {day} 11:00"} <= set(second["message"].splitlines())

    Chat(stack).say("help, I can't breathe")
    eventually(lambda: len(desk.requests) == 3)
    assert desk.requests[-1].json["title"] == "Fix-It: URGENT: a customer needs a person now"


def test_a_recipient_who_fails_is_tried_again_and_holds_up_no_other(
    store, config, desk, monkeypatch, caplog
):
    catalog.save(written := configuration.read(config))
    catalog.tenants.__init__()
    monkeypatch.setenv("FRONT_DESK_URL", url_of(desk, "hush"))
    monkeypatch.setenv("OWNER_URL", url_of(desk, "owner"))
    caplog.set_level(logging.DEBUG, "elo")
    desk.handler = in_turn(Reply(500), Reply())
    health.failed(Tenant.of(written, "repair"), "vk", "sending", ChannelError("no token", "alert"))
    dialog = sql("SELECT dialog FROM elo_deliveries")

    for variable in ("FRONT_DESK_URL", "OWNER_URL"):
        empty_outbox(dialog, f"staff:{variable}")
    assert sql("SELECT array_agg(address) FROM elo_deliveries") == ["FRONT_DESK_URL"]
    sql("UPDATE elo_deliveries SET lease_until = NULL")
    empty_outbox(dialog, "staff:FRONT_DESK_URL")

    assert sql("SELECT count(*) FROM elo_deliveries") == 0
    assert [each.path for each in desk.requests][:2] == ["/hush", "/owner"]
    assert desk.requests[-1].json["message"] == "Channel: vk\nCause: no token"
    logged = str([vars(record) for record in caplog.records])
    assert "did not take the notice" in logged and "hush" not in logged


def test_a_calendar_that_cannot_be_read_is_told_as_a_fault(store, config, desk, monkeypatch):
    file = config / "tenants/repair.yaml"
    anna = f"staff: {{anna: {{calendar: '{desk.url}/anna.ics'}}}}"
    file.write_text(file.read_text().replace("staff: 2", anna))
    catalog.save(configuration.read(config))
    catalog.tenants.__init__()
    monkeypatch.setenv("OWNER_URL", url_of(desk, "owner"))
    reconcile.reconcile_all(datetime.now(UTC))
    calendars.refresh_due(datetime.now(UTC))

    empty_outbox(sql("SELECT min(dialog) FROM elo_deliveries"), "staff:OWNER_URL")
    assert desk.requests[-1].json["title"] == "Fix-It: A calendar cannot be read"
    assert desk.requests[-1].json["message"].startswith("Calendar: anna\nCause: ")


def test_a_url_that_cannot_be_used_is_named(monkeypatch):
    assert fault_in("OWNER_URL") == "it is not set"
    monkeypatch.setenv("OWNER_URL", "hush")
    assert fault_in("OWNER_URL") == "it is not an apprise URL"


def test_the_staff_hear_of_a_displaced_visit_and_who_takes_it(store, config, desk, monkeypatch):
    file = config / "tenants/repair.yaml"
    file.write_text(file.read_text().replace("staff: 2", "staff: [Anna, Boris]"))
    catalog.save(written := configuration.read(config))
    catalog.tenants.__init__()
    monkeypatch.setenv("FRONT_DESK_URL", url_of(desk, "desk"))
    tenant, start = Tenant.of(written, "repair"), "2130-03-06T11:00"
    visit = front_desk.book(tenant, Booking(start=start, staff="anna"))
    away = Block(start=start, end="2130-03-06T17:00", resources=["anna"], displace=True)
    blocks.block(tenant, away)
    front_desk.move(tenant, visit.id, Rebooking(start=start, to_colleague=True))

    dialog = sql("SELECT dialog FROM elo_appointments WHERE id = :id", id=visit.id)
    empty_outbox(dialog, "staff:FRONT_DESK_URL")
    booked, displaced, given = (each.json for each in desk.requests)
    assert "With: Anna" in booked["message"] and "needs attention" in displaced["title"]
    assert given["title"] == "Fix-It: Appointment changed, at the same time"
    assert "With: Boris" in given["message"] and "Was:" not in given["message"]
