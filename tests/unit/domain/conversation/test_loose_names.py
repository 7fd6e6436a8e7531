"""A price list with no other words, and customers who do not say its names."""

import pytest

from tests.support.conversations import Conversation, by_outcome, each_of
from tests.support.tenants import written

PRICES = """Service,Service (ru),Staff,Price,Length
Relaxing massage,Расслабляющий массаж,Ada,$60,1h
Relaxing massage,Расслабляющий массаж,Bea,$45,1h
Follow-up session,Повторный сеанс,,$30,30 min
Gel manicure,Маникюр с гелем,,$35,1h
Express manicure,Маникюр без покрытия,,$20,30 min
Pedicure,Педикюр,,$40,1h
Brow tint,Окрашивание бровей,,$15,15 min
Lash lift,Ламинирование ресниц,,$50,1h
Beard trim,Стрижка бороды,,$12,15 min
Pedicure with gel,Педикюр с гелем,,$55,1h
Kids haircut,Детская стрижка,,$10,30 min
Ladies cut & finish,Женская стрижка,,$45,1h
Nail art,Дизайн,,$3 per nail,15 min
"""
TENANT = """
id: 00000000-0000-4000-8000-0000000000bc
vertical: services
languages: [en, ru]
price_list: prices.csv
data: {currency: USD, name: Example Studio}
schedule: {hours: {mon-fri: 9-18}, staff: {Ada: {days_off: [wed]}, Bea: {}, Юлия: {}}}
"""


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    return written(tmp_path_factory.mktemp("studio"), TENANT, {"prices.csv": PRICES})


def chosen(chat):
    return sorted(chat.tenant.things_in(chat.state.context, "service.type"))


@by_outcome(
    {
        "relaxing massage": "I'd like a massage | хочу на массаж",
        "follow-up session": "a follow-up on friday please",
        "ladies cut & finish": "a ladies cut on friday | womens haircut please",
        "pedicure": "can I get a pedi",
        "brow tint": "I want my eyebrows dyed | надо бровки покрасить",
        "lash lift": "хочу заламинировать реснички / да | хочу ламинировать ресницы",
        "beard trim": "I need my beard cut | бороду подровнять",
    }
)
def test_a_main_word_or_kindred_words_name_a_service(studio, text, outcome):
    assert chosen(Conversation(*text.split(" / "), tenant=studio)) == [outcome]


@each_of("I need a trim | something for my lashes please")
def test_a_word_that_may_mean_another_thing_is_read_back(studio, text):
    chat = Conversation(text, tenant=studio)
    assert not chosen(chat)
    assert chosen(chat.then("yes"))


@each_of("the gel one | 1 | gel manicure")
def test_a_name_that_fits_two_is_asked_about_beside_one_that_is_plain(studio, text):
    chat = Conversation("a manicure and a pedicure", tenant=studio)
    assert "Gel manicure or Express manicure" in chat.reply
    assert chosen(chat.then(text)) == [
        "gel manicure",
        "pedicure",
    ]


def test_a_fuller_name_takes_the_place_of_the_plain_one(studio):
    chat = Conversation("a pedicure", "and a pedicure with gel please", tenant=studio)
    assert chosen(chat) == ["pedicure with gel"]


def test_a_name_that_only_begins_as_the_chosen_one_is_added_to_it(studio):
    assert len(chosen(Conversation("женская стрижка", "и стрижку бороды тоже", tenant=studio))) == 2


def test_one_word_swaps_a_service_for_its_sibling(studio):
    chat = Conversation("детская стрижка", "не детская, а женская", tenant=studio)
    assert chosen(chat) == ["ladies cut & finish"]
    assert "нет ответа" not in chat.reply


def test_a_question_of_price_covers_all_that_the_message_orders(studio):
    assert (
        "Together: $55"
        in Conversation("a pedicure and a brow tint, how much?", tenant=studio).reply
    )


@each_of("педикюр к Юле | педикюр к Юлечке | педикюр у Юлии")
def test_staff_are_known_by_short_and_fond_names(studio, text):
    assert Conversation(text, tenant=studio).state.request.wish.staff == ("юлия",)


