import json

import pytest
from typer.testing import CliRunner

from elo import configuration
from elo.cli import app
from elo.domain.catalog.tenant import Tenant
from elo.knowledge.trial import Trial
from elo.settings import settings
from tests.support.conversations import OFFER, Conversation
from tests.support.knowledge import config_with_knowledge
from tests.support.tenants import MONDAY

PARKING = "Parking is free behind the shop."
UNSURE = "do you deliver?"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return config_with_knowledge(tmp_path_factory.mktemp("config"))


@pytest.fixture(scope="module")
def shop(folder):
    return Tenant.of(configuration.read(folder), "repair")


@pytest.mark.parametrize(
    ("question", "source"),
    [
        ("do you have parking", "knowledge/faq.csv:2"),
        ("any parkign?", "knowledge/faq.csv:2"),
        ("how much is parking?", "knowledge/faq.csv:2"),
        ("can I buy a gift voucher", "knowledge/faq.csv:4"),
        ("пенсионеру скидку дадите?", "knowledge/faq.csv:8"),
        ("should I make a backup?", "knowledge/policies.md:5"),
        ("is there a warranty?", "faq:4"),
        ("is there a waranty?", "faq:4"),
        ("do you have wifi?", None),
        ("how are you?", None),
        ("what time is it?", None),
        ("how long do you keep unclaimed phones?", "knowledge/policies.md:9"),
        ("how much is a screen repair?", "faq:5"),
        ("is there?", None),
        ("?", None),
    ],
)
def test_a_question_in_the_customers_own_words_finds_its_passage(shop, question, source):
    assert Trial(shop, question, MONDAY).source == source


def test_a_passage_is_quoted_with_its_source_and_the_funnel_goes_on(shop):
    talk = Conversation(*OFFER, "is there any parking?", tenant=shop)
    assert talk.reply == f"{PARKING}\nShall I book you in?"
    assert [(each.source, each.by) for each in talk.last.answers] == [
        ("knowledge/faq.csv:2", "similarity")
    ]


def test_each_question_gets_its_own_outcome(shop):
    talk = Conversation(*OFFER, f"is there parking? {UNSURE} got wifi?", tenant=shop)
    assert [each.outcome for each in talk.last.answers] == ["sure", "unsure", "none"]
    assert 'answer to "got wifi"' in talk.reply


def test_a_question_in_a_burst_is_answered(shop):
    assert (
        PARKING in Conversation(tenant=shop).burst("is there parking?", "cracked iphone 13").reply
    )


@pytest.mark.parametrize("pick", ["number", "title"])
def test_an_unsure_question_gets_titles_and_picking_one_answers_it(shop, pick):
    talk = Conversation("cracked iphone 13", UNSURE, tenant=shop)
    number = talk.last.options.index("Postal delivery") + 1
    assert f"{number}. Postal delivery" in talk.reply
    assert talk.reply.endswith("What is your name?")
    assert "$" not in talk.reply

    talk.then(f"{number}." if pick == "number" else "Postal Delivery")
    assert talk.reply.startswith("We post phones insured for $8.")
    assert (talk["owner.label"], talk.last.options) == (None, ())


def test_the_funnels_question_can_be_answered_instead_of_picking(shop):
    talk = Conversation("cracked iphone 13", UNSURE, "Dana", tenant=shop)
    assert (talk["owner.label"], talk.last.options) == ("Dana", ())


def test_a_customer_who_asks_is_not_taken_to_be_stuck(shop):
    talk = Conversation(*OFFER, "is there parking?", UNSURE, tenant=shop)
    assert sorted(talk.last.options) == ["Courier delivery", "No", "Postal delivery", "Yes"]
    assert talk.reply.startswith("I'm not sure what you are asking")


def test_titles_are_numbered_before_a_plain_yes_and_no(shop):
    talk = Conversation(*OFFER, UNSURE, tenant=shop)
    assert talk.last.options[2:] == ("Yes", "No")
    assert "$8" in talk.then(str(talk.last.options.index("Postal delivery") + 1)).reply


def test_a_picked_title_is_no_request_and_a_passage_no_template(shop):
    talk = Conversation(*OFFER, "courier?", tenant=shop)
    assert talk.then("Can I cancel a courier?").reply.startswith("Until he sets out: just write {{")
    assert talk.state.stage == "agreement"


@pytest.mark.parametrize(
    "text", ["I left it in the parking", "iphone 13, a courier dropped it", "thanks"]
)
def test_a_message_that_is_no_question_draws_no_answer(shop, text):
    assert not any(each.text for each in Conversation(*OFFER, text, tenant=shop).last.answers)


def test_a_bare_topic_is_taken_as_a_question(shop):
    assert Conversation(*OFFER, "parking", tenant=shop).reply == f"{PARKING}\nShall I book you in?"


def test_elo_ask_writes_a_line_for_each_line(folder, monkeypatch, request):
    monkeypatch.setenv("ELO_CONFIG", str(folder))
    settings.cache_clear()
    request.addfinalizer(settings.cache_clear)
    lines = ['{"text": "parkign?"}', json.dumps({"text": UNSURE}), "oops"]

    result = CliRunner().invoke(app, ["ask", "repair", "--why"], input="\n".join(lines))

    sure, unsure, bad = map(json.loads, result.stdout.splitlines())
    assert (sure["answer"], sure["suggestions"]) == (PARKING, [])
    assert sure["why"][0]["candidates"][0]["shared_words"] == ["parkign"]
    assert (unsure["answer"], unsure["source"]) == (None, None)
    assert {"title": "Postal delivery", "answer": "We post phones insured for $8."} in unsure[
        "suggestions"
    ]
    assert (bad["answer"], bad["errors"][0]["field"], result.exit_code) == (None, "line", 1)
