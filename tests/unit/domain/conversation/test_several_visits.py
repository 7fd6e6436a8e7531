"""Several visits of one customer: booked from one message, added later, and told apart."""

from textwrap import dedent

import pytest

from tests.support.conversations import Conversation, at, by_outcome, each_of
from tests.support.studio import PROPOSED, studio
from tests.support.tenants import written

WHO = "Dana Reed, +1 415 555 0134"


def booked(*messages):
    return Conversation(*PROPOSED, "yes", *messages, tenant=studio())


def diary(chat):
    return [(each.service, f"{each.start.day} {each.start:%H:%M}") for each in chat.visits]


@pytest.mark.parametrize(
    ("text", "visits"),
    [
        (
            "a haircut on Wednesday at 9 and a shave on Friday at 10",
            [("cut", "6 09:00"), ("shave", "8 10:00")],
        ),
        (
            "I need three haircuts, March 5, March 12 and March 19, all at 10am",
            [("cut", f"{day} 10:00") for day in (5, 12, 19)],
        ),
        (
            "нужно две стрижки, одну в четверг в 9, вторую в пятницу в 11",
            [("cut", "7 09:00"), ("cut", "8 11:00")],
        ),
    ],
)
def test_each_dated_visit_is_proposed_in_turn(text, visits):
    chat = Conversation(f"{text}. {WHO}", "yes", tenant=studio())
    assert diary(chat) == visits[:1]
    assert diary(chat.then(*["yes", "yes"] * (len(visits) - 1))) == visits


@each_of("""a haircut on Wednesday at 9 or a shave on Friday at 10
    a haircut, Wednesday and Friday are both good
    a haircut and a shave on Friday at 10
    a haircut on Wednesday at 9, no wait, a shave on Friday at 10""")
def test_a_choice_of_days_is_one_visit(text):
    assert not Conversation(f"{text}. {WHO}", tenant=studio()).state.queued


def test_every_day_of_a_list_is_offered():
    assert at("dentist asked", "tuesday, wednesday or friday at 10").offered_days == {5, 6, 8}


@pytest.mark.parametrize(
    ("text", "service"),
    [
        ("can I also get a shave on Friday at 2?", "shave"),
        ("ещё бритьё в пятницу в 14", "shave"),
        ("and one more on Friday at 2", "cut"),
        ("и такую же в пятницу в 14", "cut"),
    ],
)
def test_one_more_on_another_day_moves_nothing(text, service):
    chat = booked(text, "yes")
    assert diary(chat) == [("cut", "7 15:00"), (service, "8 14:00")]


@each_of("""cancel Thursday's, leave the rest | в четверг отмените, остальные оставьте
    четверговую отмените, а вторничную оставьте""")
def test_one_goes_and_the_rest_stay(text):
    assert at("two booked", text, "yes").held == ["5 15:00"]


def test_a_no_to_a_move_does_not_silence_the_cancellation_beside_it():
    chat = at("two booked", "move Emma's to friday at 2", "No. Cancel the Tuesday appointment")
    assert chat.then("yes").held == ["7 10:00"]


def test_the_visit_that_stands_is_moved_while_another_is_being_made():
    chat = booked("can I also get a shave on Friday at 2?")
    assert chat.then("can you move the haircut to 11?", "yes").held == ["7 11:00"]


def test_giving_up_the_only_service_is_a_cancellation():
    assert booked("no need for the haircut now", "yes").held == []


@each_of("Yes, he's John Reed | Yes. His name is John Reed | Да. Его зовут John Reed")
def test_the_next_ones_name_is_taken_with_the_yes(text):
    chat = Conversation("haircuts for me and my husband", "yes", WHO, tenant=studio())
    chat.then("tomorrow at 3pm", "yes", text, "yes")
    assert [each.name for each in chat.visits] == ["Dana Reed", "John Reed"]


@each_of("""scrap the filling but keep the Tuesday one | пломбу отмените, а чистку оставьте
    у дочки отмените, а чистку оставьте""")
