"""A customer uses every way in and is erased. Then their details are looked for everywhere."""

import io
import json
import re
from dataclasses import dataclass
from uuid import uuid4

import pytest
from typer.testing import CliRunner

from elo import broker, cli
from elo.broker.job_list import PENDING
from elo.cli.common import CommandError
from elo.services.jobs.lists import KEYS_LAST
from elo.store import database
from tests.integration.chat.test_visitors import Visitor
from tests.integration.console.conftest import Operator
from tests.support.dialogs import Chat
from tests.support.http import Reply, in_turn
from tests.support.messengers.base import Customer
from tests.support.model import settings_from
from tests.support.store import forget_connections
from tests.support.tenants import REPAIR, TRAVEL
from tests.support.waiting import eventually

from .chats import dialog_of, free_day

READERS = {
    b"string": "GET {}",
    b"list": "LRANGE {} 0 -1",
    b"set": "SMEMBERS {}",
    b"zset": "ZRANGE {} 0 -1",
    b"hash": "HGETALL {}",
}


@dataclass(frozen=True)
class Person:
    name: str
    line: str  # the end of their phone number
    word: str

    @property
    def phone(self):
        return f"+1415555{self.line}"

    @property
    def words(self):
        return f"my name is {self.name}, 415 555 {self.line}. Do you sell {self.word}?"

    def is_in(self, text):
        details = (self.name, f"415.?555.?{self.line}", self.word, self.word.encode().hex())
        return bool(re.search("|".join(details), text, re.IGNORECASE))


ERASED, NEIGHBOUR = Person("Zebulon", "0171", "quokkas"), Person("Ottoline", "0172", "wombats")


@pytest.fixture
def erase(shop):
    def run(*words):
        return CliRunner().invoke(cli.app, ["erase", *words], catch_exceptions=False).stdout

    with settings_from(shop.environment):
        forget_connections()
        yield run
        broker.redis().close()
        database.engine().dispose()
        forget_connections()


@pytest.fixture
def hearing(stubs, transcriber):
    before = transcriber.handler
    transcriber.handler = in_turn(Reply(json={"text": ERASED.words}))
    stubs["telegram"].file = Reply(body=ERASED.word)
    yield
    transcriber.handler = before
    del stubs["telegram"].file


def dump_of(shop):
    """Each table's rows, as pg_dump writes them. Stored files are among them, in hexadecimal."""
    rows = {}
    for (table,) in shop.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        with shop.connection() as connection, connection.connection.cursor() as cursor:
            cursor.copy_expert(f"COPY {table} TO STDOUT", copied := io.StringIO())
        rows[table] = copied.getvalue().splitlines()
    return rows


def rows_of(person, shop):
    counts = {table: sum(map(person.is_in, rows)) for table, rows in dump_of(shop).items()}
    return {table: count for table, count in counts.items() if count}


def lasting_keys_of(person, shop):
    def content(key):
        reader = READERS[kind] if (kind := shop.redis.type(key)) != b"none" else "EXISTS {}"
        words = [key if word == "{}" else word for word in reader.split()]
        return f"{key} {shop.redis.execute_command(*words)}"

    theirs = [key for key in shop.redis.scan_iter() if person.is_in(content(key))]
    return [key for key in theirs if (left := shop.redis.ttl(key)) == -1 or left > KEYS_LAST]


def letters_in(shop):
    return shop.sql("SELECT count(*) FROM elo_dead_letters WHERE dialog IS NULL")[0][0]


def leave_loose_ends(shop, person, receiver):
    """What belongs to no dialog: refused tasks, and jobs that end well or as dead letters."""
    before, client = letters_in(shop), person.phone
    message = {"tenant_id": REPAIR, "dialog_id": "unborn", "client_id": client, "text": person.word}
    for arguments in (
        [message | {"sent_at": "never"}],
        [json.dumps(message)],
        [json.dumps(message)[:-1]],
        [REPAIR, f"sms-{client}", person.word],
    ):
        shop.celery.send_task("elo.ingest", arguments, queue="elo.turns")

    url = f"{receiver.url}/crm"
    by_id = {"type": "llm_generation", "config": {"message": person.word}, "client_id": client}
    by_phone = {"type": "http_request", "config": {"url": url, "body": person.words}}
    for job, status in ((by_id, "failed"), (by_phone, "done")):  # there is no model
        sent = shop.http.post("/v1/jobs", json=job | {"tenant_id": REPAIR}, params={"wait": 60})
        assert sent.json()["status"] == status
        item = job | {"task_type": job["type"], "task_id": 1, "trace_id": str(uuid4())}
        shop.redis.lpush(PENDING, json.dumps(item))
    shop.redis.lpush(PENDING, json.dumps({"config": person.words}))
    eventually(lambda: letters_in(shop) == before + 7)
    eventually(lambda: not shop.sql("SELECT FROM elo_jobs WHERE source = 'list'"))