@by_outcome(
    {
        "Ada is not in on Wed, Mar 6.": "is Ada in on Wednesday? | does Ada work wednesdays?",
        "Ada has free times on Mon, Mar 4; Tue, Mar 5; Thu, Mar 7": "what days does Ada work?",
    }
)
def test_a_question_about_shifts_is_answered_at_once(studio, text, outcome):
    assert outcome in Conversation(text, tenant=studio).reply


@each_of("yes, my sister is called Kim | да, сестру зовут Катя | да, сестру Катю")
def test_the_second_name_can_come_with_the_yes(studio, text):
    chat = Conversation("pedicures for me and my sister, tuesday at 10", tenant=studio)
    chat.then("Dana", "skip", "yes", text, "yes")
    assert chat.visits[1].name in ("Kim", "Катя")


def test_a_suggestion_that_was_refused_is_not_made_again(studio):
    chat = Conversation(
        "something for my lashes please", "no, leave my lashes alone", tenant=studio
    )
    assert "Lash lift" not in chat.reply


def test_two_names_in_one_answer_serve_both_visits(studio):
    chat = Conversation("pedicures for me and my sister, tuesday at 10", tenant=studio)
    chat.then("Dana, and she's Kim", "skip", "yes", "yes, right after me", "yes")
    assert [(each.name, each.start.hour) for each in chat.visits] == [("Dana", 10), ("Kim", 11)]


@each_of("perfect, thanks | great thank you")
def test_praise_with_thanks_agrees_to_a_proposal(studio, text):
    assert Conversation("pedicure tuesday at 10", "Dana", "skip", text, tenant=studio).held


def test_thanks_for_nothing_agrees_to_nothing(studio):
    chat = Conversation("pedicure tuesday at 10", "Dana", "skip", tenant=studio)
    assert not chat.then("great, thanks for nothing").held


@by_outcome(
    {
        "12 10:00": "same time next week please | давайте через неделю в то же время",
        "5 11:00": "перенесите часов на 11",
    }
)
def test_a_move_counts_from_the_visit(studio, text, outcome):
    chat = Conversation("pedicure tuesday at 10", "Dana", "skip", "yes", text, tenant=studio)
    assert chat.proposed == outcome


def test_first_thing_is_no_day_of_the_month(studio):
    chat = Conversation("pedicure", "yes", "Dana", "skip", "thursday first thing", tenant=studio)
    assert chat.offered[0] == "7 09:00"


def test_a_shared_word_later_means_the_one_that_was_chosen(studio):
    chat = Conversation("gel manicure tuesday at 10", "Dana", "skip", "yes", tenant=studio)
    assert chat.then("move my manicure to friday", "yes").held == ["8 10:00"]


@each_of("a pedicure | no, the pedicure")
def test_naming_the_service_again_agrees_to_go_on(studio, text):
    assert Conversation("pedicure", text, tenant=studio).state.asked == "owner.label"


@each_of("a massage with whoever is cheapest | массаж у того кто подешевле")
def test_the_cheapest_member_of_staff_can_be_asked_for(studio, text):
    chat = Conversation(text, "yes", "Dana", "skip", "tuesday at 10", "yes", tenant=studio)
    assert [(each.resources, each.price.low) for each in chat.visits] == [(("bea",), 45)]


@each_of("gel manicure and nail art on 4 nails | gel manicure, and nail art on four fingers")
def test_a_price_for_each_item_is_multiplied(studio, text):
    chat = Conversation(text, "tuesday at 10", "Dana", "skip", "yes", tenant=studio)
    assert [(each.price.low, each.price.high) for each in chat.visits] == [(47, 47)]


@by_outcome(
    {
        "5 16:00": "tuesday, I'm at work until 4 though | вторник, я до четырех работаю",
        "5 15:15": "tuesday, 3.15 earliest",
    }
)
def test_a_word_after_an_hour_does_not_make_a_count_of_it(studio, text, outcome):
    chat = Conversation("pedicure", "yes", "Dana", "skip", text, tenant=studio)
    assert min(chat.offered) >= outcome


