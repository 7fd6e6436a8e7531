"""Many ways to say each thing. The sentences are model-written."""

import pytest

from tests.unit.domain.booking.visits import at, held, offered
from tests.unit.domain.conversation.talk import cases


def each_of(text):
    return pytest.mark.parametrize("text", cases(text))


def by_outcome(texts):
    pairs = [(text, outcome) for outcome, each in texts.items() for text in cases(each)]
    return pytest.mark.parametrize(("text", "outcome"), pairs)


@by_outcome(
    {
        ("5 09:00", "5 19:00"): """
            what times do you have tomorrow? | anything tomorrow? | tomorrow, whenever
            what's free tomorrow | any slots tmrw | do you have any openings tomorrow
            when could you see me tomorrow? | any time tomorrow | got anything for tomorrow?
            can you fit me in tomorrow? | what's your availability tomorrow
            какое время есть завтра? | есть окошко на завтра? | завтра в любое время
            что свободно завтра | во сколько можно завтра? | на завтра есть что-нибудь?
            когда завтра можно подъехать | завтра есть места?""",
        ("8 09:00", "8 10:00"): """
            first thing Friday | friday as early as possible | earliest on friday
            friday, when you open | early friday | first slot on fri
            first thing friday morning | friday, the earlier the better
            в пятницу с самого утра | в пятницу к открытию | самое раннее в пятницу
            в пятницу как можно раньше | в пятницу пораньше""",
        ("5 17:00", "5 19:00"): """
            tomorrow after 5 | tomorrow after work | tomorrow evening | not before 5pm tomorrow
            tomorrow from 5 onwards | tomorrow, 5pm or later | tomorrow any time past 17:00
            I can't before 5, tomorrow | завтра после 5 | завтра вечером | завтра после работы
            завтра не раньше 17 | завтра после пяти вечера | завтра ближе к вечеру""",
        ("5 14:00", "5 15:30"): """
            tomorrow between 2 and 4 | tomorrow 2-4pm | tomorrow from 2 to 4
            between 14:00 and 16:00 tomorrow | tomorrow after 2 but before 4 | завтра с 2 до 4
            завтра между 14 и 16 | завтра с 14:00 до 16:00""",
        ("5 09:00", "5 11:30"): """
            tomorrow morning | tomorrow in the morning | tomorrow before noon
            tomorrow before lunch | tomorrow before 12 | завтра утром | завтра до обеда
            завтра в первой половине дня | завтра до 12 | завтра с утра""",
        ("4 10:00", "4 11:00"): """
            as soon as you can | asap | the sooner the better | whatever's earliest
            next available please | we'd like to come as early as we can | first available
            what's the soonest you have? | it's urgent | как можно скорее | на ближайшее время
            чем раньше, тем лучше | мне бы побыстрее | срочно""",
        ("11 09:00", "17 19:00"): """
            next week | sometime next week | any day next week | на следующей неделе
            давайте на следующую неделю""",
        ("9 09:00", "10 19:00"): "at the weekend | this weekend? | на выходных | в выходные",
    }
)
def test_a_wish_gets_free_times_within_it(text, outcome):
    talk = at("asked", text)
    starts = [each.rjust(8) for each in offered(talk)]
    assert len(starts) == 3
    assert outcome[0].rjust(8) <= starts[0] < starts[-1] <= outcome[1].rjust(8)
    assert held(talk) == []
    assert not any(words in talk.reply for words in ("don't know", "нет ответа", "catch"))


@by_outcome(
    {
        "5 12:00": """
            1 | the first one | first | option 1 | noon | the earliest | 12 works
            I'll take the first | первый | 1) | первое время | в 12 | давайте первый вариант
            самое раннее""",
        "5 13:30": """
            2 | the second one | second please | number two | 1:30 | the 1:30 one | #2
            2nd one is fine | the middle one | ok, the second | второй | второй вариант
            номер 2 | в 13:30 | давайте второе | на полвторого""",
        "5 15:00": """
            3 | the last one | the 3pm | third | 3pm please | Tue, March 5 at 3:00 PM
            the later one | последний | третий | на 15:00 | в три | вт, 5 марта в 15:00""",
        "5 16:00": "4 | 4pm | can you do 4? | no, 4pm | в 16 | а в 4 можно? | лучше в 16:00",
    }
)
def test_an_option_is_picked_or_another_time_named(text, outcome):
    assert held(at("offered", text)) == [outcome]


