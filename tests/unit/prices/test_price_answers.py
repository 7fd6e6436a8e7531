"""Quotes, and questions about prices, at any point of a conversation."""

from functools import cache
from pathlib import Path

import pytest
from typer.testing import CliRunner

from elo.cli import app
from elo.configuration import read, read_with_warnings
from elo.domain.catalog.quotes import Quoter
from elo.domain.catalog.tenant import Tenant
from tests.support.conversations import Conversation

CLINIC = Path(__file__).parents[3] / "examples" / "clinic"
BY_MODEL = """\
service,brand,model,price,length
Screen,,,99,60
,Apple,,179,
,Apple,"iPhone 14 Pro, iphone 15",229,90
Battery,Apple,,from 79,30
Battery,Samsung,,on request,30
"""


@cache
def clinic():
    return Tenant.of(read(CLINIC), "clinic")


def talk(*messages):
    return Conversation(*messages, tenant=clinic())


def test_the_clinic_is_small_and_passes_its_own_tests():
    lines = (CLINIC / "tenants" / "clinic.yaml").read_text().splitlines()
    settings = clinic().settings
    assert len(lines) <= 60
    assert (len(settings.price_list.services), len(settings.schedule.staff)) == (25, 3)
    assert read_with_warnings(CLINIC).warnings == []
    result = CliRunner().invoke(
        app, ["test", str(CLINIC / "tests")], env={"ELO_CONFIG": str(CLINIC)}
    )
    assert result.exit_code == 0, result.output


def test_the_most_particular_row_wins_and_an_unknown_fact_gives_a_range(shop):
    tenant = shop(BY_MODEL, vertical="repair")

    def quoted(*services, **device):
        quote = Quoter(tenant, {"device": device}, "en")(*services)
        return str(quote), quote.minutes, quote.depends_on

    assert quoted("screen", brand="Apple", model="iPhone 15") == ("$229", 90, ())
    assert quoted("screen", brand="Apple", model="iPhone 11") == ("$179", 60, ())
    assert quoted("screen", brand="Google") == ("$99", 60, ())
    assert quoted("screen", brand="Apple") == ("$179–$229", 90, ("model",))
    assert quoted("screen") == ("$99–$229", 90, ("model",))
    assert quoted("screen", ["battery"], brand="Apple", model="iPhone 11") == ("from $258", 90, ())
    assert quoted("screen", "battery", brand="Samsung")[0] == "price on request"
    assert quoted("battery", brand="Google") == quoted("water") == ("price on request", None, ())


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how much is whitening?", "Teeth whitening: $350."),
        ("what do you charge for fillings", "Filling: $150–$280."),
        ("how much is a root canal?", "Root canal: from $700."),
        ("do you do implants?", "Implant: price on request."),
        ("how much is a deep cleaning?", "Deep cleaning: $260."),
        ("price of a crown?", "Porcelain crown: $1,100.\nZirconia crown: $1,350."),
        ("how much are a sealant and an x-ray?", "Sealant: $50.\nX-ray: $30.\nTogether: $80."),
        ("how much are braces or aligners?", "Braces: from $3,500.\nClear aligners: from $4,200."),
        ("my wife says it went well last year, how much is a bridge?", "Bridge: from $2,400."),
        ("how much is it?", "Check-up: $60."),
        ("how long does a veneer take?", "Veneer takes about 1 hour 30 minutes."),
        ("сколько стоит отбеливание зубов?", "Отбеливание: 350 $."),
        ("сколько стоит поставить пломбу?", "Пломба: от 150 $ до 280 $."),
    ],
)
def test_a_question_is_answered_and_changes_nothing(question, answer):
    dialog = talk("I need a checkup", "yes", question)
    said, _, asked = dialog.reply.replace("\N{NO-BREAK SPACE}", " ").rpartition("\n")
    assert (said, dialog["service"]) == (answer, {"type": "check-up"})
    assert asked in ("What is your name?", "Как вас зовут?")
    assert dialog.last.answers[0].source == "prices.csv"


@pytest.mark.parametrize("question", ["what do you offer?", "prices", "какие услуги у вас есть?"])
def test_a_long_list_is_shortened(question):
    reply = talk("hello", question).reply
    assert (reply.count("$"), "17" in reply) == (8, True)


@pytest.mark.parametrize("question", ["how much is a haircut?", "do you offer massage?"])
def test_what_is_not_listed_gets_no_price(question):
    assert "$" not in talk("I need a checkup", "yes", question).reply


def test_a_word_of_several_services_is_asked_about_and_one_in_passing_names_none():
    assert "Porcelain crown or Zirconia crown" in talk("I need a crown").reply
    assert talk("I need a crown", "zirconia")["service.type"] == "zirconia crown"
    assert talk("hi", "my teeth look odd at night")["service.type"] is None


def test_signs_in_a_name_are_only_text(shop):
    tenant = shop('service,price\n"Cut, men",20\nCut + dye | $pecial*,90\nWash (long hair),9')
    assert "$20" in Conversation("hi", "Cut, men", tenant=tenant).reply
    assert "$90" in Conversation("hi", "Cut + dye | $pecial*", tenant=tenant).reply
    assert "$9." in Conversation("i need a wash", tenant=tenant).reply


