"""Links that sign a phone in, and what revoking a key says first."""

import re
import sys
from contextlib import nullcontext

import pytest

from elo.cli import keys as commands
from elo.cli.common import CommandError
from elo.settings import settings
from elo.store.access import keys, sessions
from tests.support.store import sql

KEYS = "salon/settings/keys"


def token_in(text):
    return re.search(r"/console/sign-in#link=([\w-]+)", text)[1]


def newest_key():
    return {"id": sql("SELECT max(id) FROM elo_keys")}


def age_sessions(by):
    sql(f"UPDATE elo_sessions SET created_at = created_at - interval '{by}'")


@pytest.fixture
def link(owner):
    return token_in(owner.form(KEYS, "keys/link").send(newest_key()).text)


@pytest.fixture
def follow(signed_in):
    def on_a_new_phone(token):
        phone = signed_in("no key")
        return phone, phone.form("sign-in", "by-link").send({"link": token})

    return on_a_new_phone


def test_a_link_signs_one_phone_in_for_a_month(link, follow):
    assert link not in sql("SELECT json_agg(s)::text FROM elo_sessions s")
    assert sessions.find(link) is None
    phone, answer = follow(link)
    assert "Max-Age=2592000" in answer.history[0].headers["Set-Cookie"]
    assert "used up" in follow(link)[1].text
    assert phone.get("other/inbox").status_code == 404
    age_sessions("29 days")
    assert phone.get(KEYS).url.path.endswith(KEYS)
    age_sessions("1 day")
    assert phone.get(KEYS).url.path == "/console/sign-in"


def test_a_link_lapses(link, follow):
    age_sessions("10 minutes")
    assert follow(link)[1].status_code == 403


def test_a_link_ends_with_its_key(link, follow):
    keys.revoke(newest_key()["id"])
    assert follow(link)[1].status_code == 403


def test_a_session_is_no_link(owner, follow):
    assert follow(owner.cookies["elo_console"])[1].status_code == 403


@pytest.mark.parametrize(("business", "status"), [("salon", 403), ("other", 404)])
def test_an_owner_makes_no_link_for_somebody_elses_key(owner, running, business, status):
    keys.create(running(business).id)
    assert owner.form(KEYS, "keys/link").send(newest_key()).status_code == status


def test_a_new_key_comes_with_a_link_that_can_do_no_more_than_it(owner, follow):
    phone, _ = follow(token_in(owner.form(KEYS, "'key'").send({"name": "Vera"}).text))
    assert [phone.get(url).status_code for url in ("salon/inbox", KEYS)] == [200, 403]


def test_the_administrators_link_is_shown_only_on_a_terminal(follow, monkeypatch, capsys):
    monkeypatch.setenv("ELO_CONSOLE_URL", "https://chat.example.com")
    monkeypatch.setattr(commands, "with_servers", nullcontext)
    settings.cache_clear()
    with pytest.raises(CommandError, match="only on a terminal"):
        commands.link()
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    commands.link()
    shown = capsys.readouterr().out
    assert "█" in shown
    phone, answer = follow(token_in(shown))
    assert "Add a business" in answer.text
    age_sessions("12 hours")
    assert phone.get(KEYS).url.path == "/console/sign-in"


def test_revoking_ones_own_or_the_last_owners_key_says_so(owner, signed_in, running):
    own = newest_key()
    preview = signed_in().form(KEYS, "revoke").send(own).text
    assert ("your own key" in preview, "last owner" in preview) == (False, True)
    keys.create(running().id, "Vera", is_owner=True)
    preview = (form := owner.form(KEYS, "revoke")).save(own)
    assert ("your own key" in preview, "last owner" in preview) == (True, False)
    assert "Sign in to elo" in form.answer.text
