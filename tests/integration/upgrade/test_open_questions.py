"""A dialog that release 0.1.0 left in the middle of something goes on from there.

The file beside this one holds a data-only `pg_dump` from a stack of commit cd4df24. Its repair
shop's dialogs are named for where they stopped, and all wrote on 6 March 2130.
"""

import gzip
import json
from pathlib import Path

import pytest

from tests.integration.console.conftest import Operator
from tests.support.dialogs import Chat
from tests.support.releases import migrated_database
from tests.support.stack import Stack

LEFT = json.loads(gzip.decompress(Path(__file__).with_name("cd4df24.json.gz").read_bytes()))


@pytest.fixture(scope="module")
def upgraded(servers):
    """Migrated and loaded, as a start does."""
    url = migrated_database(servers, LEFT)
    with Stack(servers, {"ELO_DATABASE_URL": url}, processes={"web": 1, "all": 1}) as stack:
        assert stack.elo("config", "load").returncode == 0
        yield stack


def visits_of(chat):
    rows = chat.sql(
        "SELECT status, to_char(starts_at AT TIME ZONE 'UTC', 'DD HH24:MI'), is_confirmed"
        " FROM elo_appointments WHERE dialog = :dialog"
    )
    return [f"{status} {start}{' confirmed' * confirmed}" for status, start, confirmed in rows]


@pytest.mark.parametrize(
    ("dialog", "answers", "visits"),
    [
        ("quoted", ["yes", "March 20 at 10am", "yes"], ["booked 20 10:00"]),
        ("choosing", ["2", "yes"], ["booked 08 13:30"]),
        ("soonest", ["the last one", "yes"], ["booked 15 10:00"]),
        ("cancelling", ["yes"], ["cancelled 09 15:00"]),
        ("keeping", ["no"], ["booked 09 11:00"]),
        ("moving", ["3", "yes"], ["booked 13 11:00"]),
        ("reminded", ["1"], ["booked 14 11:00 confirmed"]),
        ("reminded-absent", ["3"], ["cancelled 14 15:00"]),
    ],
)
def test_the_diary_changes_with_the_last_answer_and_no_sooner(upgraded, dialog, answers, visits):
    chat = Chat(upgraded, dialog_id=dialog)
    before = visits_of(chat)
    for answer in answers:
        assert visits_of(chat) == before
        output = chat.say(answer, sent_at="2130-03-06T10:05:00Z")
    assert visits_of(chat) == visits, output["reply"]
    assert output["reply"]
    assert (output["context"]["owner"]["label"], chat.read()["mode"]) == ("Dana", "bot")


def test_a_dialog_that_waited_for_a_person_still_does(upgraded):
    chat = Chat(upgraded, dialog_id="handed-off")
    assert chat.say("hello?")["reply"] is None
    assert len(chat.read()["turns"]) == 3


def test_every_dialog_opens_in_the_console(upgraded):
    with Operator(upgraded) as console:
        console.sign_in(upgraded.api_key)
        for (row,) in upgraded.sql("SELECT id FROM elo_t_dialogs"):
            assert "cracked screen" in console.get(f"repair/dialogs/{row}").text
