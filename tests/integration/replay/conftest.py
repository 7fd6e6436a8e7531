"""A stack whose dialogs are all known, so that a test can say which of them differ."""

import shutil
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace
from uuid import UUID

import pytest
from typer.testing import CliRunner

from elo import configuration
from elo.cli import app
from elo.services import interventions
from elo.settings import SHIPPED_CONFIG
from elo.store import database
from elo.store.catalog import tenants
from tests.integration.console.conftest import Operator
from tests.support.dialogs import Chat
from tests.support.model import settings_from
from tests.support.stack import Stack
from tests.support.store import forget_connections
from tests.support.tenants import TRAVEL
from tests.support.waiting import eventually

SCREEN = "cracked the screen on my iphone 13"
FORMULA = '=HYPERLINK("http://example.com")'

_read_once = cache(configuration.read)


@pytest.fixture(scope="package")
def shop(servers):
    with Stack(servers) as stack, Operator(stack) as console:
        console.sign_in(stack.api_key)
        chats = SimpleNamespace(stack=stack, console=console)

        def chat(name, *texts, **fields):
            setattr(chats, name, begun := Chat(stack, dialog_id=name))
            for text in texts:
                begun.say(text, **fields)
            return begun

        booking = ("tomorrow at 3pm", "yes")
        chat("booked", SCREEN, "Olga Berg, (415) 867-5309", *booking)
        chat(
            "rival",
            "самсунг s21 не держит батарея",
            "Пётр, 8 903 765 43 21",
            "tomorrow at 3pm",
            "да",
            client_id=FORMULA,
        )
        chat("late", "my pixel 7 won't charge", "Tom, (415) 555-0177", booking[0])
        chats.booked.say("can I move it to 5pm?")
        chats.booked.say("yes")
        chat("stuck", "hello", "hmm", channel="web")
        chat(
            "played", SCREEN, "Ann, (415) 555-0111", "tomorrow at 10am", "yes", channel="playground"
        )

        asking = chat("asking", "hello", "I want to talk to a person")
        asking.route("POST", "/reply", json={"text": "Hello"}).raise_for_status()
        asking.say("my iphone 14 has a bad battery")
        asking.route("POST", "/release").raise_for_status()
        asking.say("Kim, (415) 555-0188")

        edited = chat("edited", "cracked the screen on my iphone 14", "Zoe, (415) 555-0199")
        _correct(stack, edited, {"device.model": "iPhone 13"})
        edited.sql("UPDATE elo_t_dialogs SET timer_at = now() WHERE id = :dialog RETURNING id")
        eventually(lambda: edited.events("reminder"))
        edited.say("no thanks")

        walk_in = {
            "tenant_id": edited.ids["tenant_id"],
            "start": "2031-03-04T10:00",
            "name": FORMULA,
        }
        stack.http.post("/v1/appointments", json=walk_in).raise_for_status()

        chats.trip = trip = Chat(stack, TRAVEL, "trip")
        trip.say("2 adults from Charlotte to Salt Lake City on December 5 for a week, $4000")
        while trip.run()["status"] == "waiting":
            trip.say("proceed")
        trip.say("thanks")
        yield chats


def _correct(stack, chat, changes):
    with _connected_to(stack):
        interventions.correct(tenants.get(UUID(chat.ids["tenant_id"])), chat.id, changes)


@contextmanager
def _connected_to(stack):
    forget_connections()
    with settings_from({"ELO_DATABASE_URL": stack.database_url, "ELO_REDIS_URL": stack.redis_url}):
        yield
        database.engine().dispose()
    forget_connections()


@pytest.fixture
def elo(shop, monkeypatch):
    """Runs a command in this process, which saves loading the rules and the files for each."""
    monkeypatch.setattr(configuration, "read", _read_once)
    with _connected_to(shop.stack):
        yield lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture(scope="package")
def changed(tmp_path_factory):
    """The shipped configuration, with some words replaced wherever they stand."""

    @cache
    def change(old, new):
        folder = shutil.copytree(
            SHIPPED_CONFIG.resolve(), tmp_path_factory.mktemp("new") / "config"
        )
        files = [f for f in folder.rglob("*.*") if old in f.read_text()]
        assert files
        for file in files:
            file.write_text(file.read_text().replace(old, new))
        return folder

    return change
