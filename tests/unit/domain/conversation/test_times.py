"""When a customer would come: days, hours and limits, and the free times that fit them."""

import pytest

from tests.support.conversations import OFFER, Conversation, at, by_outcome, each_of, patient
from tests.support.tenants import dentists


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
            tue eve | tomorrow night
            I can't before 5, tomorrow | завтра после 5 | завтра вечером | завтра после работы
            завтра не раньше 17 | завтра после пяти вечера | завтра ближе к вечеру""",
        ("5 14:00", "5 15:30"): """
            tomorrow between 2 and 4 | tomorrow 2-4pm | tomorrow from 2 to 4
            between 14:00 and 16:00 tomorrow | tomorrow after 2 but before 4 | завтра с 2 до 4
            завтра между 14 и 16 | завтра с 14:00 до 16:00""",
        ("5 09:00", "5 11:30"): """
            tomorrow morning | tomorrow in the morning | tomorrow before noon
            tomorrow am | tues morn
            tomorrow before lunch | tomorrow before 12 | завтра утром | завтра до обеда
            завтра в первой половине дня | завтра до 12 | завтра с утра""",
        ("4 10:00", "4 11:00"): """
            as soon as you can | asap | the sooner the better
            next available please | we'd like to come as early as we can
            it's urgent | как можно скорее | на ближайшее время
            чем раньше, тем лучше | мне бы побыстрее | срочно""",
        ("11 09:00", "17 19:00"): """
            next week | sometime next week | any day next week | на следующей неделе
            давайте на следующую неделю""",
        ("9 09:00", "10 19:00"): "at the weekend | this weekend? | на выходных | в выходные",
    }
)
def test_a_wish_gets_free_times_within_it(text, outcome):
    chat = at("asked", text)
    starts = [each.rjust(8) for each in chat.offered]
    assert len(starts) == 3
    assert outcome[0].rjust(8) <= starts[0] < starts[-1] <= outcome[1].rjust(8)
    assert chat.held == []
    assert not any(words in chat.reply for words in ("don't know", "нет ответа", "catch"))


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("thurs 10.30", "7 10:30"),
        ("пт 10.30", "8 10:30"),
        ("в пятницу не могу давайте в субботу часиков в 11", "9 11:00"),
        ("friday i cant lets do saturday at 11", "9 11:00"),
        ("friday at 3 for my son Leo", "8 15:00"),
    ],
)
def test_a_day_and_a_time_are_read_whole(text, start):
    assert at("asked", text).proposed == start


@pytest.mark.parametrize(
    ("wish", "day", "start"),
    [
        ("next week", "friday at 10", "15 10:00"),
        ("на следующей неделе", "во вторник в 16", "12 16:00"),
        ("thursday afternoon", "tuesday at 10", "5 10:00"),
        ("next week", "tomorrow at 10", "5 10:00"),
    ],
)
def test_a_weekday_is_in_the_week_that_was_offered(wish, day, start):
    assert at("asked", wish, day).proposed == start


def test_a_figure_after_a_day_is_its_hour():
    assert at("offer", "ok tomorrow 10").proposed == "5 10:00"


def test_todays_weekday_with_a_time_that_has_passed_is_asked_about():
    chat = at("asked", "monday at 9am")
    assert "March 11" in chat.reply
    assert chat.then("yes").held == ["11 09:00"]


@each_of("whatever's earliest | first available | what's the soonest you have?")
def test_the_earliest_of_the_offered_times_is_proposed(text):
    assert at("asked", text).proposed == "4 10:00"


def test_either_of_two_days_gets_times_on_both():
    assert at("asked", "tuesday or thursday at 10").offered_days == {5, 7}


def test_the_end_of_work_is_a_limit_and_not_the_time():
    chat = at("asked", "I finish work at 4 so any time after that")
    assert (len(chat.offered), chat.held) == (3, [])
    assert all(each[-5:] >= "16:00" for each in chat.offered)


@each_of("I'm away tuesday, anything else works | any day but Tuesday | только не во вторник")
def test_a_day_that_is_refused_is_not_offered(text):
    chat = at("asked", text)
    assert chat.offered
    assert 5 not in chat.offered_days


def test_a_limit_in_the_first_message_lasts():
    chat = Conversation(
        "cracked the screen on my iphone 13, any day but Tuesday", *OFFER[1:], "yes"
    )
    assert chat.offered
    assert 5 not in chat.offered_days


def test_a_corrected_number_is_the_day_and_not_the_hour():
    assert at("asked", "18 марта в 15", "не 18, а 19").proposed == "19 15:00"


def test_a_weekly_series_is_said_to_be_beyond_it():
    chat = at("asked", "every Tuesday at 10am for six weeks")
    assert chat.tenant.wordings["en"].replies.no_series in chat.reply
    assert (chat.proposed, chat.held) == ("5 10:00", [])


def test_a_day_that_does_not_suit_is_not_booked_and_is_no_matter_for_a_person():
    chat = Conversation(*OFFER, "yes", "I can't come tomorrow")
    assert (chat.state.mode, chat["booking"]) == ("bot", None)
    assert chat.last.options
    assert not any("March 5" in option for option in chat.last.options)


@pytest.mark.parametrize(
    ("messages", "first"),
    [
        (["tuesday or thursday after 4"], "5 16:00"),
        (["tomorrow morning", "not tomorrow"], "4 10:00"),
        (["friday", "i work until 5"], "8 17:00"),
        (["i can only do fridays"], "8 09:00"),
        (["tomorrow morning", "later"], "5 11:30"),
        (["in 3 years"], "4 10:00"),
    ],
)
def test_a_patient_is_offered_what_they_can_do(messages, first):
    chat = at("dentist asked", *messages)
    assert (chat.offered[0], chat.held) == (first, [])


@each_of("can i just drop it off now | а можно прямо сейчас?")
def test_now_asks_for_the_soonest_times(text):
    assert at("asked", text).offered[0] == "4 10:00"


@each_of("iphone 12 screen. whats your earliest? | айфон 12 экран. когда ближайшее время?")
def test_asking_for_the_soonest_gets_times_at_once(text):
    chat = Conversation(text)
    assert len(chat.offered) == 3 and chat.last.answers == ()


@pytest.mark.parametrize(
    ("point", "text"),
    [
        ("offer", "ok whats open tomorrow afternoon"),
        ("offer", "hmm thats steep. ok what do you have tuesday"),
        ("asked", "я же написал завтра после обеда"),
    ],
)
def test_times_are_offered_on_the_day_that_was_asked_about(point, text):
    chat = at(point, text)
    assert chat.offered_days == {5}
    assert chat.last.answers == ()


def test_a_doubtful_day_is_not_replaced_by_the_offered_one():
    chat = at("offered", "thats tomorrow. thursday 1:30")
    assert chat.held == []
    assert chat.then("yes").held == ["7 13:30"]


@each_of("wednesday same time then | тогда в среду в то же время")
def test_the_same_time_is_the_one_that_was_refused(text):
    chat = patient("cleaning", "yes", "Gina Russo 212 555 0111", "saturday at 3pm", text)
    assert chat.proposed == "6 15:00"


@pytest.mark.parametrize(
    ("text", "day"), [("iphone 13 screen saturday", "2030-03-09"), ("it wont charge today", None)]
)
def test_a_day_in_the_first_message_is_kept_unless_it_is_the_faults(text, day):
    assert Conversation(text)["booking.date"] == day


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("dropped my iphone 14 screen is smashed how much and can u do it today", 4),
        ("iphone 12 wont charge. can someone look at it today", 4),
        ("hiya any chance of a new screen tomorrow for my iphone 12", 5),
        ("need a battery for my iphone 12 tomorrow first thing if poss", 5),
        ("iphone 12 screen sat 10am pls name is Jordan", 9),
        ("айфон 12 не заряжается сможете сегодня посмотреть", 4),
        ("разбит экран, айфон 12. хочу на ремонт завтра после обеда", 5),
    ],
)
def test_a_day_that_is_wanted_is_kept_from_the_first_message(text, day):
    assert Conversation(text)["booking.date"].endswith(f"-03-{day:02}")


@each_of("""
        my iphone 12 screen cracked, i need it for a wedding on saturday
        need a new screen iphone 12 it cracked today | need help my iphone 12 died on monday
        i need a battery for my iphone 12 flying out friday
        iphone 12 screen can you call me tomorrow
        нужен ремонт айфон 12 сегодня разбил экран | нужен экран на айфон 12 улетаю в пятницу
    """)
def test_a_day_that_is_only_told_of_is_not(text):
    assert Conversation(text)["booking.date"] is None


@each_of("""
        iphone 13 screen on saturday pls | iphone 13 screen sat morning if possible
        экран айфон 13 в субботу если можно | запишите на ремонт в субботу на 10 айфон 13
    """)
def test_a_day_that_is_asked_for_politely_is_kept(text):
    assert Conversation(text)["booking.date"].endswith("-03-09")


def test_a_time_in_the_first_message_is_used_when_it_comes_to_booking():
    chat = Conversation("can I come tomorrow at 3?", *OFFER, "yes")
    assert chat.held == ["5 15:00"]


def test_a_wish_in_the_first_message_is_kept():
    chat = Conversation(
        "need a cleaning with dr patel asap", "Bob", "skip", "yes", tenant=dentists()
    )
    assert (chat.offered[0], "Dr Patel" in chat.reply) == ("4 10:00", True)


@by_outcome(
    {
        ("6 10:00", "8 14:00"): """
            wednesday at 10 or friday at 2 | в среду в 10 или в пятницу в 14""",
    }
)
def test_each_side_of_an_or_keeps_its_own_hour(text, outcome):
    assert at("asked", text).offered == [*outcome]


@each_of("friday evening or saturday morning | в пятницу вечером или в субботу утром")
def test_each_side_of_an_or_keeps_its_own_part_of_the_day(text):
    parts = {(each.day, each.hour >= 17) for each in at("asked", text).state.prompt.offered}
    assert parts == {(8, True), (9, False)}


def test_a_visit_does_not_run_into_hours_that_are_refused():
    assert at("asked", "tomorrow, but I work 9:30 to 6").offered[0] == "5 18:00"


@by_outcome({"5 15:30": "is 3.30 free instead | how about 15.30", "5 10:00": "tennish instead?"})
def test_a_time_as_people_type_it_replaces_the_proposed_one(text, outcome):
    assert at("proposed", text).proposed == outcome


@by_outcome({("5 14:00", "5 14:30"): "a bit earlier?", ("5 15:30", "5 16:00"): "a little later?"})
def test_earlier_and_later_than_one_time_are_near_it(text, outcome):
    assert set(outcome) < set(at("proposed", text).offered)


@each_of("anything earlier that day? | а пораньше в тот же день?")
def test_earlier_on_the_same_day_offers_to_move(text):
    chat = at("booked", text)
    assert (chat.offered_days, chat.held) == ({5}, ["5 15:00"])
    assert chat.offered[-1] < "5 15:00"


@each_of("Dana 4155550134 friday at 3 | Дана 4155550134 в пятницу в 15")
def test_a_time_beside_a_name_and_a_number_is_kept(text):
    assert patient("a cleaning", "yes", text).proposed == "8 15:00"


def test_a_time_that_cannot_be_had_is_said_before_the_name_is_given():
    chat = patient("a cleaning tomorrow at 6am")
    assert "We are closed on Tue, March 5 at 6:00 AM." in chat.reply
    assert (chat.state.asked, len(chat.offered)) == ("owner.label", 3)


def test_a_closed_day_is_said_before_the_customer_agrees_to_book():
    chat = patient("a cleaning on sunday")
    assert ("We are closed on March 10." in chat.reply, chat.state.prompt.kind) == (True, "call")
    assert min(chat.then("yes", "Dana", "415 555 0134").offered_days) == 11


def test_a_weekday_named_after_that_closed_day_is_the_coming_one():
    chat = patient("a cleaning on sunday", "Thursday", "Dana", "415 555 0134", "3pm")
    assert chat.proposed == "7 15:00"


def test_a_time_that_is_free_brings_no_others_beside_the_question_of_the_name():
    chat = patient("a cleaning tomorrow at 3pm")
    assert (chat.state.asked, chat.offered) == ("owner.label", [])


def test_no_day_is_asked_for_an_hour_that_is_never_free():
    assert "which day" not in at("asked", "at 11pm").reply.lower()


@each_of("I'm away till the 12th | I can't come until the 12th | busy til the 12th")
def test_a_day_until_which_one_is_away_is_the_first(text):
    assert at("asked", text).offered_days == {12}


def test_an_end_before_the_wished_hours_ends_nothing():
    chat = at("asked", "tomorrow, not too early as my bus pass starts at 9.30")
    assert (chat.offered[0], "Nothing" in chat.reply) == ("5 10:00", False)


@each_of("what's the latest you have? | а самое позднее во сколько?")
def test_the_latest_is_of_the_day_and_not_of_those_offered(text):
    assert at("offered", text).offered[-1] == "5 16:30"


def test_a_reply_with_a_proposal_says_the_price_once():
    assert patient("a cleaning tomorrow at 3pm. Dana, 415 555 0134").reply.count("$") == 1


@by_outcome(
    {
        13: """I fly on the 14th at 6am and need it the day before
            14-го улетаю, надо бы накануне""",
        12: """my sister gets married on the 14th, so a couple of days before
            14-го уезжаю в отпуск, мне бы за пару дней до""",
        14: "у сына 14-го свадьба, запишите меня в этот день",
    }
)
def test_a_day_is_counted_from_an_occasion(text, outcome):
    assert at("asked", text).offered_days == {outcome}


@each_of("tomorrow after 5.30 | tomorrow from 5.30")
def test_a_dotted_bound_is_a_time_and_no_day_in_may(text):
    assert at("asked", text).offered[0] == "5 17:30"


def test_a_limit_outlasts_a_time_within_it_that_is_turned_down_or_taken():
    turned_down = at("dentist asked", "after 3", "thursday at 3:30", "no")
    taken = at("dentist asked", "after 3").with_taken(7, 15).then("thursday at 3")
    for chat in (turned_down, taken):
        assert chat.offered and all(each.split()[1] >= "15:00" for each in chat.offered)


@each_of("tuesdays or thursdays, but not this week | по вт и чт вечером, на этой неделе никак")
def test_a_weekday_in_a_week_that_is_refused_is_the_next_weeks(text):
    assert at("dentist asked", text).offered_days == {12, 14}


@each_of("""a cleaning on Thursday please. My wedding is on 20 March
    I'd like a cleaning on Thursday, I need it for 20 March
    I'd like a cleaning on Thursday. The interview is on Saturday
    нужна чистка в четверг, свадьба у меня 20 марта""")
def test_the_day_of_an_occasion_does_not_replace_the_one_asked_for(text):
    assert patient(text, "yes", "Dana", "+1 415 555 0134").offered_days == {7}


def test_a_day_far_off_that_corrects_the_first_does_replace_it():
    text = "I'd like a cleaning on Thursday. Sorry, I mean 20 March"
    assert patient(text, "yes", "Dana", "415 555 0134").offered_days == {20}


@pytest.mark.parametrize(
    "messages",
    [
        ["We're getting married June 12 and I would like to come in for a cleaning"],
        ["a cleaning on June 12", "no June 12 is the wedding! I want to come in this week"],
    ],
)
def test_an_occasion_months_away_is_not_the_day_of_the_visit(messages):
    chat = patient(*messages, "yes", "Dana", "415 555 0134")
    assert {each.month for each in chat.state.prompt.offered} == {3}
