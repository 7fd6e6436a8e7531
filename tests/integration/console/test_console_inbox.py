"""The inbox's order, its filters and its search."""

import html
import re
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from elo.store import channel_states, dialogs
from elo.store.database import snapshot, transaction
from elo.store.dialogs import outbox
from elo.store.views import inbox, search
from elo.store.views.search import Search
from tests.support.dialogs import Chat, new_phone
from tests.support.tenants import REPAIR, shipped
from tests.support.waiting import eventually


def listed(response):
    assert response.status_code == 200
    return [int(number) for number in re.findall(r'id="dialog-(\d+)"', response.text)]


def test_it_pages_through_the_longest_wait_first_and_filters(stack, admin):
    mark = f"m{uuid4().hex}"
    rows = stack.sql(
        "INSERT INTO elo_t_dialogs "
        "(tenant_id, dialog_id, mode, channel, current_stage, updated_at) "
        "SELECT :tenant, :mark || n, CASE WHEN n <= 56 THEN 'operator' ELSE 'bot' END, 'c' || n, "
        "CASE WHEN n = 58 THEN 'booked' END, "
        "now() - interval '9 days' + n / 7 * interval '1 second' "
        "FROM generate_series(1, 60) n RETURNING id",
        tenant=REPAIR,
        mark=mark,
    )
    ids = [row.id for row in rows]
    stack.sql(
        "INSERT INTO elo_events (dialog, event, data, created_at) "
        "SELECT id, 'handoff', '{}'::json, now() - id * interval '1 s' FROM unnest(:waiting) id "
        "UNION ALL SELECT id, 'operator_reply', '{}', now() FROM unnest(:answered) id",
        waiting=ids[:30],
        answered=ids[30:56],
    )
    pages = [admin.get("repair/inbox", params={"q": mark})]
    while older := re.search(r'href="([^"]+)" rel="next"', pages[-1].text):
        pages.append(admin.get(f"repair/inbox{html.unescape(older[1])}"))
    assert [len(listed(page)) for page in pages] == [inbox.PAGE, inbox.PAGE, 10]
    in_order = ids[29::-1] + ids[55:29:-1] + ids[:55:-1]
    assert [each for page in pages for each in listed(page)] == in_order

    last_week = datetime.now(UTC).date() - timedelta(7)
    for filters, expected in [
        ({"state": "bot", "stage": "", "until": last_week}, ids[:55:-1]),
        ({"stage": "booked"}, [ids[57]]),
        ({"channel": "C3"}, [ids[2]]),
        ({"since": last_week}, []),
    ]:
        assert listed(admin.get("repair/inbox", params={"q": mark} | filters)) == expected
    stack.sql("DELETE FROM elo_t_dialogs WHERE id = ANY(:ids)", ids=ids)


def test_only_a_reply_that_arrived_ends_the_wait(stack, admin):
    chat = Chat(stack)
    chat.say("I want to talk to a person")

    def is_waiting():
        tenant = shipped("repair")
        filters = inbox.Filters("waiting", search=Search(tenant, chat.id))
        with snapshot() as tx:
            return bool(inbox.page(tx, tenant, filters, None).entries)

    assert is_waiting()
    chat.route("POST", "/reply", json={"text": "Hello"})
    eventually(lambda: not is_waiting())
    chat.sql(
        "UPDATE elo_delivery_states SET status = 'failed', cause = 'HTTP 410' "
        "WHERE dialog = :dialog"
    )
    assert is_waiting()
    assert "HTTP 410" in admin.get(f"repair/dialogs/{chat.sql('SELECT :dialog')[0][0]}").text
    chat.sql("UPDATE elo_delivery_states SET status = 'sent' WHERE dialog = :dialog")
    chat.say("and?")
    assert is_waiting()


def test_search_reads_words_and_phone_numbers_as_people_write_them(stack, admin):
    chat = Chat(stack)
    chat.say("Пётр уронил в унитаз iphone 13 (50% [sic]) по дороге на дачу", client_id="Client-7x")
    chat.say("I'm Zoë O’Brien, +7 903 765-43-21, or at work (212) 555-0147")
    (dialog,) = chat.sql("SELECT :dialog")[0]
    sought = [
        "пЕТР",
        "Петра",
        "дача",
        "apple",
        "8 903 765 43 21",
        "212.555.0147",
        "4321",
        "O'Brien",
    ]
    sought += ["water damage", "Zoe iPhone", "zoe 2125550147", "client-7X", "50% [sic", chat.id]
    absent = ["brand", "дора", ".*", "Zoe Samsung", "212.555.0148", "'\\:*&"]
    pages = {query: admin.get("repair/inbox", params={"q": query}) for query in sought + absent}
    assert [query for query, page in pages.items() if dialog not in listed(page)] == absent
    assert "<mark>Пётр</mark> уронил" in pages["пЕТР"].text


def test_a_broken_channel_is_an_alert_and_no_customer(stack, admin):
    tenant = shipped("garage")
    with transaction() as tx:
        channel_states.mark_broken(tx, tenant.id, "telegram", "polling")
        dialog = dialogs.find_or_begin(tx, tenant, channel_states.DIALOG)
        told = {"channel": "telegram", "cause": "the token was revoked"}
        outbox.keep_event(tx, dialog.id, "channel_broken", None, told)
    assert dialog.id not in listed(admin.get("garage/inbox"))
    with transaction() as tx:
        assert inbox.broken_channels(tx, tenant.id) == {"telegram": "the token was revoked"}
        channel_states.mark_mended(tx, tenant.id, "telegram", "polling")
        assert not inbox.broken_channels(tx, tenant.id)


def test_a_common_word_finds_the_same_dialogs_as_a_rare_one(stack, admin, monkeypatch):
    tenant, word = shipped("repair"), f"w{uuid4().hex}"
    chats = [Chat(stack), Chat(stack), Chat(stack, dialog_id=f"{word}-1"), Chat(stack)]
    for chat, text in zip(chats, (f"{word} my iphone", word, "iphone", "iphone"), strict=True):
        chat.say(text)

    def found():
        filters = inbox.Filters(search=Search(tenant, f"{word[:20]} iphone"))
        with snapshot() as tx:
            return {each.dialog.dialog_id for each in inbox.page(tx, tenant, filters, None).entries}

    for common in (0, search.SAMPLE + 1):
        monkeypatch.setattr(search, "COMMON", common)
        assert found() == {chats[0].id, chats[2].id}


def test_it_marks_an_urgent_handoff_and_a_time_that_is_not_confirmed(stack, admin):
    urgent, silent = Chat(stack), Chat(stack)
    urgent.say("help, I can't breathe")
    silent.say(f"iphone 13 with a cracked screen, I'm Dana, {new_phone()}")
    silent.say("in 50 days at 11am")
    silent.sql("UPDATE elo_t_dialogs SET timer_at = now() WHERE id = :dialog")
    eventually(lambda: silent.events("reminder"))
    page = admin.get("repair/inbox")
    assert listed(page)[0] == urgent.sql("SELECT :dialog")[0][0]
    assert page.text.count(">Urgent</span>") == 1
    page = admin.get("repair/inbox", params={"state": "unconfirmed"})
    assert listed(page) == [silent.sql("SELECT :dialog")[0][0]]
    assert ">Time not confirmed</span>" in page.text
    urgent.route("POST", "/release").raise_for_status()
