"""The answers to "Shall I book you in?", and taking them back."""

import pytest

from tests.support.conversations import OFFER, Conversation, at, by_outcome, cases, each_of
from tests.support.tenants import repair_with

YES = """
I don't want to cancel, book it
ugh fine | what times do you have? | ну норм
ya | yah sure | yesss | 👍🏽 | 👍🏿👍🏿 | 👌 | ✅ | I don't mind | I don't mind, book it | why not
no problem | not a problem, go ahead | no worries, let's do it | can't say no to that
absolutely | kk | could you book me in? | sounds fair | go for it | y | count me in
yeah no problem | почему бы и нет | нет проблем, записывайте | да не вопрос
не против | я не возражаю | не откажусь | договорились | пойдёт | + | го | ага, давайте
можете записать? | да́ | дааа | по рукам | оформляйте
"""


NO = """
no, sorry | no, bye | no, I got it fixed already
no | nah | nope, too steep | yeah no | no thanks | 👎🏻 | not really | absolutely not
of course not | I'd rather not | don't book it | I don't think so
no thanks, I'll buy a Samsung instead | can't afford that | нет | неа | да нет
да ну, дорого | конечно нет | нет, спасибо | не надо | пока нет | в другой раз | не пойдёт
записывать не надо
"""


NEITHER = """
ok thanks 👍 | that's wrong
not sure | I'm not sure | yes and no | is that ok? | hmm
no idea | do I need to book? | no, 77 | what if I say no? | не знаю
а записываться обязательно? | не уверен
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
    assert at("offer", text).state.stage == stage


@each_of("""
    yeah right | yes but I need to ask my wife first | ну да, конечно, разбежалась
    да, но спрошу у мужа""")
def test_a_mocking_or_a_guarded_yes_agrees_to_nothing(text):
    assert at("offer", text).state.stage != "booking"


@each_of("yeah | yeah right now please")
def test_the_same_word_in_earnest_agrees(text):
    assert at("offer", text).state.stage == "booking"


def test_a_no_to_one_day_is_no_yes():
    assert at("offer", "no not today").state.stage in ("agreement", "cancelled")


@each_of("""
    Not just yet, thanks | let me think | ok let me ask my wife | надо подумать | хорошо, я подумаю
    мне сначала нужно спросить об этом свою жену сегодня""")
def test_one_who_puts_it_off_is_let_go_politely_and_can_come_back(text):
    chat = at("offer", text)
    assert "Shall I book" not in chat.reply
    assert (chat.state.stage, chat.state.mode) == ("cancelled", "bot")
    assert chat.then("tomorrow at 3pm", "yes").held == ["5 15:00"]


def test_noon_is_no_drawn_out_no():
    assert at("offer", "tomorrow noon").proposed == "5 12:00"


@pytest.mark.parametrize(
    "messages",
    [
        ("no", "oh go on then", "tomorrow at 3pm"),
        ("too expensive", "tomorrow at 3pm then"),
        ("too expensive, any discount?", "yes", "tomorrow at 3pm"),
        ("yes", "cancel", "no wait keep it", "tomorrow at 3pm"),
        ("нет", "ладно, записывайте", "завтра в 15"),
        ("дорого, скидки есть?", "завтра в 15"),
    ],
)
def test_after_a_no_the_request_can_go_on(messages):
    assert at("offer", *messages).then("yes").held == ["5 15:00"]


@each_of("ok | no dont book it | maybe tomorrow, let me check")
def test_a_no_stands_otherwise(text):
    chat = at("offer", "no", text)
    assert not chat.held
    assert chat.state.stage != "booking"


@pytest.mark.parametrize(
    ("text", "stage"),
    [("actually yes", "booking"), ("book it", "booking"), ("ok", "cancelled")],
)
def test_a_no_can_be_taken_back(text, stage):
    assert Conversation(*OFFER, "no", text).state.stage == stage


@by_outcome(
    {
        "booking.time": "3pm | at 3 | yes, 3pm | ok 15:00 | в 15:00 | да, в 3 часа дня",
        "booking.date": """
            tomorrow | tomorrow works | yes please, tomorrow | завтра | давайте завтра
            можно завтра?""",
    }
)
def test_a_day_or_a_time_at_the_offer_is_kept_and_is_a_yes(text, outcome):
    chat = at("offer", text)
    assert chat.state.stage == "booking"
    rest = "tomorrow" if outcome == "booking.time" else "3pm"
    assert chat.then(rest, "yes").held == ["5 15:00"]


@each_of("""
        i need to get paid first on friday | well i dont really need the phone back today
    """)
def test_a_day_on_which_something_else_is_needed_is_no_yes(text):
    chat = at("offer", text)
    assert chat["booking.date"] is None
    assert chat.state.stage in ("agreement", "cancelled")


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
    assert Conversation("hi", text, tenant=tenant).state.stage == stage


@each_of("no, that's fine | no, I don't need one. I'm done. bye | not today, thanks")
def test_a_no_stands_beside_its_courtesies(text):
    assert at("offer", text).state.stage == "cancelled"


@each_of("no, let me think about it | no thanks, I'll get back to you | нет, я подумаю")
def test_a_no_with_a_wish_to_wait_asks_for_no_other_time(text):
    chat = at("proposed", text)
    assert (chat.offered, chat.held, chat.state.stage) == ([], [], "cancelled")


@each_of("yes, but I can't do today | yes please, just not today | да, но сегодня не могу")
def test_a_yes_that_rules_out_today_is_a_yes(text):
    chat = at("offer", text)
    assert chat.offered
    assert 4 not in chat.offered_days