def test_a_service_names_the_visit_that_goes_or_the_one_that_stays(text):
    assert at("two booked", text, "yes").held == ["5 15:00"]


def test_a_service_that_waits_for_another_visit_can_be_chosen_for_this_one():
    chat = Conversation("a haircut", "and a shave for my son", "not a haircut", tenant=studio())
    assert chat.then("a shave")["service.type"] == "shave"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("a haircut for my mum, Jean Harris, she is free on Friday. I'm Claire", "Jean Harris"),
        ("Запишите маму на стрижку. Её зовут Галина Сергеевна, а я Катя", "Галина Сергеевна"),
    ],
)
def test_of_two_names_the_visit_gets_the_one_that_is_not_the_writers(text, name):
    assert Conversation(text, tenant=studio())["owner.label"] == name


def test_asking_whether_a_child_may_come_along_does_not_give_it_the_visit():
    chat = Conversation(*PROPOSED, "can my 6 year old come along?", tenant=studio())
    assert chat["owner.label"] == "Dana Reyes"


def test_a_name_and_a_number_agree_to_be_booked_in_but_book_nothing():
    chat = Conversation("a haircut on Friday", WHO, tenant=studio())
    assert chat.offered_days == {8} and not chat.visits


def cut_and_shave(*messages):
    return booked("can I also get a shave on Friday at 2?", "yes", *messages)


@by_outcome(
    {
        "cut": """cancel the second one | cancel my last appointment | cancel the later one
            keep the first one and cancel the second one | отмените вторую запись""",
        "shave": """cancel the first one | cancel my next appointment
            отмените мою ближайшую запись""",
    }
)
def test_a_visit_is_known_by_its_place_among_the_others(text, outcome):
    assert [each.service for each in cut_and_shave(text, "yes").visits] == [outcome]


def test_a_later_one_that_is_wished_for_names_no_visit():
    assert cut_and_shave("can I move it to a later one").reply.startswith("Which appointment")


def test_a_yes_does_not_dismiss_the_question_which_one():
    chat = cut_and_shave("cancel my appointment", "yes", "2", "yes")
    assert diary(chat) == [("cut", "7 15:00")]


@by_outcome(
    {
        "cut": """for the haircut, please note I'm allergic to nuts
            on Thursday I'll come in a wheelchair""",
        "shave": "on Friday I'll come in a wheelchair",
    }
)
def test_a_note_goes_on_the_visit_that_it_names(text, outcome):
    chat = cut_and_shave(text)
    assert {each.service: each.notes for each in chat.visits if each.notes} == {outcome: (text,)}
    assert not chat.state.prompt


@each_of("please note I'm allergic to nuts | Please note that I use a wheelchair, for both visits")
def test_a_note_that_names_no_visit_goes_on_each_of_that_persons(text):
    assert [each.notes for each in cut_and_shave(text).visits] == [(text,), (text,)]


def test_a_note_stays_off_another_persons_visit():
    chat = at("two booked", "please note she is allergic to latex")
    assert [bool(each.notes) for each in chat.visits] == [False, True]


def test_a_relatives_number_stays_off_the_writers_visit():
    chat = at("two booked", "for that one please ring 415 555 0199")
    assert [each.phone for each in chat.visits] == ["+14155550134", "+14155550199"]


def test_a_new_number_reaches_every_visit():
    chat = cut_and_shave("my new number is 415 555 0199")
    assert {each.phone for each in chat.visits} == {"+14155550199"}


@pytest.mark.parametrize(
    "messages",
    [
        ("cancel the haircut", "no sorry I meant the shave"),
        ("I need to cancel Thursday", "oops, not Thursday, Friday"),
        ("отмените стрижку", "нет, я имела в виду бритьё"),
        ("Отмените ту, что в пятницу",),
    ],
)
def test_the_visit_to_be_cancelled_can_be_put_right(messages):
    assert diary(cut_and_shave(*messages, "yes")) == [("cut", "7 15:00")]


