"""The answers to what the business writes first."""

import pytest

from tests.support.conversations import OFFER, Conversation, at
from tests.support.tenants import dentists


def reminded(index=0):
    chat = at("two booked")
    return chat.notified("reminder", chat.visits[index])


@pytest.mark.parametrize("text", ["1", "yes", "I'll be there", "confirmed", "👍", "да, приду"])
def test_a_reminder_is_confirmed(text):
    chat = reminded(1).then(text)
    assert [each.is_confirmed for each in chat.entries.values()] == [False, True]


def test_a_reminder_is_answered_about_its_own_appointment():
    assert reminded().then("3").held == ["7 10:00"]
    assert reminded().then("no", "cancel", "yes").held == ["7 10:00"]
    assert reminded().then("2", "friday at 11", "yes").held == ["7 10:00", "8 11:00"]
    assert len(reminded().then("what if I cancel?").held) == 2


def test_a_yes_to_a_reminder_is_no_yes_to_an_earlier_question():
    chat = Conversation("a cleaning for me and my son", *OFFER[1:], tenant=dentists())
    chat.then("yes", "tomorrow at 3pm", "yes").notified("reminder", *chat.visits)
    assert [each.is_confirmed for each in chat.then("yes").visits] == [True]
    assert chat.state.stage == "booked"


def test_a_time_that_the_desk_set_and_that_does_not_suit_gets_others():
    chat = at("booked")
    chat.notified("moved", chat.moved_by_the_desk(*chat.visits, 6, 9)).then("That doesn't suit me")
    assert (len(chat.offered), chat.held) == (3, ["6 09:00"])
    assert "6 09:00" not in chat.offered


def test_a_visit_that_the_desk_cancelled_is_offered_again_for_its_service():
    chat = at("booked")
    chat.notified("cancelled", chat.cancelled_by_the_desk(*chat.visits))
    assert len(chat.then("Yes please, another time").offered) == 3
    assert [each.service for each in chat.then("2").visits] == ["screen"]


def test_the_desks_reason_ends_as_a_sentence():
    chat = at("booked")
    assert (
        "Maya is ill." in chat.notified("needs_attention", *chat.visits, reason="Maya is ill").reply
    )


def test_a_visit_that_lost_its_dentist_is_offered_the_same_time_with_a_colleague():
    chat = at("dentist booked")
    (visit,) = chat.visits
    lost = visit.model_copy(update={"needs_attention": "blocked", "resources": ()})
    chat.entries[visit.id] = lost
    assert "5 15:00" in chat.notified("needs_attention", lost).offered
    assert chat.offered_days == {5}
    (kept,) = chat.then("3pm please", "yes").visits
    assert (chat.held, kept.needs_attention) == (["5 15:00"], None)
