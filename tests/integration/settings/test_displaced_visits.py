"""What the desk is shown of visits that a block has displaced."""

import pytest

from elo.domain.scheduling.orders import Apology, Block, Booking
from elo.services.appointments import blocks, desk
from tests.support.diary import Shop

START = "2130-03-06T10:00"


def displaced(tenant, **details):
    visit = desk.book(tenant, Booking(start=START, service="haircut", staff="anna", **details))
    away = Block(start=START, end="2130-03-06T17:00", resources=["anna"], displace=True)
    blocks.block(tenant, away)
    return visit


@pytest.mark.parametrize(
    ("chat", "shown"), [(None, "no message could be sent"), ("amy", "waits in their chat")]
)
def test_a_customer_out_of_reach_is_not_said_to_be_written_to(owner, running, chat, shown):
    if chat:
        Shop(running()).begin(chat)
    visit = displaced(running(), dialog_id=chat, phone="+14155550166")
    desk.apologize(running(), Apology(reason="Ill"))
    for url in (f"salon/diary?entry={visit.id}", f"salon/customers?id={visit.customer_id}"):
        page = owner.get(url).text
        assert shown in page and "has been written to" not in page


def test_the_inbox_marks_their_dialog(owner, running):
    Shop(running()).begin("amy")
    assert "attention" not in owner.get("salon/inbox").text
    displaced(running(), dialog_id="amy")
    page = owner.get("salon/inbox").text
    assert "Visits that need attention: 1" in page and ">needs attention<" in page


def test_giving_all_away_first_says_whom_each_asked_for(owner, running):
    displaced(running(), name="Amy")
    csrf = owner.form("salon/inbox", "sign-out")["csrf"]
    assert "asked for Anna" in owner.post("salon/diary/reassign", data={"csrf": csrf}).text


def test_writing_to_all_first_shows_the_message(owner, running):
    Shop(running()).begin("amy")
    displaced(running(), dialog_id="amy")
    preview = owner.form("salon/diary", "apologize").save({"reason": "Anna is ill"})
    assert "Anna is ill" in preview.partition("To the customer")[2]


def test_with_nobody_left_today_the_diary_shows_who_comes_next(owner, running):
    desk.book(running(), Booking(start=START, service="haircut", name="Amy"))
    assert "Amy" in owner.get("salon/diary").text.partition('id="next"')[2].partition("</ul>")[0]


def test_the_desk_chooses_the_colleague(owner, running):
    owner.form("salon/settings/member", "member").save({"name": "Tom"})
    visit = displaced(running())
    assert '<option value="tom">' in owner.get("salon/diary").text
    owner.form("salon/diary", "diary/move").send({"staff": "tom"})
    assert Shop(running()).read(visit).resources == ("tom",)
