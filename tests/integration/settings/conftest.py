"""The console in this process, on PostgreSQL alone, used through the forms that it draws."""

from html.parser import HTMLParser
from urllib.parse import urljoin

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from elo.cli.loading import apply
from elo.configuration import snapshots
from elo.settings import settings
from elo.store import catalog
from elo.store.access import keys
from elo.store.catalog import tenants
from elo.web import chat, console, errors
from tests.support.store import sql

ADMIN_KEY = "the-administrators-own-key"
SALON = """\
# Our salon
id: 7b0c1f0e-52a4-4d0b-9d38-0c2f6f1a9e11
vertical: services
languages: [en]
price_list: prices.csv  # from the till
knowledge: [policies.md]
data: {name: Fringe, currency: USD}

schedule:
  hours: {mon-sat: 9-18}  # Sundays never pay
  staff: [Anna, Boris]

# Asked all the time
faq:
  - phrases: [cards]
    answer: We take cards.
  - phrases: [open]
    answer: We open at {{ data.opens }}.
"""
FILES = {
    "tenants/salon.yaml": SALON,
    "tenants/other.yaml": "id: 8b0c1f0e-52a4-4d0b-9d38-0c2f6f1a9e11\nvertical: services\n"
    "price_list: other.csv\nknowledge: [other.md]\n"
    "data: {currency: USD}\nschedule: {hours: 9-18}\n",
    "prices.csv": "Service;Price;Length\nHaircut;30;45 min\nColour;from 80;2h\nBlow-dry;20;30m\n",
    "policies.md": "# Parking\n\nThe yard is free.\n\n# Pets\n\nAnimals wait outside.\n",
    "other.csv": "Service,Price\nSecret rite,5\n",
    "other.md": "# Secret\n\nA secret of the other's.\n",
}


class Forms(HTMLParser):
    """Each form's action, and the entries that a browser would send of it untouched."""

    def __init__(self, html):
        super().__init__()
        self.found, self._textarea = [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.found.append((given, {}))
        elif tag == "option" and ("selected" in given or self._select not in self.found[-1][1]):
            self.found[-1][1][self._select] = given.get("value", "")
        elif tag == "select":
            self._select = given["name"]
        elif tag == "textarea":
            self._textarea = given["name"]
        elif tag == "input" and (
            given.get("type") not in ("checkbox", "file") or "checked" in given
        ):
            self.found[-1][1][given["name"]] = given.get("value") or ""

    def handle_data(self, data):
        if self._textarea:
            self.found[-1][1][self._textarea] = data

    def handle_endtag(self, _tag):
        self._textarea = None


class Form(dict):
    def __init__(self, browser, page, named):
        attributes, entries = next(each for each in Forms(page.text).found if named in str(each[0]))
        super().__init__(entries)
        self.browser, self.action = browser, urljoin(str(page.url), attributes.get("action", ""))

    def cell(self, text):
        return next(
            name for name, value in self.items() if name.startswith("cell") and value == text
        )

    def send(self, changes=(), files=None):
        return self.browser.post(self.action, data=self | dict(changes), files=files)

    def save(self, changes=(), files=None):
        """Agrees to the preview, and returns its text."""
        preview = self.send(changes, files)
        assert preview.status_code == 428, preview.text
        self.answer = Form(self.browser, preview, "options").send()
        assert self.answer.status_code == 200, self.answer.text
        return " ".join(preview.text.partition('id="effects"')[2].partition("<form")[0].split())


class Browser(TestClient):
    def form(self, url, named):
        return Form(self, self.get(url), named)


@pytest.fixture
def folder(store, tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "FRESH_SECONDS", 0)
    monkeypatch.setenv("ELO_API_KEY", ADMIN_KEY)
    settings.cache_clear()
    sql("TRUNCATE elo_config_versions, elo_config_files, elo_config_edits")
    sql("TRUNCATE elo_keys, elo_t_dialogs, elo_customers CASCADE")
    snapshots.write({path: text.encode() for path, text in FILES.items()}, tmp_path)
    apply(tmp_path)
    tenants.expire()
    return tmp_path


@pytest.fixture
def running():
    return lambda name="salon": next(t for t in tenants.all().values() if t.name == name)


@pytest.fixture
def signed_in(folder):
    (app := FastAPI()).include_router(console.router)
    app.include_router(chat.router)
    errors.install(app)

    def sign_in(key=ADMIN_KEY, language="en-GB"):
        browser = Browser(app, "http://testserver/console/", headers={"Accept-Language": language})
        browser.form("sign-in", "fields").send({"key": key})
        return browser

    return sign_in


@pytest.fixture
def owner(signed_in, running):
    return signed_in(keys.create(running().id, "Olga", is_owner=True)[1])
