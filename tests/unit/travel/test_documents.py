import csv
import re
from html.parser import HTMLParser

import pytest
from icalendar import Calendar
from markdown_it import MarkdownIt

from elo.travel import tables
from elo.travel.wording import Wording
from tests.unit.travel.walk import Walk, city

SEVEN = [
    "trip-summary", "checklist", "info-sheet", "itinerary", "budget-tracker", "contacts",
    "packing-list",
]  # fmt: skip
HOSTILE = [
    "<script>alert(1)</script><img src=x>",
    "[click](http://example.test) ![i](x) **bold** `code` &amp; | cell",
    "# heading",
    "1. numbered",
    "=HYPERLINK(1)",
    "one\r\nEND:VEVENT\r\nBEGIN:VEVENT\nSUMMARY:two;three,four",
    "{{ 7 * 7 }}",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, _attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def with_sight_called(name):
    sights = [{"name": name, "latitude": 40.76, "longitude": -111.89}]
    guide = city("Salt Lake City", "US") | {"sights": sights, "transport": name}
    return Walk(data={"guide": [guide]}).documents


def test_the_readable_page_comes_before_the_documents_and_the_exports():
    agent = Walk().agents["documents"]
    assert [(paper.name, paper.media_type) for paper in agent.documents] == [
        ("trip-page", "text/html"),
        *((name, "text/markdown") for name in SEVEN),
        ("calendar", "text/calendar"),
        ("budget-sheet", "text/csv"),
    ]
    assert "nothing has been booked" in agent.said


@pytest.mark.parametrize("text", HOSTILE)
def test_outside_text_stays_text(text):
    plain, hostile = with_sight_called("Museum"), with_sight_called(text)
    render = MarkdownIt("commonmark").enable("table").render
    for name in ("trip-summary", "info-sheet", "itinerary", "trip-page"):
        as_html = render if name in SEVEN else str
        page = Page(as_html(hostile[name]))
        assert page.tags == Page(as_html(plain[name])).tags
        assert " ".join(text.split()) in page.text
    events = Calendar.from_ical(hostile["calendar"]).events
    assert len(events) == len(Calendar.from_ical(plain["calendar"]).events)
    assert " ".join(text.split()) in events[1]["summary"]
    assert hostile["budget-sheet"] == plain["budget-sheet"]


def test_no_cell_of_the_sheet_starts_like_a_formula():
    for language in ("en", "ru"):
        rows = csv.reader(Walk(language).documents["budget-sheet"].splitlines())
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_russian_documents_hold_no_english_sentence():
    route = {"origin": city("Moscow", "RU"), "destination": city("Sochi", "RU")}
    documents = Walk("ru", **route).documents
    assert not [n for n in SEVEN if re.search(r"\b[a-z]{2,} [a-z]{2,}\b", documents[n])]


@pytest.mark.parametrize(
    ("number", "nights"), [(1, "ночь"), (2, "ночи"), (5, "ночей"), (11, "ночей"), (21, "ночь")]
)
def test_russian_counts_agree(number, nights):
    assert Wording("ru").count(number, "night").split() == [str(number), nights]


def test_both_languages_have_the_same_wording():
    def keys(tree, prefix=""):
        for key, value in tree.items():
            if not isinstance(value, dict):
                yield prefix + key
            elif key != "nouns":
                yield from keys(value, f"{prefix}{key}.")

    assert set(keys(tables.load("wording/en"))) == set(keys(tables.load("wording/ru")))


def test_an_unknown_language_gets_english():
    assert Walk("de").documents == Walk("en").documents
