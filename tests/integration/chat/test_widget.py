"""A visitor plans a trip from a shop's own page, in headless Chromium."""

import json

from playwright.sync_api import expect

from elo.services.visitors import chat_of
from tests.support.browser import chromium
from tests.support.dialogs import Chat
from tests.support.http import Reply, in_turn
from tests.support.tenants import TRAVEL

TRIP = "2 adults from Moscow to Istanbul on December 5 for a week, $3500"
MARKUP = "<b>bold</b><img src=x onerror=alert(1)>"
PAGE = """<!doctype html><html lang="{language}"><meta charset="utf-8">
<style>* {{ color: red !important; font-size: 40px !important }}</style>
<script src="{elo}/chat/widget.js" data-tenant="{tenant}"></script><body>A shop"""

expect.set_options(timeout=60_000)


def test_a_chat_outlasts_a_reload_and_a_restart(shop, site):
    def visit(language):
        body = PAGE.format(language=language, elo=shop.url, tenant=TRAVEL)
        site.handler = in_turn(Reply(body=body, headers={"Content-Type": "text/html"}))
        page.goto(site.url)

    def write(text):
        page.keyboard.insert_text(text)
        page.keyboard.press("Enter")

    with chromium() as browser:
        page, faults = browser.new_page(), []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda box: faults.append(box) or box.dismiss())
        log, launcher = page.get_by_role("log"), page.get_by_role("button", name="Open the chat")

        visit("en")
        launcher.wait_for()
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog", name="Far & <Wide>")).to_be_visible()
        expect(log).to_have_css("color", "rgb(28, 32, 36)")
        write(TRIP)
        expect(log.locator(".on-buttons")).to_contain_text("1. ")
        page.get_by_role("group", name="Options").get_by_role("button").first.click()
        with page.expect_download() as saving:
            page.get_by_role("button", name="Download Day by day").click()
        expect(log.locator(".on-buttons")).to_have_count(0)
        assert saving.value.suggested_filename.startswith("itinerary.")
        assert "Istanbul" in saving.value.path().read_text()
        token = page.evaluate("Object.entries(localStorage).find(([k]) => /token$/.test(k))[1]")
        dialog = Chat(shop, TRAVEL, f"web-{chat_of(json.loads(token))}")

        for process in ("web", "all"):
            shop.kill(process)
        shop.wipe_redis()
        page.get_by_label("Your message").focus()
        write(MARKUP)
        expect(page.get_by_role("status")).to_contain_text("No connection")
        shop.start("all", wait=False)
        shop.start("web")
        visit("en")
        launcher.click()
        expect(log).to_contain_text(TRIP)
        expect(log.get_by_text(MARKUP, exact=True)).to_have_count(1)
        assert [turn["text"] for turn in dialog.settled(3)["turns"]][::2] == [TRIP, MARKUP]

        page.keyboard.press("Escape")
        expect(launcher).to_be_focused()
        dialog.route("POST", "/takeover")
        dialog.route("POST", "/reply", json={"text": f"Dana here {MARKUP} ({site.url}/map)."})
        page.get_by_role("button", name="new messages").click()
        expect(log).to_contain_text(f"Operator: Dana here {MARKUP}")
        expect(log.get_by_role("link")).to_have_attribute("href", f"{site.url}/map")
        write("a" * 8001)
        expect(page.get_by_role("status")).to_contain_text("too long")
        expect(page.get_by_label("Your message")).to_have_value("a" * 8001)

        page.set_viewport_size({"width": 360, "height": 640})
        visit("ru-RU")
        page.get_by_role("button", name="Открыть чат").click()
        expect(log).to_contain_text("Оператор: Dana here")
        whole_screen = {"x": 0, "y": 0, "width": 360, "height": 640}
        assert page.get_by_role("dialog").bounding_box() == whole_screen
        assert not faults


SWAP_BODY = """([src, tenant]) => new Promise((done) => {
  document.body.replaceWith(document.createElement("body"));
  const script = Object.assign(document.createElement("script"), { src, onload: () => done() });
  script.dataset.tenant = tenant;
  document.body.append(script);
})"""


def test_one_window_outlasts_a_new_body_and_keeps_the_newest_line_in_sight(shop, site):
    body = PAGE.format(language="en", elo=shop.url, tenant=TRAVEL)
    site.handler = in_turn(Reply(body=body, headers={"Content-Type": "text/html"}))
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 700})
        page.goto(site.url)
        page.get_by_role("button", name="Open the chat").wait_for()
        page.evaluate(SWAP_BODY, [f"{shop.url}/chat/widget.js", TRAVEL])
        page.evaluate("document.documentElement.innerHTML = '<body>Another page'")
        page.get_by_role("button", name="Open the chat").click()
        page.get_by_label("Your message").fill("hello" + "\n." * 40)
        page.keyboard.press("Enter")
        newest = page.get_by_role("log").locator(".bot")
        expect(newest).to_be_in_viewport(ratio=0.9)
        page.set_viewport_size({"width": 360, "height": 380})
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 100)))")
        expect(newest).to_be_in_viewport(ratio=0.9, timeout=10_000)
        expect(page.locator("elo-chat")).to_have_count(1)