def book_through_the_api(shop, person):
    chat = Chat(shop, dialog_id=f"sms-{person.phone}")
    chat.say(person.words, client_id=person.phone, trace_id=f"{chat.id}-1")
    shop.celery.send_task("elo.ingest", [chat.ids | {"text": person.word}], queue="elo.turns")
    chat.settled(2)
    visit = {"dialog_id": chat.id, "start": f"{free_day()}T11:00", "note": person.word}
    shop.http.post("/v1/appointments", json=visit, params={"tenant_id": REPAIR}).raise_for_status()
    return chat


def write_in_every_messenger(shop, stubs):
    """Returns the ids that they have there."""
    customers = {name: Customer(stub) for name, stub in stubs.items()}
    for customer in customers.values():
        customer.send(ERASED.words)
        customer.messages(1)
    telegram, before = customers["telegram"], letters_in(shop)
    telegram.deliver(telegram.update("voice"))
    telegram.messages(2)
    telegram.troubles.append(telegram.messenger.unreachable)
    telegram.deliver(telegram.update("text", None, photo=[{"file_id": "1"}], caption=ERASED.word))
    telegram.deliver(telegram.update("text", ERASED.word, date="never"))
    buried = "SELECT FROM elo_dead_letters WHERE dialog = :dialog"
    eventually(lambda: letters_in(shop) > before and dialog_of(shop, telegram).sql(buried))
    client = "SELECT client_id FROM elo_t_dialogs WHERE id = :dialog"
    return [dialog_of(shop, each).sql(client)[0][0] for each in customers.values()]


def be_served_by_the_staff(shop, chat):
    """Returns the dialog of a visit that was booked at the desk."""
    page = f"repair/dialogs/{chat.sql('SELECT :dialog')[0][0]}"
    walk_in = {"start": f"{free_day()}T11:00", "name": ERASED.name, "phone": "415.555.0171"}
    with Operator(shop) as admin:
        admin.sign_in(shop.api_key)
        admin.submit(f"{page}/fork", seq=2).raise_for_status()
        admin.submit(f"{page}/takeover").raise_for_status()
        admin.submit(f"{page}/reply", text=f"Sorry, {ERASED.name}").raise_for_status()
        admin.submit("repair/diary/book", **walk_in).raise_for_status()
    ((visit,),) = shop.sql(
        "SELECT id FROM elo_appointments WHERE phone = :phone", phone=ERASED.phone
    )
    return f"appointment-{visit}"


@pytest.mark.usefixtures("hearing")
def test_nothing_of_an_erased_customer_stays_but_what_is_listed(shop, stubs, receiver, erase):
    chat, _ = (book_through_the_api(shop, person) for person in (ERASED, NEIGHBOUR))
    for person in (ERASED, NEIGHBOUR):
        leave_loose_ends(shop, person, receiver)
    alone = {"tenant_id": REPAIR, "text": ERASED.words}
    assert ERASED.is_in(shop.http.post("/elo-ai-extract-v2", json=alone).text)
    clients = write_in_every_messenger(shop, stubs)
    visitor = Visitor(shop, receiver.url)
    visitor.say(f"{ERASED.words} Get me an operator").raise_for_status()
    visitor.dialog.settled(1)
    walk_in = be_served_by_the_staff(shop, chat)
    trip = Chat(shop, TRAVEL)
    trip.say("Boston to Lisbon on May 3 for 6 nights, 2 people, $500", client_id=ERASED.phone)
    run = trip.run()["id"]
    trip.say(ERASED.words, client_id="someone who wrote there later")

    tables = "t_dialogs turns events deliveries appointments acts jobs dead_letters files"
    for table in (*tables.split(), "open_questions"):
        assert f"elo_{table}" in rows_of(ERASED, shop)
    only_notices = "SELECT bool_and(channel LIKE 'staff:%') FROM elo_deliveries"
    eventually(lambda: shop.sql(f"{only_notices} WHERE subject::text LIKE '%555017%'")[0][0])
    neighbours = rows_of(NEIGHBOUR, shop)

    told = erase("repair", ERASED.phone)
    assert told.startswith("Erased dialogs: 2; other jobs: 2; other dead letters: 7.")
    others = re.findall(r"^elo erase --dialog -- repair (\S+)$", told, re.MULTILINE)
    assert len(others) == len(clients) + 2 and {walk_in, visitor.dialog.id} < set(others)
    assert re.search(r"model answers +600 seconds", told) and "append-only" not in told
    assert trip.route().status_code == 200  # another tenant's
    for client in clients:
        erase("repair", client)
    for dialog in (walk_in, visitor.dialog.id):
        erase("--dialog", "--", "repair", dialog)
    erase("travel", ERASED.phone)

    assert rows_of(ERASED, shop) == {}
    assert run not in str(dump_of(shop))
    assert lasting_keys_of(ERASED, shop) == []
    logs = [shop.servers.postgres.child.log, shop.servers.redis.child.log]
    written = [*logs, *(file for file in shop.folder.rglob("*") if file.is_file())]
    assert shop.process("web").log in written
    assert [file for file in written if ERASED.is_in(file.read_text(errors="replace"))] == []
    assert rows_of(NEIGHBOUR, shop) == neighbours
    with pytest.raises(CommandError, match="nothing of client"):
        erase("repair", ERASED.phone)
    erase("repair", NEIGHBOUR.phone)
