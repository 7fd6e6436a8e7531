"""Visits for somebody else, and further visits beside the first."""

import pytest

from tests.support.conversations import BOOKED, Conversation, at, by_outcome, each_of, patient
from tests.support.studio import studio
from tests.support.tenants import dentists


def booked_for(chat):
    return [(each.name, each.service) for each in chat.visits]


@pytest.mark.parametrize(
    ("messages", "said"),
    [
        (("a cleaning for my daughter Emma", "yes"), "Emma is booked"),
        (("my son needs a cleaning", "yes", "his name is Leo"), "Leo is booked"),
        (("I'm Dana, booking a cleaning for my husband", "yes", "Tom"), "Tom is booked"),
        (("my 6 year old needs a cleaning", "yes", "Ada"), "Ada is booked"),
        (("my wife told me I need a cleaning", "yes", "Bob"), "Bob, you are booked"),
        (("дочке нужна чистка", "да", "Катя"), "Запись на имя Катя"),
        (("запишите маму на чистку", "да", "Галина"), "Запись на имя Галина"),
    ],
)
def test_a_relatives_visit_is_in_their_name_and_is_not_the_writers(messages, said):
    assert said in patient(*messages, "+1 415 555 0134", "2030-03-05 15:00", "yes").reply


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("a cleaning for my daughter Emma", "Emma"),
        ("запишите дочку Машу на чистку", "Маша"),
        ("a cleaning, my daughter Emma told me of you", None),
        ("a cleaning for me and my son Jake", None),
    ],
)
def test_the_name_is_of_the_one_whom_the_visit_is_for(text, name):
    assert Conversation(text, tenant=dentists())["owner.label"] == name


@pytest.mark.parametrize("text", ["friday at 3 for my son Leo", "для дочки Маши в пятницу в 15"])
def test_a_relative_who_is_named_with_the_time_is_booked_under_their_own_name(text):
    (booked,) = at("dentist asked", text, "yes").entries.values()
    assert booked.name in ("Leo", "Маша")


@pytest.mark.parametrize("whose", ["my daughters", "for my daughters", "for my wife's"])
def test_a_relatives_thing_is_the_customers_own_visit(whose):
    state = Conversation(f"{whose} iphone 13 cracked screen").state
    assert (state.queued, state.request.own_name) == ([], None)


@each_of("also a checkup for my son Leo | и сына Leo запишите на осмотр")
def test_a_relatives_service_waits_for_a_visit_of_its_own(text):
    chat = patient("cleaning", "yes", "Dana", text, "+1 415 555 0134", "friday at 10", "yes")
    assert booked_for(chat) == [("Dana", "cleaning")]
    assert chat.then("yes")["service.type"] == "check-up"


def test_ones_own_service_is_not_added_to_a_relatives_visit():
    chat = patient("I'm Dana, my son needs a filling", "yes", "Tom", "skip", "friday at 10", "yes")
    chat.then("and a cleaning for me too", "yes", "skip", "friday at 3pm", "yes")
    assert booked_for(chat) == [("Tom", "filling"), ("Dana", "cleaning")]


def test_of_several_children_one_is_booked_and_the_next_is_offered():
    chat = patient("checkups for my kids", "yes", "Max", "skip", "friday at 10", "yes")
    assert "Max is booked" in chat.reply
    assert "the other too?" in chat.reply


def test_a_second_person_is_offered_a_visit_of_their_own():
    chat = Conversation("a cleaning for me and my son", *BOOKED[1:], tenant=dentists())
    assert "Shall I book the other too?" in chat.reply
    chat.then("yes", "Leo", "tomorrow at 4pm", "yes")
    assert [each.name for each in chat.entries.values()] == ["Dana", "Leo"]


def test_a_child_who_comes_along_gets_a_childs_service():
    chat = patient("checkups for me and my daughter shes 7", "yes", "Laura 212 555 0111")
    assert "Child check-up: $45" in chat.then("tuesday at 3pm", "yes", "yes").reply


@each_of("""
    and one for my daughter | can you book my son too? | my wife needs one as well
    also for my husband please | I'd like an appointment for my mum | same for my daughter
    can you fit my son in too | my daughter needs a filling | и дочку запишите
    ещё сына, пожалуйста | можно записать жену? | и для мамы тоже | мужу тоже нужна чистка""")
def test_one_for_another_person_is_a_second_appointment_in_their_name(text):
    chat = at("dentist booked", text)
    if chat.state.asked == "treatment.kind":
        chat.then("filling")
    chat.then("Emma", "yes", "friday at 10", "yes")
    assert chat.held == ["5 15:00", "8 10:00"]
    assert [each.name == "Emma" for each in chat.entries.values()] == [False, True]