@each_of("""
    when is it? | when is my appointment again? | what time am I booked for
    remind me when I'm coming in | i forgot what time | what day was it? | am I still booked?
    when should I be there | what time is my appt | do I have an appointment?
    is my appointment tomorrow? | what time did we say? | когда я записан?
    во сколько моя запись | напомните время | на когда меня записали? | когда мне приходить
    я забыл во сколько | моя запись в силе? | на какое время я записана | когда вы меня ждёте?""")
def test_the_customer_is_told_when_it_is(text):
    talk = at("booked", text)
    assert "3:00 PM" in talk.reply or "15:00" in talk.reply
    assert (held(talk), talk.last.options, talk.state.mode) == (["5 15:00"], (), "bot")
    assert not any(words in talk.reply for words in ("don't know", "нет ответа"))


@by_outcome(
    {
        "5 17:00": """
            can I move it to 5pm? | move my booking to 5 | actually make it 5pm
            can I come at 5 instead? | push it to 17:00 | 5pm instead please
            reschedule to 5pm | change it from 3 to 5 | two hours later please, move it
            перенесите на 17:00 | можно перенести на 5 вечера? | давайте лучше в 17
            передвиньте на 17 часов""",
        "5 15:30": "push it back half an hour | перенесите на полчаса позже",
        "5 14:00": "bring it forward an hour | перенесите на час раньше",
        "8 15:00": """
            move it to Friday | can we do Friday instead?
            I can't make it tomorrow, move it to friday | switch me to Friday same time
            перенесите на пятницу | завтра не смогу, давайте в пятницу""",
        "8 11:00": """
            reschedule for friday at 11 | cancel that and rebook for Friday 11am
            Friday at 11am | можно перезаписаться на пятницу в 11? | поменяйте на пятницу 11:00""",
    }
)
def test_it_is_moved_and_keeps_its_id(text, outcome):
    talk = at("booked", text)
    assert (held(talk), len(talk.entries)) == ([outcome], 1)
    assert talk["booking.time"] == outcome[-5:]


@each_of("""
    can I move it? | I need to reschedule | could we change the time
    is it possible to move my appointment? | I'd like a different day | can I come another day?
    can I come later? | anything earlier? | is friday at 4 free? | see you on Friday
    what times do you have on Friday? | можно перенести? | хочу перенести запись
    надо поменять время | а можно в другой день? | можно попозже? | в пятницу в 16 свободно?""")
def test_a_move_that_names_no_time_or_only_asks_leaves_it_and_asks(text):
    talk = at("booked", text)
    assert (held(talk), talk["booking.time"]) == (["5 15:00"], "15:00")
    assert (talk.state.booking.topic, talk.last.funnel.response.type) == ("move", "ask")


@each_of("""
    cancel | can you cancel it? | please cancel my appointment | I want to cancel | call it off
    I don't need it anymore | cancel tomorrow's booking | I can't make it, please cancel
    i might have to cancel | cancle my appointment | please take me off the schedule
    delete my booking | отмените запись | отмена | хочу отменить | можно отменить запись?
    не приду, отменяйте | снимите запись | уже не нужно | удалите мою запись""")
def test_cancelling_is_read_back_and_needs_a_yes(text):
    talk = at("booked", text)
    assert held(talk) == ["5 15:00"]
    assert "3:00 PM" in talk.reply or "15:00" in talk.reply
    assert held(talk.then("yes")) == []


