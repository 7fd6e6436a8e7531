"""Sessions, forms' tokens and tenants' isolation, on every route that the console has."""

import re
from uuid import UUID

import pytest

from elo.settings import settings
from elo.store.access import keys, sessions
from elo.web import console
from tests.support.dialogs import Chat
from tests.support.tenants import REPAIR, TRAVEL

ROUTES = [
    (method, route.path_format.removeprefix("/console"))
    for pages in console.PAGES
    for route in pages.router.routes
    for method in route.methods
]
GUARDED = [
    route for route in ROUTES if route[1] not in ("/sign-in", "/language", "/console.{kind}")
]
GOOD_FORM = {"text": "hello", "option": "cancel", "value": "3"}
A_FIELD = {"travel": "trip.travelers", "repair": "device.model"}


@pytest.fixture(scope="module")
def trip(stack):
    """A value for each name in the routes' paths, all of them the travel tenant's."""
    chat = Chat(stack, TRAVEL)
    text = "2 adults from Charlotte to Salt Lake City on December 5 for a week, $4000"
    chat.say(text, channel="playground", media={"attachments": [{"kind": "document"}]})
    chat.run()
    chat.say("proceed")
    planned = chat.run()
    chat.say(text.replace("Salt Lake City", "Lisbon").replace("$4000", "$500"))
    ((letter, dialog),) = chat.sql(
        "INSERT INTO elo_dead_letters (tenant_id, dialog, kind, reason, payload) "
        f"VALUES ('{TRAVEL}', :dialog, 'turn', 'a secret', '{{}}') RETURNING id, dialog"
    )
    chat.sql(
        "UPDATE elo_files SET content = 'a secret', fault = NULL "
        "WHERE turn IN (SELECT id FROM elo_turns WHERE dialog = :dialog)"
    )
    yield {
        "seq": 1,
        "position": 0,
        "chat": chat,
        "tenant": "travel",
        "dialog": dialog,
        "letter": letter,
        "run": planned["id"],
        "name": planned["documents"][0]["name"],
        "checkpoint": chat.run()["checkpoint"]["id"],
    }
    chat.sql("DELETE FROM elo_dead_letters WHERE dialog = :dialog")


def key_of(tenant_id):
    return keys.create(UUID(tenant_id))[1]


def visit(client, method, path, names):
    url = f"{client.base_url}".rstrip("/") + path.format(**names)
    form = GOOD_FORM | {"path": A_FIELD[names["tenant"]]}
    return client.get(url) if method == "GET" else client.submit(url, **form)


def is_at_sign_in(response):
    return response.url.path == "/console/sign-in"


def test_every_route_sends_a_stranger_to_sign_in(operator, trip):
    stranger = operator()
    stranger.get("sign-in")  # which gives a cookie and a token, but no session
    for method, path in GUARDED:
        assert is_at_sign_in(visit(stranger, method, path, trip)), path


def test_a_tenant_opens_all_its_own_pages_under_a_strict_policy(operator, trip):
    own = operator(key_of(TRAVEL))
    for method, path in GUARDED:
        if method == "GET" and "{tenant}" in path and "/settings" not in path:
            response = visit(own, method, path, trip)
            assert response.status_code == 200, path
            policy = response.headers["Content-Security-Policy"]
            assert "default-src 'none'" in policy
            is_foreign = "documents" in path or "files" in path
            assert policy.startswith("sandbox;") if is_foreign else "unsafe" not in policy
            assert response.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("tenant", ["travel", "repair"])
def test_a_tenant_reaches_nothing_of_anothers_by_any_route(operator, trip, tenant):
    other, before = operator(key_of(REPAIR)), trip["chat"].read()
    for method, path in GUARDED:
        names = set(re.findall(r"{(\w+)}", path))
        if path == "/sign-out" or (method, names, tenant) == ("POST", {"tenant"}, "repair"):
            continue
        response = visit(other, method, path, trip | {"tenant": tenant})
        if path.startswith(("/dead-letters", "/new-business", "/{tenant}/settings")):
            assert response.status_code == 403, path
        elif names - {"tenant"} or (names and tenant == "travel"):
            assert response.status_code == 404, path
        for secret in ("Lisbon", "a secret", trip["chat"].id, "/travel/"):
            assert secret not in response.text, path
    assert "Nothing matches" in other.get("repair/inbox", params={"q": trip["chat"].id}).text
    assert trip["chat"].read() == before


