import pytest

from tests.support.tenants import repair_with
from tests.unit.domain.conversation.talk import BOOKED, OFFER, Talk, at_offer, cases

YES = """
I don't want to cancel, book it
ugh fine | what times do you have? | ну норм
ya | yah sure | yesss | 👍🏽 | 👍🏿👍🏿 | 👌 | ✅ | I don't mind | I don't mind, book it | why not
no problem | not a problem, go ahead | no worries, let's do it | can't say no to that
absolutely | kk | could you book me in? | sounds fair | go for it | y | count me in
yeah no problem | ok thanks 👍 | почему бы и нет | нет проблем, записывайте | да не вопрос
не против | я не возражаю | не откажусь | договорились | пойдёт | + | го | ага, давайте
можете записать? | да́ | дааа | по рукам | оформляйте
"""
NO = """
no, sorry | no, bye | no, I got it fixed already
no | nah | nope, too steep | yeah no | no thanks | 👎🏻 | not really | absolutely not
of course not | I'd rather not | don't book it | I don't think so
no thanks, I'll buy a Samsung instead | can't afford that | no not today | нет | неа | да нет
да ну, дорого | конечно нет | нет, спасибо | не надо | пока нет | в другой раз | не пойдёт
записывать не надо
"""
NEITHER = """
I need it back by six, is that ok | that's wrong
not sure | I'm not sure | let me think | ok let me ask my wife | yes and no | is that ok? | hmm
no idea | do I need to book? | no, 77 | what if I say no? | не знаю | надо подумать
хорошо, я подумаю | а записываться обязательно? | не уверен
"""


@pytest.mark.parametrize(
    ("text", "stage"),
    [
        (text, stage)
        for texts, stage in ((YES, "booking"), (NO, "cancelled"), (NEITHER, "agreement"))
        for text in cases(texts)
    ],
)
def test_a_yes_and_a_no_are_told_apart(text, stage):
    assert at_offer(text).state.stage == stage


ABOUT_THE_ACT = """
what if I cancel? | what happens if i need to cancel | is there a fee to cancel
can I cancel later? | how do I cancel | do I have to cancel by phone?
what's your cancellation policy? | don't cancel | please do not cancel | what if I start over?
can I cancel for free if it rains? | а если я отменю? | что будет если отменить
отменить потом можно? | отмена платная? | как отменить запись | не отменяйте
за сколько можно отменить? | а вдруг придётся отменить?
"""
ORDERS = """
cancel | can you cancel it? | could you please cancel that? | would you cancel my booking?
please cancel | ok cancel it | if it's that dear, cancel it | can I cancel my booking?
forget it | отмените | можете отменить? | не могли бы вы отменить запись? | отмените, пожалуйста
уже не нужно
"""


@pytest.mark.parametrize("text", cases(ABOUT_THE_ACT))
def test_a_question_about_an_act_is_not_the_act(text):
    talk = at_offer(text)
    assert (talk.state.stage, talk.state.pending) == ("agreement", None)


@pytest.mark.parametrize("text", cases(ORDERS))
def test_an_order_is_carried_out_however_politely_it_is_put(text):
    assert at_offer(text).state.stage == "cancelled"


def test_half_a_mind_to_cancel_is_asked_about():
    talk = at_offer("I might have to cancel")
    assert (talk.state.stage, talk.last.options) == ("agreement", ("Yes", "No"))
    assert talk.then("no").state.stage == "agreement"  # that no was not to the offer


@pytest.mark.parametrize(
    ("answer", "stage"),
    [("yes", "cancelled"), ("1", "cancelled"), ("no", "booked"), ("2", "booked"), ("hi", "booked")],
)
def test_what_was_booked_is_cancelled_only_on_a_yes(answer, stage):
    talk = Talk(*BOOKED, "cancel")
    assert talk.state.stage == "booked"
    assert talk.then(answer).state.stage == stage


@pytest.mark.parametrize(
    "text", cases("hi | hello again | good morning | 👋 | привет | hi, running late")
)
def test_a_greeting_leaves_a_booking_standing(text):
    assert Talk(*BOOKED, text)["booking"] == {"date": "2030-03-05", "time": "15:00"}


