"""Who a visit is with."""

from elo.domain.scheduling.schedule import Schedule
from tests.support.conversations import Conversation, at, each_of
from tests.support.studio import PROPOSED, studio
from tests.support.tenants import dentists


@each_of("""
    friday at 10 with Dr Patel | with patel, friday 10am
    can I see Doctor Patel on Friday at 10? | friday 10am, Patel please
    is Dr. Patel free friday at 10? | friday at 10, anyone but Dr Lee | в пятницу в 10 к Пателю
    к доктору Пателю в пятницу в 10 | в пятницу в 10, только не к Анне""")
def test_a_member_of_staff_is_asked_for_by_name(text):
    (appointment,) = at("dentist asked", text, "yes").entries.values()
    assert (appointment.resources, appointment.start.hour) == (("patel",), 10)


def test_one_who_does_not_do_the_service_is_not_booked_and_nor_is_another_unasked():
    chat = Conversation(
        "whitening",
        "Dana",
        "skip",
        "yes",
        "friday at 10 with Dr Ivanov",
        tenant=dentists(),
    )
    assert "Dr Ivanov doesn't do that" in chat.reply
    assert (chat.held, chat.proposed) == ([], "8 10:00")


def test_who_does_not_do_it_is_said_before_the_yes():
    chat = Conversation("whitening with Dr Ivanov", tenant=dentists())
    assert "Dr Ivanov doesn't do that" in chat.reply


def test_another_member_of_staff_is_offered_for_the_same_time():
    chat = at("dentist booked", "I want a different dentist")
    assert "with Dr Patel" in chat.reply
    assert chat.visits[0].resources == ("lee",)
    (appointment,) = chat.then("yes").entries.values()
    assert (appointment.resources, chat.held) == (("patel",), ["5 15:00"])


def test_several_services_go_to_somebody_who_does_them_all():
    staff = {"a": {"does": "cut"}, "b": {"does": "shave, dye"}, "c": {"does": "cut, shave"}}
    schedule = Schedule(hours="9-18", services=["cut", "shave", "dye"], staff=staff)
    for things, able in ((["cut", "shave"], ["c"]), (["cut", "dye"], [])):
        service = schedule.visit_for(things)
        assert [each.code for each in schedule.able_to(service, "staff")] == able


@each_of("who is it with? | а кто мастер?")
def test_whoever_would_take_a_proposed_time_is_named_when_asked_for(text):
    chat = Conversation(*PROPOSED, text, tenant=studio())
    assert any(name in chat.reply for name in ("Ines", "Инес"))
    assert chat.proposed == "7 15:00"