def test_every_form_needs_its_own_sessions_token_and_site(operator, stack, admin, trip):
    wrong = ({}, {"csrf": operator(stack.api_key).csrf}, {"csrf": "é"})
    before = trip["chat"].read()
    for path in (path.format(**trip) for method, path in ROUTES if method == "POST"):
        form = GOOD_FORM | {"key": stack.api_key}
        for token in wrong:
            assert admin.post(path, data=form | token).status_code == 403, path
        foreign = {"Sec-Fetch-Site": "same-site"}
        assert (
            admin.post(path, data=form | {"csrf": admin.csrf}, headers=foreign).status_code == 403
        )
    assert trip["chat"].read() == before


def test_the_administrator_picks_a_tenant_and_a_tenant_lands_in_its_inbox(operator, stack):
    listed = operator().sign_in(stack.api_key).text
    assert "/console/repair/inbox" in listed and "/console/travel/inbox" in listed
    assert operator().sign_in(key_of(REPAIR)).url.path == "/console/repair/inbox"


def test_a_wrong_key_is_refused_and_not_shown_again(operator):
    client = operator()
    response = client.sign_in("elo_mistyped")
    assert response.status_code == 403 and "The key is not known" in response.text
    assert "mistyped" not in response.text
    assert is_at_sign_in(client.get("repair/inbox"))


def test_signing_in_returns_to_the_page_that_was_asked_for_if_it_is_the_consoles(operator, stack):
    client = operator()
    asked = client.get("repair/funnel").url
    assert client.sign_in(stack.api_key, asked).url.path == "/console/repair/funnel"
    assert client.sign_in(stack.api_key, "sign-in?next=/healthz").url.path == "/console"


def test_the_cookie_is_new_and_hidden_and_neither_it_nor_the_database_has_the_key(operator, stack):
    client = operator()
    client.get("sign-in")
    first = client.cookies["elo_console"]
    header = client.submit("sign-in", key=stack.api_key).history[0].headers["Set-Cookie"]
    token = client.cookies["elo_console"]
    assert token != first and "HttpOnly" in header and "SameSite=lax" in header
    stored = str(stack.sql("SELECT * FROM elo_sessions"))
    assert stack.api_key not in header + stored and token not in stored
    for behind_tls in ({"X-Forwarded-Proto": "https"}, {"Origin": "https://chat.example.com"}):
        client.cookies.clear()
        assert "Secure" in client.get("sign-in", headers=behind_tls).headers["Set-Cookie"]
    assert "Secure" not in header


def test_another_process_knows_a_session_until_the_admin_key_changes(admin, monkeypatch):
    token = admin.cookies["elo_console"]
    assert sessions.find(token) == sessions.Session(tenant_id=None)
    monkeypatch.setenv("ELO_API_KEY", "another-of-sixteen-letters")
    settings.cache_clear()
    assert sessions.find(token) is None


@pytest.mark.parametrize("ending", ["revocation", "sign-out", "age"])
def test_a_session_ends(operator, stack, ending):
    key, text = keys.create(UUID(REPAIR))
    client = operator(text)
    cookie = {"Cookie": f"elo_console={client.cookies['elo_console']}"}
    assert not is_at_sign_in(operator().get("repair/inbox", headers=cookie))
    if ending == "revocation":
        keys.revoke(key.id)
    elif ending == "sign-out":
        client.submit("sign-out")
    else:
        aged = "UPDATE elo_sessions SET created_at = now() - interval '12 hours' WHERE key = :key"
        stack.sql(aged, key=key.id)
    assert is_at_sign_in(operator().get("repair/inbox", headers=cookie))


def test_a_second_tab_signs_in_and_a_tenants_name_leads_to_its_inbox(stack, operator):
    browser = operator()
    browser.get("sign-in")
    second_tab = {"csrf": browser.csrf, "key": stack.api_key}
    browser.sign_in(stack.api_key)
    assert browser.post("sign-in", data=second_tab, headers={"Origin": stack.url}).is_success
    assert browser.get("garage").url.path == "/console/garage/inbox"