def test_the_visit_to_be_moved_can_be_put_right():
    chat = cut_and_shave("move the haircut", "no I meant the shave", "Saturday at 10", "yes")
    assert diary(chat) == [("cut", "7 15:00"), ("shave", "9 10:00")]


def test_keeping_another_visit_does_not_turn_the_cancellation_on_it():
    chat = cut_and_shave("cancel the haircut", "yes, but keep the shave", "yes")
    assert ("shave", "8 14:00") in diary(chat)


def test_a_move_and_a_cancellation_each_keep_their_own_visit():
    chat = cut_and_shave("move the shave to 11 and cancel the haircut")
    assert "ask me again about Thu, March 7" in chat.reply
    assert diary(chat.then("yes")) == [("cut", "7 15:00"), ("shave", "8 11:00")]


@each_of("cancel the haircut and the shave | I'm away all this week so cancel those please")
def test_several_visits_are_cancelled_at_once(text):
    assert not cut_and_shave(text, "yes").visits


@each_of("Can I move the Friday one to 6pm? | move my Friday appointment to 6pm")
def test_the_day_that_names_a_visit_is_kept_when_only_its_hour_moves(text):
    assert diary(cut_and_shave(text, "yes")) == [("cut", "7 15:00"), ("shave", "8 18:00")]


@each_of("Я работаю до двух, так что успею | Спасибо, до четверга! | My bus gets in at 2:40")
def test_a_time_that_leaves_the_visit_possible_moves_nothing(text):
    assert not booked(text).state.prompt


def test_giving_up_a_relatives_request_spares_the_writers_visit():
    opening = "A haircut for me and my mum on Friday at 11"
    chat = Conversation(opening, WHO, "yes", "Her name is Jane Reed", tenant=studio())
    assert chat.proposed
    chat.then("Mum can't come after all, cancel her appointment", "yes")
    assert [each.name for each in chat.visits] == ["Dana Reed"]


@by_outcome(
    {
        "6 15:00": """move Thursday to Wednesday | move it from Thursday to Wednesday
            move the 7th to the 6th | can you change March 7 to March 6""",
        "7 17:00": "move 3pm to 5pm | move it from 3 to 5",
    }
)
def test_a_move_from_one_time_to_another_names_its_visit_and_where_to(text, outcome):
    assert dict(diary(cut_and_shave(text, "yes"))) == {"cut": outcome, "shave": "8 14:00"}


@each_of("I have a cold, cancel the haircut and keep the shave | cancel, only the haircut")
@pytest.mark.parametrize("joiner", ["and", "but"])
def test_one_visit_is_cancelled_and_the_other_kept(text, joiner):
    text = text.replace(" and ", f" {joiner} ")
    assert diary(cut_and_shave(text, "yes")) == [("shave", "8 14:00")]


def test_a_yes_to_a_cancellation_may_bring_a_new_request():
    chat = cut_and_shave("cancel the haircut", "yes and book a junior cut on Saturday at 10")
    assert (diary(chat), chat["service.type"]) == ([("shave", "8 14:00")], "junior")
    assert chat.reply.startswith("I've cancelled")
    assert chat.state.prompt


def test_of_two_moves_the_first_is_made_and_the_second_named():
    chat = cut_and_shave("Move the haircut to Wednesday at 2 and the shave to Wednesday at 4")
    assert "ask me again about Fri, March 8" in chat.reply
    assert diary(chat.then("yes")) == [("cut", "6 14:00"), ("shave", "8 14:00")]


def test_a_long_remark_that_is_only_faintly_small_talk_is_kept():
    text = "My exam is on the 20th so I'd like to work on scales on Thursday"
    assert booked(text).visits[0].notes == (text,)


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    settings = """
        id: 00000000-0000-4000-8000-0000000000bd
        vertical: services
        price_list: prices.csv
        data: {currency: USD, name: Example School}
        schedule: {hours: {mon-fri: 9-19}}
    """
    prices = "Service,Price,Length\nPiano lesson,$35,1h\nHarp lesson,$30,1h\nViola lesson,$40,1h\n"
    return written(tmp_path_factory.mktemp("school"), dedent(settings), {"prices.csv": prices})