def test_a_word_elsewhere_in_the_message_completes_a_name(studio):
    assert chosen(Conversation("на бровки можно? хочу покрасить", tenant=studio)) == ["brow tint"]


def test_another_member_of_staff_after_a_price_asks_for_theirs(studio):
    chat = Conversation("how much is a massage?", "and with Bea?", tenant=studio)
    assert "$45." in chat.reply
    assert chat.state.stage == "agreement"


@each_of("go ahead love | yes mate | да пж")
def test_an_endearment_does_not_weaken_a_yes(studio, text):
    assert Conversation("pedicure tuesday at 10", "Dana", "skip", text, tenant=studio).held


def test_good_morning_in_one_word_asks_for_no_morning(studio):
    chat = Conversation("pedicure tuesday at 3pm", "Dana", "skip", "yes", tenant=studio)
    assert chat.then("Morning, could we make it Friday?").proposed == "8 15:00"


@each_of("педикюр 19го к 14 вместе | 19-го педикюр, в 14 | педикюр на 19е, в 14 лучше")
def test_a_russian_ordinal_in_figures_is_a_date(studio, text):
    assert Conversation(text, "Дана", "нет", tenant=studio).proposed == "19 14:00"


def test_too_dear_with_another_service_swaps_it_and_goes_on(studio):
    chat = Conversation("lash lift", "that's too expensive. just do me a brow tint", tenant=studio)
    assert (chosen(chat), chat.state.stage) == (["brow tint"], "agreement")


@each_of("yep ta | yes. how much is it?")
def test_thanks_or_asking_for_the_price_that_was_shown_leaves_a_yes_whole(studio, text):
    assert Conversation("pedicure tuesday at 10", "Dana", "skip", text, tenant=studio).held


def test_an_hour_may_stand_before_its_day(studio):
    chat = Conversation("pedicure", "yes, 11 on Thursday", "Dana", "skip", tenant=studio)
    assert chat.proposed == "7 11:00"


def test_a_day_and_one_picks_that_days_offer(studio):
    chat = Conversation("pedicure", "yes", "Dana", "skip", tenant=studio)
    _, tuesday, _ = chat.offered
    assert chat.then("tues one").proposed == tuesday


def test_the_writers_service_is_the_one_that_follows_me(studio):
    chat = Conversation("хотим с мамой, ей педикюр а мне массаж", tenant=studio)
    assert chosen(chat) == ["relaxing massage"]


def test_one_who_only_asked_and_thanks_is_not_asked_for_a_service(studio):
    chat = Conversation("what are your hours?", "that's all, thank you", tenant=studio)
    assert "service" not in chat.reply


def test_a_name_said_again_in_full_is_taken_in_full(studio):
    chat = Conversation("pedicure", "yes", "It's Dana, Dana Marsh", tenant=studio)
    assert chat["owner.label"] == "Dana Marsh"


def test_an_hour_and_one_picks_that_hours_offer(studio):
    chat = Conversation("brow tint", "yes", "Dana", "skip", "thursday pm", tenant=studio)
    hour = next(each for each in chat.offered if each.endswith(":00"))
    assert all(each >= "7 12:00" for each in chat.offered)
    assert chat.then(f"the {int(hour[2:4]) % 12 or 12} one").proposed == hour


@each_of("сколько денег с собой взять? | какая сумма выйдет?")
def test_after_booking_a_question_of_money_is_about_the_visit(studio, text):
    chat = Conversation("педикюр во вторник в 10", "Дана", "нет", "да", text, tenant=studio)
    assert "Педикюр: 40" in chat.reply


def test_a_supposed_member_of_staff_is_priced(studio):
    chat = Conversation("сколько стоит массаж?", "а если к Bea, то сколько?", tenant=studio)
    assert "45" in chat.reply and "60" not in chat.reply


@each_of("how much to get my lashes lifted? | сколько стоит ресницы ламинировать?")
def test_a_verb_for_a_services_noun_asks_for_that_very_service(studio, text):
    assert Conversation(text, tenant=studio).last.answers[0].text.count("\n") == 0


