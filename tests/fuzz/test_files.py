"""A business's file is refused with its name, or it loads, is stored, and serves a customer."""

import csv
import io
import json
from contextlib import suppress
from datetime import date, time, timedelta
from zipfile import ZipFile

import openpyxl
import pytest
import yaml
from hypothesis import strategies as st
from pydantic_core import to_jsonable_python

from elo import configuration
from elo.configuration import ConfigError
from elo.configuration.knowledge import passages_in
from elo.configuration.prices.doubts import doubts_about
from elo.configuration.prices.table import Table
from elo.domain.catalog.tenant import Tenant
from elo.services.rehearsal import Rehearsal
from elo.store import catalog
from elo.store.database import transaction
from tests.fuzz.mutations import SCRAPS, fuzzed, spoilt_bytes, spoilt_text, spoilt_tree
from tests.support.store import sql
from tests.support.tenants import MONDAY, shipped
from tests.support.tenants import catalog as shipped_catalog

PRICES = [
    ["Service", "Brand", "Model", "Price", "Duration"],
    ["Screen", "", "", "from $99", "1h 30m"],
    ["Screen", "Apple", "iPhone 13", "1,149.50", "45"],
    ["Battery", "Samsung", "", "40-60", "1:15"],
]
QUESTIONS = [
    ["question", "answer", "title"],
    ["Is there parking?", "Free for 2 hours.", "Parking"],
    ["Есть парковка?", "Да, во дворе.", ""],
]
TYPED = [0, -1, 1e308, 0.1, True, date(2030, 1, 2), time(1, 30), timedelta(days=9), "#REF!"]
TENANT = """
id: 00000000-0000-4000-8000-000000000001
vertical: repair
languages: [en]
timezone: Europe/London
burst: 2s
public_url: https://shop.example
events_url: https://shop.example/events
data: {shop: Fix-It, address: {en: 1 Example Street}, currency: USD}
price_list: prices.csv
knowledge: [questions.csv]
channels: {telegram: {token_env: BOT}, web: {origins: [https://shop.example], colour: "#0b6e4f"}}
staff: [{url_env: DESK, about: [handoffs]}]
overrides: {device: {prompt: Find the phone.}}
daily_cap: {calls: 100}
schedule:
  hours: {mon-fri: "9:00-18:00", sat: 10-14}
  breaks: 13-14
  holidays: GB-ENG
  days_off: [2030-08-05 to 2030-08-16]
  notice: 2h
  reminders: [1 day]
  services: {screen: {length: 2h, buffer: 15m}}
  staff: {Anna: {days_off: [wed]}}
  bays: 2
faq:
  - phrases: {en: [hours, weekend*]}
    answer: {en: "We are at {{ data.address.en }} from {{ data.opens | clock }}."}
"""
YAML = ["&a ", "*a", "<<: ", "!!binary ", "!!set ", "!x ", "? ", "- ", "---\n", "|", '"\\0"', "~"]
VISIT = ["Your hours? iphone 13, cracked screen", "Dana, 415 555 0134", "tomorrow at 3pm", "yes"]


def as_csv(rows, delimiter=","):
    csv.writer(written := io.StringIO(), delimiter=delimiter).writerows(rows)
    return written.getvalue()


def encoded(text):
    return text.encode(errors="surrogatepass")


@st.composite
def spoilt_rows(draw, rows, typed=()):
    rows = [list(row) for row in rows]
    row = draw(st.sampled_from(rows[::-1]))
    place = draw(st.sampled_from(range(len(row))))
    is_typed = typed and draw(st.booleans())
    row[place] = draw(st.sampled_from(typed) if is_typed else spoilt_text(row[place]))
    return rows


def csv_files(rows):
    in_a_cell = st.builds(as_csv, spoilt_rows(rows), st.sampled_from(",;\t"))
    texts = in_a_cell | spoilt_text(as_csv(rows))
    return texts.map(encoded) | spoilt_bytes(encoded(as_csv(rows)))


@st.composite
def workbooks(draw, rows):
    book = openpyxl.Workbook()
    for row in draw(spoilt_rows(rows, TYPED)):
        book.active.append([_as_excel_escapes(cell) for cell in row])
    book.save(saved := io.BytesIO())
    parts = {name: ZipFile(saved).read(name) for name in ZipFile(saved).namelist()}
    if part := draw(st.sampled_from([None, "xl/worksheets/sheet1.xml", "xl/workbook.xml"])):
        parts[part] = encoded(draw(spoilt_text(parts[part].decode())))
    with ZipFile(spoilt := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return spoilt.getvalue()


def _as_excel_escapes(cell):
    if not isinstance(cell, str):
        return cell
    return "".join(each if each.isprintable() else f"_x{ord(each):04X}_" for each in cell)


def read_prices(file):
    table = Table(file, shipped("repair"), "USD")
    list(doubts_about(table))
    return table.services


def read_questions(file):
    return passages_in(file, file.name)


@pytest.mark.parametrize(("suffix", "files"), [("csv", csv_files), ("xlsx", workbooks)])
@pytest.mark.parametrize(("read", "rows"), [(read_prices, PRICES), (read_questions, QUESTIONS)])
@fuzzed(12, data=st.data())
def test_a_table_is_refused_or_can_be_stored(store, tmp_path, read, rows, suffix, files, data):
    (file := tmp_path / f"table.{suffix}").write_bytes(data.draw(files(rows)))
    with suppress(ConfigError):
        sql("SELECT CAST(:read AS jsonb)", read=json.dumps(to_jsonable_python(read(file))))


@pytest.fixture
def folder(store, tmp_path):
    (tmp_path / "tenants").mkdir()
    (tmp_path / "prices.csv").write_text(as_csv(PRICES))
    (tmp_path / "questions.csv").write_text(as_csv(QUESTIONS))
    yield tmp_path
    catalog.save(shipped_catalog())
    catalog.tenants.__init__()


def load_and_talk(folder, written):
    (folder / "tenants/shop.yaml").write_bytes(encoded(written))
    read, _ = configuration.read_with_warnings(folder)
    catalog.save(read)
    with transaction() as tx:
        customer = Rehearsal(Tenant.of(catalog.load(tx)[1], "shop"))
    for text in VISIT:
        customer.say(text, MONDAY)
    return customer


def test_the_samples_are_sound(folder):
    assert load_and_talk(folder, TENANT).entries


@fuzzed(
    5,
    written=spoilt_tree(yaml.safe_load(TENANT)).map(yaml.safe_dump)
    | spoilt_text(TENANT, SCRAPS | st.sampled_from(YAML)),
)
def test_a_tenant_is_refused_or_serves_a_customer(folder, written):
    with suppress(ConfigError):
        load_and_talk(folder, written)