FOR_A_PERSON = """
I left my iphone 13 with you on Monday, is it ready? | сдавал телефон в ремонт, готов?
you replaced my screen last week and it's already coming off | I want my money back
you guys fixed my battery and it still dies by noon | since the repair the camera doesn't work
I got it back yesterday and the same problem is back | you broke my phone | I'd like a refund
your technician did a terrible job | had it repaired here in May, it stopped working again
can I get my money back?
вы мне экран поменяли неделю назад а он опять отвалился, верните бабки
после вашего ремонта не работает динамик | чинил у вас айфон, снова не заряжается
верните деньги | вы поставили аккумулятор, а он всё равно не держит | ваш мастер сделал криво
хочу пожаловаться | hi i need to cancel my appointment tomorrow at 3, this is Greg Hall
can I reschedule? | I need to move my booking to Friday | when is my appointment?
running 10 minutes late, sorry | I can't make it today | what time am I booked for?
please cancel my reservation | отмените мою запись на завтра | хочу перенести запись на пятницу
я опаздываю минут на 15 | на какое время я записан? | сегодня не смогу прийти
я записывалась на 15:00, отмените
"""
FOR_THE_BOT = """
I'm late for work and my iphone 13 screen is dead | I need an appointment to change a part
my screen is cracked again | do you give refunds? | can you fix it again if it breaks?
I had it replaced elsewhere and it still flickers, can you help | I want an appointment tomorrow
you fixed my old phone, great job, now my iphone 13 won't charge | my phone is running slow
is it too late to come today? | нужно перенести данные со старого айфона | опять разбил экран
в другом сервисе поменяли экран, а он опять отвалился, вы почините? | хочу записаться на завтра
можно запись на завтра? | вы меняете экраны? у меня не работает
what if you break it, do I get my money back?
"""


@pytest.mark.parametrize(
    ("text", "mode"),
    [(text, "operator") for text in cases(FOR_A_PERSON)]
    + [(text, "bot") for text in cases(FOR_THE_BOT)],
)
def test_past_work_and_bookings_that_elo_does_not_hold_go_to_a_person(text, mode):
    assert Talk(text).state.mode == mode
    assert Talk("hello", text).state.mode == mode


def test_a_day_that_does_not_suit_is_not_booked_and_is_no_matter_for_a_person():
    talk = Talk(*OFFER, "yes", "I can't come tomorrow")
    assert (talk.state.mode, talk["booking"]) == ("bot", None)
    assert talk.last.options
    assert not any("March 5" in option for option in talk.last.options)


@pytest.mark.parametrize(
    ("text", "stage"),
    [("actually yes", "agreement"), ("book it", "booking"), ("ok", "cancelled")],
)
def test_a_no_can_be_taken_back(text, stage):
    assert Talk(*OFFER, "no", text).state.stage == stage


def test_a_yes_after_talk_with_an_operator_confirms_nothing_from_before():
    talk = Talk(*BOOKED, "cancel")
    talk.state.mode = "operator"
    talk.then("I'll keep it after all").state.mode = "bot"
    assert talk.then("yes").state.stage == "booked"


def test_a_wish_to_move_asks_for_the_day_and_takes_it():
    assert "March 8 at 3:00 PM" in Talk(*BOOKED, "can I move it?", "friday").reply


STAGES = """
- {code: hello, behavior_type: SEND, say: Hello!}
- code: offer
  behavior_type: WAIT
  say: Book?
  calls_to_action: [{code: agree, to: done, %s}]
- {code: done, behavior_type: TERMINAL, say: Done.}
"""


@pytest.mark.parametrize(
    ("key", "text", "stage"),
    [
        ("more_phrases", "yes", "done"),
        ("more_phrases", "righto", "done"),
        ("phrases", "righto", "done"),
        ("phrases", "yes", "offer"),
    ],
)
def test_more_phrases_add_to_a_requests_words_and_phrases_replace_them(key, text, stage):
    tenant = repair_with(STAGES % f"{key}: [righto]")
    assert Talk("hi", text, tenant=tenant).state.stage == stage
