"""The console in headless Chromium, and without a browser, as it works without JavaScript."""

import re
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect

from elo.settings import settings
from tests.support.browser import chromium


class Operator(httpx.Client):
    def __init__(self, stack):
        url = f"{stack.url}/console/"
        super().__init__(base_url=url, follow_redirects=True, timeout=60, trust_env=False)

    def get(self, url, **options):
        return self._noted(super().get(url, **options))

    def submit(self, url, **fields):
        """Agrees to whatever is shown first."""
        response = self.post(url, data={"csrf": self.csrf} | fields)
        if response.status_code == 428:
            agreed = re.search(r'name="agreed" value="(\w+)"', response.text)[1]
            response = self.post(url, data={"csrf": self.csrf, "agreed": agreed} | fields)
        return self._noted(response)

    def sign_in(self, key, url="sign-in"):
        self.get(url)
        return self.submit(url, key=key)

    def _noted(self, response):
        if token := re.search(r'name="csrf" value="(\w+)"', response.text):
            self.csrf = token[1]
        return response


@pytest.fixture
def operator(stack):
    """Opens a new browser's worth of cookies, signed in if it is given a key."""
    with ExitStack() as clients:

        def open_one(key=None):
            client = clients.enter_context(Operator(stack))
            if key:
                client.sign_in(key).raise_for_status()
            return client

        yield open_one


@pytest.fixture
def admin(operator, stack):
    return operator(stack.api_key)


@pytest.fixture(autouse=True)
def _on_the_stacks_database(stack, monkeypatch):
    monkeypatch.setenv("ELO_DATABASE_URL", stack.database_url)
    monkeypatch.setenv("ELO_API_KEY", stack.api_key)
    settings.cache_clear()


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=60_000)
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser, stack):
    """Signed in. A script's error, a dialog box or a breach of the policy fails the test."""
    with browser.new_context(base_url=stack.url, locale="en-GB") as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda box: faults.append(box) or box.dismiss())
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        page.goto("/console")
        page.get_by_label("Key").fill(stack.api_key)
        page.get_by_role("button", name="Sign in").click()
        page.get_by_role("heading", name="Businesses").wait_for()
        yield page
        assert not faults


@pytest.fixture
def phone(page):
    """The page that a test ends on must not scroll sideways."""
    page.set_viewport_size({"width": 360, "height": 700})
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
