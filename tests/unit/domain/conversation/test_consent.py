"""The diary changes only after a yes to a proposal, or a plain pick of an offered time."""

import pytest

from elo.domain.dialog import commands as c
from elo.domain.dialog.timers import due
from tests.support.conversations import (
    BOOKED,
    OFFER,
    Conversation,
    at,
    by_outcome,
    each_of,
)


def test_a_proposal_shows_its_terms_and_that_nothing_is_booked_yet():
    chat = at("proposed")
    for part in ("Screen", "$149", "Dana", "Tue, March 5 at 3:00 PM", "Nothing is booked"):
        assert part in chat.reply
    assert chat.held == []
    assert chat.then("yes").held == ["5 15:00"]


def test_a_message_that_gives_everything_leads_to_one_proposal():
    chat = Conversation("iphone 13 with a cracked screen, I'm Dana, 415 555 0134, tomorrow at 3pm")
    assert (chat.proposed, chat.held) == ("5 15:00", [])
    assert chat.then("yes").held == ["5 15:00"]


@each_of("no | hmm | let me think | is there parking? | yes, but make it 4pm | нет | надо подумать")
def test_anything_but_a_plain_yes_books_nothing(text):
    assert at("proposed", text).held == []


def test_a_yes_with_a_change_in_it_gets_a_new_proposal():
    chat = Conversation("iphone 13 cracked screen and battery", "Dana", "415 555 0134")
    chat.then("yes, thursday at 3pm, but leave the battery for now")
    assert (chat.proposed, chat.held) == ("7 15:00", [])
    assert [each.service for each in chat.then("yes").visits] == ["screen"]


@pytest.mark.parametrize("answer", [c.Yes(is_sure=False), c.Yes(by="model")])
def test_a_yes_that_was_only_guessed_is_asked_for_again(answer):
    chat = at("proposed").given(answer)
    assert (chat.proposed, chat.held) == ("5 15:00", [])


def test_a_proposal_that_is_left_unanswered_gets_one_nudge():
    chat = at("proposed").after_silence()
    assert "March 5 at 3:00 PM" in chat.reply
    assert (chat.held, due(chat.tenant, chat.state)) == ([], "timeout")
    assert chat.then("yes").held == ["5 15:00"]


def test_a_time_that_was_taken_since_it_was_proposed_is_not_booked():
    chat = at("proposed").with_taken(5, 15).then("yes")
    assert "is taken" in chat.reply
    assert chat.held == []


@pytest.mark.parametrize("point", ["offer", "asked"])
@each_of("let me check with my wife about friday at 4 | в пятницу в 16 надо подумать")
def test_a_time_that_is_put_off_is_not_booked(point, text):
    assert at(point, text).held == []


def test_nor_is_anything_moved_to_it():
    assert at("booked", "let me check if i can move it to friday at 4").held == ["5 15:00"]


@pytest.mark.parametrize(
    "messages",
    [("у брата день рождения в пятницу", "в 11"), ("my sister flies in on friday", "at 11")],
)
def test_somebody_elses_day_is_not_the_visits(messages):
    assert at("asked", *messages, "yes").held != ["8 11:00"]


@each_of("""
    thanks, I'll charge it before I come
    what happens if I need to cancel | is there a fee to cancel? | how do I cancel?
    can I cancel later? | don't cancel it | what's your cancellation policy?
    what if I'm late? | hi | thanks, see you tomorrow | ok | do you take cards?
    my wife finishes work at 5 | are you open on Sunday? | will it be ready by 6pm?
    а если я отменю? | отмена платная? | не отменяйте | как отменить запись, если что? | привет
    спасибо, до завтра | вы в воскресенье работаете?""")
def test_other_talk_changes_nothing_even_with_a_yes_after_it(text):
    chat = at("booked", text, "yes")
    assert (chat.held, chat.state.stage, chat.state.mode) == (["5 15:00"], "booked", "bot")


@each_of("no dont move it, i might be there at 4pm | нет, не переносите, я буду в 16")
def test_a_message_that_refuses_a_move_moves_nothing(text):
    assert at("booked", text, "yes").held == ["5 15:00"]


def test_a_yes_after_talk_with_an_operator_confirms_nothing_from_before():
    chat = Conversation(*BOOKED, "cancel")
    chat.state.mode = "operator"
    chat.then("I'll keep it after all").state.mode = "bot"
    assert chat.then("yes").state.stage == "booked"


def test_a_burst_can_take_back_its_own_yes():
    assert Conversation(*OFFER).burst("yes", "no thanks").state.stage == "cancelled"


def test_a_yes_to_cancelling_one_visit_cancels_no_other():
    chat = at("two booked")
    first, second = (c.Cancel(visits=(each.id,)) for each in chat.visits)
    assert chat.given(first).given(c.Yes(), second).held == ["5 15:00", "7 10:00"]
    assert chat.then("yes").held == ["5 15:00"]


@by_outcome(
    {
        ("5 15:00",): "yes 3pm is fine | да, в 15 подходит",
        (): "yes 4pm is fine | yes 3pm? | да, в 16 подходит",
    }
)
def test_a_yes_that_repeats_the_proposed_time_is_consent_to_that_time_alone(text, outcome):
    assert at("proposed", text).held == [*outcome]


@each_of("отлично спс | perfect thanks")
def test_thanks_that_open_with_an_assent_are_a_yes(text):
    assert at("proposed", text).held == ["5 15:00"]


@pytest.mark.parametrize(("amount", "held"), [("$149", ["5 15:00"]), ("$99", [])])
def test_a_yes_that_checks_the_price_holds_only_if_it_is_right(amount, held):
    chat = at("proposed", f"yes, is that {amount}?")
    assert chat.held == held
    assert "$149" in chat.reply
