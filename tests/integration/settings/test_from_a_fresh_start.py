"""A salon's first day, in a browser on a phone, from `elo up` and with no command after it."""

import io
import re
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.support.browser import chromium
from tests.support.documents import docx, paragraph, workbook
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.shell import Operator

PHONE = {"viewport": {"width": 390, "height": 844}, "locale": "en-US"}
QUESTION = "Do you sell gift vouchers?"


def uploads():
    rows = [["Service", "Price", "Length"], ["Haircut", 30, "45 min"], ["Manicure", 25, "1h"]]
    workbook(*rows).parent.save(prices := io.BytesIO())
    policies = [("Parking", "The yard behind us is free."), ("Lateness", "We wait ten minutes.")]
    parts = [p for h, text in policies for p in (paragraph(h, style="Heading1"), paragraph(text))]
    for name, content in [("prices.xlsx", prices.getvalue()), ("policies.docx", docx(*parts))]:
        yield {"name": name, "mimeType": "application/octet-stream", "buffer": content}


class Visitor:
    def __init__(self, page):
        self.page, self.log = page, page.get_by_role("log")

    def says(self, text, reply):
        self.page.get_by_label("Your message").fill(text)
        self.page.keyboard.press("Enter")
        expect(self.log).to_contain_text(reply)

    def agrees_until(self, reply):
        yes = self.page.get_by_role("button", name="Yes", exact=True)
        expect(yes.or_(self.log.get_by_text(reply)).first).to_be_visible()
        if yes.is_visible():
            yes.click()
        expect(self.log).to_contain_text(reply)


def agree(page, shown):
    expect(page.get_by_role("dialog")).to_contain_text(shown)
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_salon_is_set_up_booked_and_changed_and_outlasts_a_restart(servers, tmp_path):
    expect.set_options(timeout=60_000)
    with ExitStack() as cleanup, HttpStub() as site, chromium() as browser:
        shell = Operator(tmp_path, cleanup)
        elo, console = shell.up(), f"{shell.http.base_url}/console"

        def new_page():
            page = browser.new_context(**PHONE).new_page()
            page.set_default_timeout(60_000)
            return page

        def signed_in(key):
            (page := new_page()).goto(console)
            page.get_by_label("Key").fill(key)
            page.get_by_role("button", name="Sign in").click()
            return page

        admin = signed_in(shell.home.key_file.read_text())
        admin.get_by_role("link", name="Add a business").click()
        admin.get_by_label("The business's name").fill("Fringe Benefits")
        admin.get_by_text("I also want the chat on my own site").click()
        admin.get_by_label("Sites that show the chat").fill(site.url)
        for label, file in zip(("A spreadsheet", "A Word"), uploads(), strict=True):
            admin.get_by_label(label).set_input_files(file)
        admin.get_by_label("Staff, a name").fill("Anna\nBoris")
        admin.get_by_label("Monday: Hours").fill("5-1")
        admin.get_by_role("button", name="Preview").click()
        expect(admin.locator(".week .fault")).to_contain_text("by day or by night")
        admin.get_by_label("Monday: Hours").fill("9-5")
        admin.get_by_role("button", name="Preview").click()
        agree(admin, re.compile(r"Haircut: \$30, 45 minutes.*Parking: The yard", re.DOTALL))
        expect(admin).to_have_url(f"{console}/fringe-benefits/playground")
        admin.get_by_label("Write as the customer").fill("Is there parking?")
        admin.keyboard.press("Enter")
        expect(admin.get_by_role("log")).to_contain_text("The yard behind us is free.")
        expect(admin.locator("#welcome")).to_contain_text("works only on this computer")
        admin.get_by_text("Put the chat on your own site").click()
        admin.get_by_text("Sign the owner in on a phone").click()
        sign_in, link, tag = (
            admin.locator(each).inner_text()
            for each in ("#sign-in-link", "#chat-page", "#script-tag")
        )

        visitor = Visitor(new_page())
        visitor.page.goto(link)
        expect(visitor.page.get_by_role("heading")).to_have_text("Fringe Benefits")
        visitor.page.get_by_role("button", name="Book a visit").click()
        expect(visitor.log).to_contain_text("Which service")
        admin.goto(f"{console}/fringe-benefits/inbox")
        expect(admin.locator("#dialogs b")).to_have_text("Visitor")
        visitor.says("I'd like a haircut", "$30")
        visitor.says("yes", "name")
        visitor.says("Dana Reed", "number")
        visitor.says("+1 415 555 0132", "time")
        visitor.says("next Wednesday at 11am", "11:00")
        visitor.agrees_until("you are booked")
        visitor.says(QUESTION, re.compile(r"vouchers\?.*\w", re.DOTALL))

        (owner := new_page()).goto(sign_in)
        owner.get_by_role("button", name="Continue on this device").click()
        expect(owner.locator("#dialogs")).to_contain_text("Dana Reed")
        owner.get_by_role("link", name="Settings").click()
        owner.get_by_role("link", name="Prices").click()
        owner.locator("input[value='30']").fill("35")
        owner.once("dialog", lambda leaving: leaving.dismiss())
        with owner.expect_event("dialog"):
            owner.get_by_role("link", name="Hours").click(no_wait_after=True)
        owner.get_by_role("button", name="Save").click()
        agree(owner, "$30, 45 minutes → $35")
        owner.get_by_role("link", name="Questions").click()
        owner.get_by_text("Give an answer").click()
        owner.get_by_label("Your answer").fill("Yes, from $25, at the desk.")
        owner.get_by_role("button", name="Save the answer").click()
        agree(owner, QUESTION)
        expect(owner.locator("#questions")).to_contain_text("No question is waiting")

        elo.terminate()
        elo.wait(120)
        shell.up()
        site.handler = in_turn(Reply(body=tag, headers={"Content-Type": "text/html"}))
        visitor = Visitor(new_page())
        visitor.page.goto(site.url)
        visitor.page.get_by_role("button", name="Open the chat").click()
        visitor.says("How much is a haircut?", "$35")
        visitor.says(QUESTION, "Yes, from $25, at the desk.")
        visitor.says("Is there parking?", "The yard behind us is free.")
        tenant_id = re.search(r'data-tenant="(.+?)"', tag)[1]
        (visit,) = shell.http.get("/v1/appointments", params={"tenant_id": tenant_id}).json()[
            "items"
        ]
        assert (visit["name"], visit["service"], visit["price"]["low"]) == (
            "Dana Reed",
            "haircut",
            30,
        )
        owner.goto(f"{console}/fringe-benefits/diary?day={visit['start'][:10]}")
        expect(owner.locator("#sheet .entry")).to_contain_text("Dana Reed")
        owner.goto(f"{console}/fringe-benefits/settings/history")
        expect(owner.locator("#versions")).to_contain_text("The owner changed the price list")