@pytest.fixture
def pupil(school):
    chat = Conversation(f"a piano lesson on Wednesday at 4pm. {WHO}", "yes", tenant=school)
    chat.then("also a harp lesson on Friday at 5pm", "yes")
    assert len(chat.then("also a viola lesson on March 12 at 11", "yes").visits) == 3
    return chat


def test_a_word_of_all_the_services_singles_out_no_visit(pupil):
    assert pupil.then("when are my lessons?").reply.count("March") == 3
    pupil.then("We're away this week, cancel both of this week's lessons please", "yes")
    assert pupil.held == ["12 11:00"]


def test_a_cancellation_of_all_can_be_narrowed(pupil):
    pupil.then("cancel everything", "no, only wednesday and friday", "yes")
    assert pupil.held == ["12 11:00"]


def test_one_who_holds_visits_can_wait_for_another_service(pupil):
    pupil.then("could I go on the waiting list for a piano lesson on Saturday")
    [wait] = pupil.waits.values()
    assert (wait.service, wait.day.day, wait.moving) == ("piano lesson", 9, None)


@by_outcome(
    {
        (("cut", "8 14:00"), ("shave", "9 10:00")): """
            move it to Friday at 2 and book a shave on Saturday at 10
            I'd like a shave on Saturday at 10 and please move the haircut to Friday at 2
            перенесите на пятницу в 14 и запишите на бритьё в субботу в 10""",
        (("shave", "9 10:00"),): """
            cancel it and book a shave on Saturday at 10
            cancel the haircut. I'd like a shave on Saturday at 10 as well
            отмените стрижку. И запишите на бритьё в субботу в 10""",
    }
)
def test_a_change_and_a_further_visit_in_one_message_are_proposed_in_turn(text, outcome):
    chat = booked(text)
    assert diary(chat) == [("cut", "7 15:00")]
    assert chat.then("yes").proposed == "9 10:00"
    assert diary(chat.then("yes")) == list(outcome)


@pytest.mark.parametrize(
    ("between", "cut"),
    [
        (["no"], "7 15:00"),
        (["is there a bike rack?", "yes"], "8 14:00"),
        (["make it 4", "yes"], "8 16:00"),
    ],
)
def test_a_further_visit_waits_until_the_change_is_settled(between, cut):
    chat = booked("move it to Friday at 2 and book a shave on Saturday at 10", *between, "yes")
    assert diary(chat) == [("cut", cut), ("shave", "9 10:00")]


@pytest.mark.parametrize(
    ("change", "left"), [("cancel it", []), ("move it to Friday at 2", [("cut", "8 14:00")])]
)
def test_a_yes_to_a_change_may_ask_for_a_further_visit(change, left):
    chat = booked(change, "yes and book a shave on Saturday at 10")
    assert (diary(chat), chat.proposed) == (left, "9 10:00")


def test_a_visit_changed_to_another_service_and_day_stays_one():
    chat = booked("can I change my Thursday appointment to a shave on Friday at 10", "yes")
    assert diary(chat) == [("shave", "8 10:00")]


@each_of("how much for 3 haircuts? | how much is it for two lots of haircut?")
def test_a_number_in_a_question_of_price_reaches_the_staff(text):
    [visit] = Conversation(text, f"Thursday at 3pm. {WHO}", "yes", tenant=studio()).visits
    assert visit.reason == text


@each_of("""I don't need the first, cancel that but keep the shave
    отмените её, а бритьё оставьте""")
def test_a_visit_that_is_kept_by_name_is_not_the_one_to_cancel(text):
    chat = booked("also a shave on Friday at 10", "yes", text, "yes")
    assert diary(chat) == [("shave", "8 10:00")]


@each_of("Could you move it to 2pm and add a shave too? | перенесите на 14 и добавьте бритьё")
def test_a_service_added_beside_a_move_is_in_its_proposal(text):
    assert diary(booked(text, "yes")) == [("cut + shave", "7 14:00")]