@pytest.mark.parametrize(
    ("messages", "said"),
    [
        (["how much is a screen?"], "Screen: $99–$229, depending on the model."),
        (["iphone 12, cracked screen", "how much is a battery?"], "Battery: $79."),
        (["iphone 12, cracked screen", "how much?"], "It costs $179."),
        (["iphone 12", "how much is water damage?"], "The check is free."),
    ],
)
def test_the_list_answers_where_a_tenants_own_faq_would_miss_the_point(messages, said):
    assert said in Conversation(*messages).reply


@pytest.mark.parametrize(
    ("vertical", "prices", "message", "said"),
    [
        ("repair", "{screen: {Apple: $179, any: 99}}", "iphone 12, cracked screen", "costs $179,"),
        ("repair", "{screen: {Apple: 179}}", "pixel 7, cracked screen", "The check is free"),
        ("repair", "{screen: {Apple: 179, iPhone 12: 149}}", "iphone 12, cracked screen", "$149,"),
        ("repair", "{screen: {Apple: 179, any: 99}}", "pixel 7, cracked screen", "costs $99,"),
        (
            "repair",
            "{screen: 90, battery: 40}",
            "pixel 7, cracked screen and the battery drains",
            "$130,",
        ),
        ("car_service", '{oil_change: "1,200"}', "toyota corolla, oil change", "from $1,200."),
        ("car_service", "{oil_change: }", "toyota corolla, oil change", "A mechanic has to"),
    ],
)
def test_a_tenant_with_prices_in_its_data_needs_no_list(shop, vertical, prices, message, said):
    tenant = shop(vertical=vertical, file="", currency=f"USD, prices: {prices}")
    assert said in Conversation(f"{message}, I'm Dana, 415 555 0134", tenant=tenant).reply


@pytest.mark.parametrize(
    ("question", "is_near"),
    [
        ("how much is carpet cleaning?", True),
        ("do you do skin whitening?", True),
        ("сколько стоит чистка ковра?", True),
        ("how much is a whitening session these days?", False),
        ("how much is whitening for my wife?", False),
        ("is whitening $5?", False),
        ("is whitening free?", False),
    ],
)
def test_a_price_of_something_like_it_is_told_as_such_and_once(question, is_near):
    lines = talk(question).reply.splitlines()
    caveats = {each.prices.nearest for each in clinic().wordings.values()}
    assert bool(caveats & set(lines)) == is_near
    assert any("$" in line for line in lines)
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize(
    ("question", "outcomes"),
    [("do you do massage?", ["none"]), ("who owns the building?", ["none"]), ("can you help?", [])],
)
def test_a_first_message_is_told_that_there_is_no_answer(shop, question, outcomes):
    dialog = Conversation(question, tenant=shop("service,price\nTrim,20"))
    assert [each.outcome for each in dialog.last.answers] == outcomes


@pytest.mark.parametrize("question", ["how much is a case?", "сколько стоит чехол?"])
def test_the_orders_price_is_not_given_for_another_thing(question):
    assert "149" not in Conversation("iphone 13, cracked screen", question).reply
    assert "149" in Conversation("iphone 13, cracked screen", "how much will it set me back?").reply


@pytest.mark.parametrize(
    "question", ["do you have wifi?", "is there a toilet?", "у вас есть вайфай?"]
)
def test_asking_what_the_shop_has_reports_no_fault(question):
    dialog = Conversation("iphone 13", question)
    assert (dialog["problem.type"], dialog.last.answers[0].outcome) == (None, "none")


def test_a_further_service_is_heard_beside_a_question():
    dialog = Conversation(
        "iphone 13, cracked screen", "whats the warranty and can u do the battery too"
    )
    assert dialog["problem"] == {"type": "screen", "also": ["battery"]}
    assert [each.outcome for each in dialog.last.answers] == ["sure"]


def test_a_length_that_depends_on_an_unknown_fact_is_a_limit(shop):
    tenant = shop(BY_MODEL, vertical="repair")
    assert "up to 1 hour 30" in Conversation("how long does a screen take?", tenant=tenant).reply


@pytest.mark.parametrize(
    ("hours", "told"),
    [("{mon-sat: 8-18}", ["08:00", "18:00", [7]]), ("{mon: 8-18, sat: 10-14}", [None] * 3)],
)
def test_hours_are_stated_once(shop, hours, told):
    data = shop(BY_MODEL, vertical="repair", more=f"schedule: {{hours: {hours}}}").settings.data
    assert [data.get(key) for key in ("opens", "closes", "closed_weekdays")] == told


def test_a_question_with_two_answers_is_warned_of(shop, tmp_path):
    (tmp_path / "faq.csv").write_text("question,answer\nParking?,Yes.\nparking,No.")
    shop("service,price\nTrim,20", more="knowledge: [faq.csv]")
    warning = str(read_with_warnings(tmp_path).warnings[-1])
    assert warning.endswith('faq.csv:3: "parking" has another answer in faq.csv:2')


@pytest.mark.parametrize("text", ["tyre fitting R17", "how much is tyre fitting for r17?"])
def test_a_size_is_found_in_its_range(shop, text):
    tenant = shop("Service,Price\nTyre fitting R13-R15,40\nTyre fitting R16-R18,60\n")
    reply = Conversation(text, tenant=tenant).reply
    assert "$60" in reply
    assert "$40" not in reply


def test_a_facts_cell_may_be_a_range(shop):
    tenant = shop("Service,Model,Price\nScreen,,99\nScreen,iPhone 12-14,150\n", vertical="repair")
    prices = tenant.settings.price_list
    found = (prices.estimate("screen", {"device": {"model": f"iPhone {n}"}}) for n in (13, 15))
    assert [each.price.low for each in found] == [150, 99]
