"""A business's own chat page: who has one, who may use it, and how its owner finds it."""

import io
from uuid import uuid4

import pytest
import segno

from elo.settings import settings

ELO = "http://testserver"
SETTINGS = "salon/settings"


@pytest.fixture
def link(owner, running):
    assert "The chat page: open" in owner.form(SETTINGS, "business").save({"page": "true"})
    return f"{ELO}/chat/{running().id}"


def admitted(browser, link, origin):
    return browser.post(f"{link}/visitors", headers={"Origin": origin}).status_code == 201


def test_a_tenant_that_never_asked_for_a_page_looks_like_no_tenant(owner, running):
    link, nobodys = (f"{ELO}/chat/{id}" for id in (running().id, uuid4()))
    for change in ({"timezone": "Europe/Oslo"}, {"sites": "salon.example.com"}):
        owner.form(SETTINGS, "business").save(change)
        assert (owner.get(link).status_code, owner.get(link).text) == (404, owner.get(nobodys).text)
        assert not admitted(owner, link, ELO)


def test_the_page_lets_in_its_own_visitors_until_it_is_switched_off(owner, running, link):
    page = owner.get(link)
    assert f'data-tenant="{running().id}"' in page.text
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert admitted(owner, link, ELO)
    assert not admitted(owner, link, "https://elsewhere.example.com")
    assert not admitted(owner, f"{ELO}/chat/{running('other').id}", ELO)

    owner.form(SETTINGS, "business").save({"page": ""})
    assert (owner.get(link).status_code, admitted(owner, link, ELO)) == (404, False)
    assert owner.get(f"{SETTINGS}/qr-code.png").status_code == 404


def test_the_page_speaks_a_language_of_the_business_and_its_name_stays_text(owner, link):
    owner.form(SETTINGS, "business").save({"name": '"><b>Fringe'})
    page = owner.get(link, headers={"Accept-Language": "ru-RU,ru;q=0.9"}).text
    assert '<html lang="en">' in page
    assert "&lt;b&gt;Fringe" in page and "<b>" not in page


def test_the_qr_code_holds_the_link(owner, link):
    segno.make_qr(link, error="m").save(wanted := io.BytesIO(), kind="png", scale=24)
    assert owner.get(f"{SETTINGS}/qr-code.png").content == wanted.getvalue()


@pytest.mark.parametrize(
    ("host", "console_url", "address", "warning"),
    [
        ("127.0.0.1:8000", "", "http://127.0.0.1:8000", "only on this computer"),
        ("localhost:8000", "http://192.168.1.5:8000", "http://192.168.1.5:8000", "own network"),
        ("chat.example.com", "http://127.0.0.1:8000", "http://chat.example.com", None),
    ],
)
def test_the_owner_is_told_whom_the_link_leads_here(
    owner, running, link, monkeypatch, host, console_url, address, warning
):
    monkeypatch.setenv("ELO_CONSOLE_URL", console_url)
    settings.cache_clear()
    page = owner.get(SETTINGS, headers={"Host": host}).text
    assert f'href="{address}/chat/{running().id}"' in page
    assert warning in page if warning else "works only" not in page