@each_of("do you do a kids facial? | а детский маникюр-спа или депиляция женская есть?")
def test_whom_a_service_is_for_does_not_name_it(studio, text):
    assert not any(each in Conversation(text, tenant=studio).reply for each in ("cut", "стрижка"))


def test_a_name_may_lose_the_last_word_that_others_share(tmp_path):
    prices = "Service,Price,Length\nHalf leg wax,$40,30 min\nFull leg wax,$70,1h\n"
    tenant = written(tmp_path, TENANT, {"prices.csv": prices})
    assert chosen(Conversation("just a half leg please", tenant=tenant)) == ["half leg wax"]


@each_of("tyres on r17 please | tyres, rim 17 | tyres please / 17 | tyres please / Р16")
def test_a_size_within_a_range_picks_the_range(tmp_path, text):
    prices = "Service,Rim,Price,Length\nTyres,R13-R15,$40,1h\nTyres,R16-R18,$55,1h\n"
    tenant = written(tmp_path, TENANT, {"prices.csv": prices})
    assert Conversation(*text.split(" / "), tenant=tenant)["details.rim"] == "R16-R18"


def test_prices_that_are_compared_are_not_added_up(studio):
    chat = Conversation(
        "what's the price difference between lash lift and brow tint?", tenant=studio
    )
    assert chat.last.answers[0].text == "Lash lift: $50.\nBrow tint: $15."


def test_a_quote_that_an_answer_holds_is_not_said_again(studio):
    chat = Conversation("a pedicure and a lash lift, how much and how long?", tenant=studio)
    assert chat.reply.count("$40") == 1


def test_a_change_that_is_refused_leaves_no_note(studio):
    chat = Conversation("nail art on 2 nails", "yes", "Al", "no", "tomorrow at 3pm", tenant=studio)
    (visit,) = chat.then("yes", "make it 4 nails", "no").visits
    assert (visit.notes, visit.price.low) == ((), 6)


@each_of("forget the beard | skip the beard please | бороду не надо")
def test_one_of_two_services_is_dropped_by_a_word_of_its_name(studio, text):
    assert chosen(Conversation("a pedicure and a beard trim", text, tenant=studio)) == ["pedicure"]


def test_how_long_they_take_is_asked_of_the_service_just_named(studio):
    chat = Conversation("how much are lash lifts and how long do they take?", tenant=studio)
    assert "1 hour" in chat.reply


WORKSHOP = """Service,Service (ru),Price,Length
Chain replacement,Замена цепи,$28,30 min
In and out,Мойка,$9,30 min
Bike fit,Настройка посадки,$120,1h
Brake bleed,Прокачка тормозов,$25 per brake,30 min
Basic service,Малое обслуживание,$55,1h
Full service,Полное обслуживание,$110,2h
Wheel hub check,Проверка втулки,$10,30 min
Wheel hub rebuild,Переборка втулки,$40,1h
Rim swap,Удаление шипа,$9,30 min
Rear rim swap,Удаление шипа педали,$15,30 min
"""


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    return written(tmp_path_factory.mktemp("workshop"), TENANT, {"prices.csv": WORKSHOP})


@by_outcome(
    {
        "chain replacement": "I need a chain replacement fitted",
        "brake bleed": "a brake bleed and get the air out",
        "basic service": "not the full service, only the basic one",
        "wheel hub check": "a wheel hub check please",
        "rear rim swap": "нужно удалить шип педали",
    }
)
def test_a_word_beside_a_name_neither_adds_a_service_nor_is_lost(workshop, text, outcome):
    assert chosen(Conversation(text, tenant=workshop)) == [outcome]


def test_what_two_names_begin_with_is_asked_about(workshop):
    chat = Conversation("I'd like my wheel hubs done", tenant=workshop)
    assert chosen(chat) == [] and "Wheel hub rebuild or Wheel hub check" in chat.reply


def test_both_is_two(workshop):
    assert "$50" in Conversation("both brakes need bleeding", tenant=workshop).reply


def test_a_number_of_items_is_no_number_of_visits(workshop):
    chat = Conversation("two brakes need bleeding, I can do Tuesday and Thursday", tenant=workshop)
    assert "$50" in chat.reply and not chat.state.queued
