"""What a clause is for is learnt from example sentences, to which a business can add its own."""

import pytest

from elo import configuration, encoder
from elo.domain.catalog.tenant import Tenant
from elo.extraction.requests.patterns import pattern_of
from tests.support.conversations import BOOKED, OFFER, Conversation, each_of
from tests.support.tenants import copy_of_config, repair_with

OWN = """
wording:
  en:
    examples:
      cancel: [scrub the mission]
      move: ["shunt us over to {when}"]
      urgent: [the battery is hissing]
"""


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    edit = ("tenants/repair.yaml", "\nfaq:", f"{OWN}\nfaq:")
    folder = copy_of_config(tmp_path_factory.mktemp("config"), [edit])
    return Tenant.of(configuration.read(folder), "repair")


@pytest.fixture(params=["with the encoder", "by spelling alone"])
def either_way(request, monkeypatch):
    if request.param == "by spelling alone":
        monkeypatch.setenv("ELO_ENCODER", "off")
        assert encoder.current() is None


def heard(chat):
    return [each.do for each in chat.said.commands]


@each_of("scrub the mission | Scrub the mission!")
def test_a_tenants_own_example_is_heard_however_it_is_typed(taught, either_way, text):
    chat = Conversation(*BOOKED, text, tenant=taught)
    assert (heard(chat), chat.held) == (["cancel"], ["5 15:00"])
    assert chat.then("yes").held == []


def test_a_clause_is_the_same_whatever_its_phone_number_but_not_whatever_its_sum():
    def pattern(text):
        return pattern_of(text, 0, len(text), ())

    assert pattern("ring +44 (0)20 7946 0958") == pattern("ring 9161234567")
    assert pattern("up to 12 500 000") != pattern("up to 1 500 000")


def test_an_example_may_name_a_service(taught):
    assert Conversation("the battery is hissing", tenant=taught).state.mode == "operator"


def test_the_encoder_hears_it_among_other_words(taught):
    assert heard(Conversation(*BOOKED, "just scrub the mission please", tenant=taught)) == [
        "cancel"
    ]


def test_it_teaches_no_other_tenant(taught):
    def is_sure_of_cancelling(tenant):
        said = Conversation(*BOOKED, "scrub the mission", tenant=tenant).said
        return any(each.do == "cancel" and each.is_sure for each in said.commands)

    assert is_sure_of_cancelling(taught)
    assert not is_sure_of_cancelling("repair")


def test_a_placeholder_stands_for_any_value(taught, either_way):
    chat = Conversation(*BOOKED, "shunt us over to friday at 11", tenant=taught)
    assert ("move" in heard(chat), chat.proposed) == (True, "8 11:00")


def test_the_shipped_examples_still_count_beside_a_tenants_own(taught):
    assert Conversation(*BOOKED, "please cancel my appointment", "yes", tenant=taught).held == []


def test_wordings_that_are_no_example_book_move_and_cancel(either_way):
    chat = Conversation(*OFFER, "yes please go right ahead", "tomorrow at 3pm", "yes")
    assert chat.held == ["5 15:00"]
    assert chat.then("could you possibly move that to friday at 11", "yes").held == ["8 11:00"]
    assert chat.then("sadly I have to cancel that appointment", "yes").held == []


def test_a_customer_in_distress_gets_the_emergency_text_first_and_a_person(either_way):
    tenant = repair_with(emergency="Call 112 now.")
    chat = Conversation("hi", "this is an emergency, he can't breathe", tenant=tenant)
    (action,) = chat.last.funnel.actions
    assert chat.reply.splitlines() == ["Call 112 now.", tenant.wordings["en"].replies.urgent]
    assert (chat.state.mode, action.config["is_urgent"]) == ("operator", True)


def test_a_customer_in_a_hurry_does_not():
    chat = Conversation(*OFFER, "yes", "as soon as possible", tenant=repair_with(emergency="112"))
    assert (chat.state.mode, len(chat.offered)) == ("bot", 3)