def test_one_for_another_person_can_follow_the_first():
    chat = at("dentist booked", "same for my son", "Tim", "yes", "right after mine", "yes")
    assert chat.held == ["5 15:00", "5 15:30"]


@each_of("""
        can i get one too right after him | no dont move his, i want a second cleaning for me at 4
        не переносите, нужна вторая чистка в 16
    """)
def test_one_more_of_a_service_is_another_visit(text):
    chat = patient("cleaning for my son", "yes", "Tom 212 555 0111", "friday at 3pm", "yes", text)
    assert (chat.held, chat.state.request.appointment) == (["8 15:00"], None)
    assert not chat.state.prompt.visit


def test_the_same_day_is_that_of_the_other_appointment():
    chat = patient("checkup for my son", "yes", "Noah", "skip", "thursday at 10", "yes")
    chat.then("and can i get a cleaning for myself the same day", "yes", "Dana")
    assert chat.offered_days == {7}


@pytest.mark.parametrize(
    ("own", "hers", "service"),
    [("cleaning", "checkup", "child check-up"), ("checkup", "cleaning", "cleaning")],
)
def test_a_childs_service_is_chosen_for_a_second_appointment_too(own, hers, service):
    chat = patient(
        own,
        "yes",
        "Gina Russo 212 555 0111",
        "tomorrow at 10",
        "yes",
        f"book a {hers} for my daughter too shes 5",
    )
    assert chat["service.type"] == service


def test_the_customers_own_name_returns_after_somebody_elses():
    assert at("two booked").then("start over")["owner.label"] == "Dana"


def test_a_whole_new_request_is_a_second_appointment():
    chat = at("booked", "my pixel 7 wont charge", "yes", "friday at 10", "yes")
    assert [each.service for each in chat.entries.values()] == ["screen", "charging"]


@pytest.mark.parametrize(("answer", "count"), [("1", 1), ("another one", 2)])
def test_a_bare_new_service_is_asked_about(answer, count):
    chat = at("dentist booked", "filling", answer, "yes", "friday at 10", "yes")
    assert len(chat.held) == count


@each_of("Can you book Pepper in straight after? | I also have a Galaxy S22 with a bad battery")
def test_a_second_patient_or_device_is_a_second_request(text):
    chat = at("dentist booked" if "Pepper" in text else "booked")
    (visit,) = chat.visits
    chat.then(text)
    assert (chat.visits, chat.state.request.appointment) == ([visit], None)
    assert not chat.state.prompt.visit


def test_a_name_before_the_writer_speaks_of_themselves_is_the_relatives():
    chat = patient("my son needs a cleaning", "yes", "Leo Brandt. I'm his dad")
    assert chat["owner.label"] == "Leo Brandt"


@each_of("yes, the junior cut for him | да, его на детскую стрижку")
def test_the_service_of_a_visit_that_waits_does_not_replace_this_ones(text):
    chat = Conversation("a haircut for me and a junior cut for my son", text, tenant=studio())
    assert (chat["service.type"], chat["service.also"]) == ("cut", None)
    assert len(chat.state.queued) == 1


def test_a_second_person_is_not_told_that_the_firsts_time_is_taken():
    chat = Conversation("a haircut for me and my wife", tenant=studio()).with_taken(5, 15)
    chat.entries.popitem()  # which leaves one chair free
    chat.then("yes", "Al", "no", "tomorrow at 3pm", "yes", "yes", "Bea", "no")
    assert (chat.held, len(chat.offered)) == (["5 15:00"], 3)
    assert "taken" not in chat.reply


@each_of("and me too | и меня заодно")
def test_after_a_childs_visit_the_writer_is_asked_for_a_service_of_their_own(text):
    chat = Conversation("a junior cut for my son Leo", "yes", "no", tenant=studio())
    chat.then("tomorrow at 3pm", "yes", text)
    assert (chat.held, chat.state.asked) == (["5 15:00"], "service.type")


@each_of("the same again next Friday please | запишите на то же самое ещё в пятницу")
def test_the_same_again_needs_no_service_named(text):
    chat = at("dentist booked", text)
    assert ("$90" in chat.reply, chat.held) == (True, ["5 15:00"])
    assert not chat.state.request.appointment


def test_two_children_are_two_visits_of_the_childrens_service():
    chat = Conversation("I need haircuts for my two boys", "yes", "Leo and Max", tenant=studio())
    chat.then("no", "tomorrow at 3pm", "yes", "yes", "yes")
    assert booked_for(chat) == [("Leo", "junior"), ("Max", "junior")]


def test_asked_whom_it_is_for_the_writers_own_name_is_not_theirs():
    chat = patient("a cleaning for my wife", "yes", "Nora Bell. I'm Sam, 415 555 0134")
    assert (chat["owner.label"], chat.state.request.own_name) == ("Nora Bell", "Sam")


