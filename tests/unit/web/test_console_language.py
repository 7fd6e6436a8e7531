"""Every text of the console is marked for translation, and has its Russian."""

import re
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from babel.messages.extract import extract_from_dir
from fastapi import Request
from jinja2 import Environment, nodes

import elo
from elo.domain.text.translatable import Translatable
from elo.web.console import language
from elo.web.console.filters import FILTERS

SOURCE = Path(elo.__file__).parent
TEMPLATES = sorted((SOURCE / "web/console/templates").rglob("*.html"))
MARKS = {"_": None, "gettext": None, "Translatable": None, "ngettext": (1, 2)}
SAME_IN_ANY_LANGUAGE = re.compile(r"\b(elo|CSV|UTC)\b")


def marked_texts():
    methods = [("**.py", "python"), ("web/console/templates/**.html", "jinja2")]
    options = {"web/console/templates/**.html": {"trimmed": "true", "silent": "false"}}
    found = extract_from_dir(SOURCE, methods, options, MARKS)
    return {text if isinstance(text, str) else text[0]: file for file, _, text, *_ in found}


def unmarked_words(template):
    """Words that a page would show as they stand: in its text, its labels or its expressions."""
    template = re.sub(r"{% block section %}[\w-]+", "{% block section %}", template)  # a CSS class
    tree = Environment(extensions=["jinja2.ext.i18n"]).parse(template)
    calls = (call for call in tree.find_all(nodes.Call) if isinstance(call.node, nodes.Name))
    marked = {id(arg) for call in calls if call.node.name in MARKS for arg in call.args}
    strings = (c.value for c in tree.find_all(nodes.Const) if id(c) not in marked)
    prose = r"^\W*[A-Z][a-z]+\b|[a-z]{2} [a-z]+ [a-z]{2}"
    html = "\0".join(data.data for data in tree.find_all(nodes.TemplateData))
    labels = re.findall(r'\b(?:aria-label|placeholder|title|alt)="([^"]*)"', html)
    text = re.sub(r"<code\b.*?</code>|<[^>]*>|&\w+;", " ", html, flags=re.DOTALL)
    shown = SAME_IN_ANY_LANGUAGE.sub("", " ".join([text, *labels]))
    in_expressions = [each for each in strings if isinstance(each, str) and re.search(prose, each)]
    return re.findall(r"[A-Za-z]{2,}", shown) + in_expressions


def test_every_marked_text_has_its_russian_and_no_other_is_kept():
    russian = {m.id[0] if m.pluralizable else m.id for m in language.catalog_of("ru") if m.id}
    marked = marked_texts()
    assert {text: file for text, file in marked.items() if text not in russian} == {}
    assert russian - marked.keys() == set()


def test_a_translation_is_whole_and_keeps_its_values():
    for message in filter(lambda each: each.id, language.catalog_of("ru")):
        english = message.id[-1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        assert len(forms) == (3 if message.pluralizable else 1), english
        for form in forms:
            assert re.search("[А-яё]", form), english
            assert {*re.findall(r"%\(\w+\)s", form)} == {*re.findall(r"%\(\w+\)s", english)}


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda path: path.name)
def test_a_template_shows_no_words_that_are_not_marked(template):
    assert unmarked_words(template.read_text()) == []


@pytest.mark.parametrize(
    "template", ["<p>Save</p>", '<a title="Save"></a>', '{{ "Save" if it else _("Done") }}']
)
def test_words_that_are_not_marked_are_found(template):
    assert unmarked_words(template) == ["Save"]


@pytest.fixture
def browser():
    def ask(accepts="", cookie=""):
        headers = [(b"accept-language", accepts.encode()), (b"cookie", cookie.encode())]
        language.choose(Request({"type": "http", "headers": headers}))

    yield ask
    ask()


@pytest.mark.parametrize(
    ("accepts", "cookie", "said"),
    [
        ("", "", "The appointment on Mon, Mar 4, 3:30 PM stays booked."),
        ("de,en-GB;q=0.8", "", "The appointment on Mon 4 Mar, 15:30 stays booked."),
        ("ru-RU,ru;q=0.9,en;q=0.8", "", "Запись на пн, 4 мар., 15:30 остаётся в силе."),
        ("en-US", "elo_language=ru", "Запись на пн, 4 мар., 15:30 остаётся в силе."),
        ("ru,en-??", "elo_language=en", "The appointment on Mon, Mar 4, 3:30 PM stays booked."),
    ],
)
def test_the_switch_or_else_the_browser_chooses_words_and_clock(browser, accepts, cookie, said):
    browser(accepts, cookie)
    start = datetime(2030, 3, 4, 15, 30, tzinfo=ZoneInfo("Europe/Moscow"))
    text = Translatable("The appointment on %(start)s stays booked.", start=start)
    assert language.translated(text).split() == said.split()


def test_a_failure_of_the_network_is_said_plainly(browser):
    browser("ru")
    assert FILTERS["plainly"]("ConnectError: [Errno 111]") == "другая сторона отклонила соединение"