@each_of("""
    thanks, I'll charge it before I come
    what happens if I need to cancel | is there a fee to cancel? | how do I cancel?
    can I cancel later? | don't cancel it | what's your cancellation policy?
    what if I'm late? | hi | thanks, see you tomorrow | ok | do you take cards?
    my wife finishes work at 5 | are you open on Sunday? | will it be ready by 6pm?
    а если я отменю? | отмена платная? | не отменяйте | как отменить запись, если что? | привет
    спасибо, до завтра | вы в воскресенье работаете?""")
def test_other_talk_changes_nothing_even_with_a_yes_after_it(text):
    talk = at("booked", text, "yes")
    assert (held(talk), talk.state.stage, talk.state.mode) == (["5 15:00"], "booked", "bot")


@each_of("""
    hi, running 10 min late | I'll be a bit late | stuck in traffic
    running late, be there at 3:15 | gonna be 15 mins late sorry | sorry, I'm held up at work
    my bus is late | running a little behind | 5 min late | I'm going to be late
    опаздываю на 10 минут | задержусь немного | стою в пробке | опоздаю, буду в 15:20
    буду чуть позже | немного задерживаюсь | извините, припозднюсь | буду минут на 10 позже""")
def test_running_late_is_noted_for_the_staff(text):
    talk = at("booked", text)
    (appointment,) = talk.entries.values()
    assert (held(talk), appointment.notes) == (["5 15:00"], (f"Running late: {text}",))


@each_of("""
    I can't make it | sorry, can't come tomorrow | I won't be able to make it
    something came up | I can't do tomorrow | tomorrow doesn't work anymore
    I'm not going to make it | unable to attend | don't think I can make it | I won't be there
    не смогу прийти | завтра не получится | не приду | у меня планы поменялись | я не смогу
    не успеваю | завтра не смогу | к сожалению не получится приехать""")
def test_one_who_cannot_come_chooses_between_moving_and_cancelling(text):
    talk = at("booked", text)
    assert [choice.request for choice in talk.state.choices] == ["move", "cancel"]
    assert held(talk) == ["5 15:00"]
    assert held(talk.then("2")) == []


@each_of("""
    and one for my daughter | can you book my son too? | my wife needs one as well
    also for my husband please | I'd like an appointment for my mum | same for my daughter
    can you fit my son in too | my daughter needs a filling | и дочку запишите
    ещё сына, пожалуйста | можно записать жену? | и для мамы тоже | мужу тоже нужна чистка""")
def test_one_for_another_person_is_a_second_appointment_in_their_name(text):
    talk = at("patient", text)
    if talk.state.asked == "treatment.kind":
        talk.then("filling")
    talk.then("Emma", "yes", "friday at 10")
    assert held(talk) == ["5 15:00", "8 10:00"]
    assert [each.name == "Emma" for each in talk.entries.values()] == [False, True]


@each_of("""
    friday at 10 with Dr Patel | with patel, friday 10am
    can I see Doctor Patel on Friday at 10? | friday 10am, Patel please
    is Dr. Patel free friday at 10? | friday at 10, anyone but Dr Lee | в пятницу в 10 к Пателю
    к доктору Пателю в пятницу в 10 | в пятницу в 10, только не к Анне""")
def test_a_member_of_staff_is_asked_for_by_name(text):
    (appointment,) = at("clinic", text).entries.values()
    assert (appointment.resources, appointment.start.hour) == (("patel",), 10)


@by_outcome(
    {
        "booking.time": "3pm | at 3 | yes, 3pm | ok 15:00 | в 15:00 | да, в 3 часа дня",
        "booking.date": """
            tomorrow | tomorrow works | yes please, tomorrow | завтра | давайте завтра
            можно завтра?""",
    }
)
def test_a_day_or_a_time_at_the_offer_is_kept_and_is_a_yes(text, outcome):
    talk = at("offer", text)
    assert talk.state.stage == "booking"
    rest = "tomorrow" if outcome == "booking.time" else "3pm"
    assert held(talk.then(rest)) == ["5 15:00"]
