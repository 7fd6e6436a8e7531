"""Pages with headings and no sample questions, asked in other words and in another language."""

import threading
from datetime import UTC, datetime

import pytest

from benchmarks.questions.tenants import knowing
from elo import knowledge
from elo.encoder.encoding import Encoder
from elo.knowledge import indexes
from elo.knowledge.trial import Trial
from elo.settings import settings

PAGES = {
    "en.md": """# Riverside Cycles

## Where we are

Unit 4, Mill Yard, behind the station.

## Storage

A bicycle that is not collected within a month is given to charity.

## Helmets

We lend a helmet with each rented bike.

## Dog trailers

They carry up to 30 kg.
""",
    "rules.md": """## Warranty

Repairs are guaranteed for a year.

## Payment

We take cards and cash.

## Lateness

We hold a slot for ten minutes.
""",
    "faq.csv": """question,answer,title
How long does it take?,Two days.,Turnaround
Can you straighten a buckled rim?,Yes.,Wheels
What is the difference between steel and carbon?,Carbon is lighter.,Materials
Do you repair carbon frames?,We do not.,Carbon
Is steel any good?,It lasts.,Steel
""",
    "ru.md": """# Веломастерская

## Как нас найти

Мельничный двор, 4, за вокзалом.

## Шлемы

К каждому прокатному велосипеду выдаём шлем.
""",
}


@pytest.fixture
def shop(tmp_path):
    def knowing_pages(*names):
        for name in names:
            (tmp_path / name).write_text(PAGES[name], "utf-8")
        return knowing([tmp_path / name for name in names])

    return knowing_pages


def title_for(tenant, question):
    source = knowledge.match(tenant, question).sure
    return source and tenant.knowledge.by_source[source].title


@pytest.mark.parametrize(
    ("pages", "question", "title"),
    [
        (["en.md"], "What's the address?", "Where we are"),
        (["en.md"], "Какой у вас адрес?", "Where we are"),
        (["en.md"], "do you donate uncollected bikes?", "Storage"),
        (["en.md"], "шлем дадите?", "Helmets"),
        (["ru.md"], "Can I borrow a helmet?", "Шлемы"),
        (["en.md", "ru.md"], "Can I borrow a helmet?", "Helmets"),
        (["en.md", "ru.md"], "шлем дадите?", "Шлемы"),
        (["en.md", "ru.md"], "where are you located", "Where we are"),
        (["en.md", "ru.md"], "где вы находитесь", "Как нас найти"),
        (["en.md"], "Do you have wifi?", None),
        (["ru.md"], "кто выиграл выборы?", None),
    ],
)
def test_a_question_finds_its_section_by_meaning(shop, pages, question, title):
    assert title_for(shop(*pages), question) == title


@pytest.mark.parametrize(
    "question", ["how long will it take?", "how much is that", "at what time?", "а сколько стоит?"]
)
def test_a_question_with_no_subject_is_not_answered_for_some_other(shop, question):
    assert title_for(shop("rules.md"), question) is None


def test_a_question_with_no_subject_is_answered_where_the_business_lists_it(shop):
    assert title_for(shop("rules.md", "faq.csv"), "so how long does it take") == "Turnaround"


def test_a_lone_sample_question_is_found_in_other_words(shop):
    assert title_for(shop("faq.csv"), "my wheel wobbles, is that something you fix?") == "Wheels"


def test_a_question_about_two_things_at_once_keeps_its_own_passage(shop):
    trial = Trial(shop("faq.csv"), "How do steel and carbon frames differ?", datetime.now(UTC))
    assert trial.answer == "Carbon is lighter."


def test_only_a_heading_that_is_just_a_topic_gets_its_questions(shop):
    tenant = shop("en.md")
    assert knowledge.hits_for(tenant, "Where are you based?")[0].sample == "Where are you based?"
    assert knowledge.hits_for(tenant, "Are dogs allowed?")[0].sample == "Dog trailers"


def test_without_the_encoder_spelling_still_answers(shop, monkeypatch):
    monkeypatch.setenv("ELO_ENCODER", "off")
    settings.cache_clear()
    tenant = shop("en.md")
    assert [title_for(tenant, each) for each in ("helmets?", "шлем дадите?")] == ["Helmets", None]


def test_spelling_answers_while_many_passages_are_being_encoded(shop, monkeypatch):
    may_finish, encode_kept = threading.Event(), Encoder.encode_kept
    monkeypatch.setattr(indexes, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(Encoder, "encode_kept", lambda *a: may_finish.wait() and encode_kept(*a))
    tenant = shop("en.md")
    meanwhile = [title_for(tenant, each) for each in ("helmets?", "шлем дадите?")]
    may_finish.set()
    knowledge.prepare(tenant)
    assert (meanwhile, title_for(tenant, "шлем дадите?")) == (["Helmets", None], "Helmets")


def test_a_sample_with_another_subject_in_the_same_frame_is_only_suggested(tmp_path):
    table = tmp_path / "faq.csv"
    table.write_text(
        "question,answer\nCan I bring my dog?,Dogs are welcome.\nWhere do I park?,Outside.\n"
    )
    knowledge.prepare(tenant := knowing([table]))
    answers = [
        Trial(tenant, f"can I bring my {each}?", datetime.now(UTC)).answer
        for each in ("puppy", "kids", "laptop")
    ]
    assert answers == ["Dogs are welcome.", None, None]


def test_a_topic_that_the_business_lacks_is_not_answered_by_a_near_one(tmp_path):
    page = tmp_path / "rules.md"
    page.write_text("## Payment\n\nWe take cash and cards.\n\n## Parking\n\nBehind the shop.\n")
    knowledge.prepare(tenant := knowing([page]))
    answers = [
        Trial(tenant, each, datetime.now(UTC)).answer
        for each in (
            "do you accept debit cards",
            "Do you sell gift vouchers?",
            "can I buy a gift card",
            "Do I need to pay a deposit?",
        )
    ]
    assert answers == ["We take cash and cards.", None, None, None]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how much is postage?", "Free."),
        ("how long does the warranty last?", "A year."),
        ("how long do braces take?", None),
        ("сколько стоит первая консультация", "Бесплатно."),
        ("сколько стоит винир", None),
    ],
)
def test_a_price_or_a_time_is_not_given_for_another_thing(tmp_path, question, answer):
    table = tmp_path / "faq.csv"
    table.write_text(
        "question,answer\nHow long is the warranty?,A year.\nHow much is delivery?,Free.\n"
        "Сколько стоит первый приём?,Бесплатно.\n",
        "utf-8",
    )
    knowledge.prepare(tenant := knowing([table]))
    assert Trial(tenant, question, datetime.now(UTC)).answer == answer