@pytest.mark.parametrize(
    "messages",
    [
        ("a cleaning for my wife Nora", "yes", "Nora Bell, ring me on 415 555 0134"),
        ("I'd like a cleaning on Friday at 4pm for Nora Bell",),
    ],
)
def test_their_surname_is_kept(messages):
    assert patient(*messages)["owner.label"] == "Nora Bell"


def test_the_second_of_two_keeps_their_surname():
    chat = patient("cleanings for both of us", "yes", "I'm Nora Bell and he's Sam Bell")
    assert [each.value for each in chat.state.queued[0].facts] == ["Sam Bell"]


def test_saying_whom_it_is_not_for_gives_nothing_up():
    chat = at("dentist asked", "friday at 4pm, but it's for Lily, not me")
    assert chat.proposed == "8 16:00"


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("cancel mine, but keep my daughter's", "7 10:00"),
        ("keep Emma's and cancel mine", "7 10:00"),
        ("cancel mine, not Emma's", "7 10:00"),
        ("cancel Emma's and keep mine", "5 15:00"),
        ("cancel everything except Emma's", "7 10:00"),
        ("cancel all but the tuesday", "5 15:00"),
        ("cancel hers", "5 15:00"),
        ("not mine, Emma's. cancel it", "5 15:00"),
        ("отмените все кроме четверга", "7 10:00"),
        ("please cancel one, keep the Tuesday one", "5 15:00"),
        ("мою отмените, а дочки оставьте", "7 10:00"),
    ],
)
def test_one_visit_is_cancelled_while_another_is_kept(text, left):
    assert at("two booked", text, "yes").held == [left]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("I can't come but Emma still will", "7 10:00"),
        ("Emma can't make it but I'll still come", "5 15:00"),
        ("я не приду, а дочка будет", "7 10:00"),
        ("дочка не придёт, а я буду", "5 15:00"),
    ],
)
def test_of_two_only_the_one_who_cannot_come_is_asked_about(text, left):
    assert at("two booked", text, "2").held == [left]


@pytest.mark.parametrize(
    ("text", "left"), [("mine", ["7 10:00"]), ("hers", ["5 15:00"]), ("both", [])]
)
def test_which_to_cancel_is_answered_by_whose_it_is(text, left):
    assert at("two booked", "cancel it", text, "yes").held == left


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("can't do tuesday, but thursday at 2 is fine", ["7 10:00", "7 14:00"]),
        ("push mine back an hour", ["5 16:00", "7 10:00"]),
        ("перенесите мою дочку на пятницу в 14", ["5 15:00", "8 14:00"]),
    ],
)
def test_of_two_the_one_that_is_meant_is_moved(text, held):
    assert at("two booked", text, "yes").held == held


@by_outcome(
    {
        "Emma": """Dana Reed, 415 555 0134 | It's Dana Reed, 415 555 0134 | I'm Dana, 4155550134
            меня зовут Дана, +1 415 555 0134""",
        "Emma Reed": "Emma Reed, 415 555 0134",
        "Emily": "sorry it's Emily, 415 555 0134 | her name is Emily, 415 555 0134",
    }
)
def test_the_writers_own_name_does_not_replace_the_relatives(text, outcome):
    opening = "a haircut for my wife Emma on Thursday at 3pm"
    chat = Conversation(opening, text, "yes", tenant=studio())
    assert booked_for(chat) == [(outcome, "cut")]


def test_a_name_given_after_the_relatives_booking_is_kept_for_the_writers_own():
    opening = ("a haircut for my wife Emma on Thursday at 3pm", "415 555 0134", "yes")
    chat = Conversation(*opening, "my name is Dana Reed by the way", tenant=studio())
    chat.then("also a shave for me on Friday at 10", "yes")
    assert booked_for(chat) == [("Emma", "cut"), ("Dana Reed", "shave")]


def test_a_message_for_two_is_signed_by_the_writer():
    text = "haircuts for me and my mum on Thursday at 3pm. Dana Reed 415 555 0134"
    chat = Conversation(text, "yes", "yes", "Sue", "yes", tenant=studio())
    assert booked_for(chat) == [("Dana Reed", "cut"), ("Sue", "cut")]


def test_relatives_whose_occasion_it_is_get_no_visits():
    text = "It's my parents' anniversary on the 20th so I'd love a haircut. Do you have the 16th?"
    chat = Conversation(text, tenant=studio())
    assert (chat.state.queued, chat.state.request.own_name) == ([], None)


def test_two_who_are_named_and_come_back_to_back_are_booked_so():
    text = "haircuts for my twins Jake and Lily, back to back on March 22 from 3pm"
    chat = Conversation(text, "yes", "415 555 0134", "1", "yes", "yes", tenant=studio())
    first, second = chat.visits
    assert (first.name, second.name, second.start) == ("Jake", "Lily", first.end)
