"""What holds for any commands in any order, against any diary. No text is read here."""

from dataclasses import dataclass
from datetime import date, time, timedelta
from itertools import chain, starmap
from uuid import UUID

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from elo.domain.catalog.quotes import Quoter
from elo.domain.dialog import commands as c
from elo.domain.dialog.events import EVENT, HandedBack, Said
from elo.domain.dialog.prompts import options_of
from elo.domain.dialog.state import DialogState
from elo.domain.dialog.timers import next_timer
from elo.domain.facts.when import Day, Hours, When
from elo.domain.scheduling.appointments import Book, Cancel, Flag, Move, Slot
from elo.domain.text.templates import in_language
from tests.support.conversations import Conversation
from tests.support.tenants import MONDAY, example_clinic, shipped


@dataclass(frozen=True)
class Business:
    tenant: object
    service: str
    services: tuple[str, ...]
    facts: dict[str, list]
    """Each field's first value is one that it takes."""


CONTACT = {"owner.label": ["Dana", "Leo", ""], "owner.phone": ["+14155550134", "+14155550199", 7]}
BUSINESSES = {
    "clinic": Business(
        example_clinic, "service.type", ("cleaning", "check-up", "braces", "filling"), CONTACT
    ),
    "repair": Business(
        lambda: shipped("repair"),
        "problem.type",
        ("screen", "battery", "water"),
        {"device.brand": ["Apple", "Google"], "device.model": ["iPhone 13", "iPhone 14"]} | CONTACT,
    ),
}


def some(strategy, most=2):
    return st.lists(strategy, max_size=most).map(tuple)


def often(usual, *rare):
    return st.sampled_from([usual] * 4 + list(rare))


DATES = st.sampled_from([1, 2, 3, 4, 0, 5, 6, 8, -3, 400]).map(
    lambda days: date(2030, 3, 4) + timedelta(days)
)
TIMES = st.sampled_from(list(starmap(time, [(15,), (10,), (11, 30), (13,), (17, 45), (3,)])))
DAYS = st.builds(Day, on=DATES, said=often("date", "weekday", "number"))
HOURS = st.builds(Hours, start=TIMES, end=TIMES | st.just(time.max))
MOMENTS = st.builds(When, days=st.tuples(DAYS), times=st.tuples(TIMES))
LIKELY_MOMENTS = st.builds(
    lambda day, hour: When.at(MONDAY.replace(day=day, hour=hour)),
    st.integers(5, 8),
    st.sampled_from([10, 11, 15]),
)
LIMITS = st.builds(When, days=some(DAYS), times=some(TIMES), hours=some(HOURS, 1))
WHENS = st.one_of(
    MOMENTS,
    LIMITS,
    st.builds(When, refused=some(LIMITS)),
    st.builds(When, first_day=DATES, last_day=st.none() | DATES, done_by=st.none() | TIMES),
    st.builds(When, order=st.sampled_from(["soonest", "latest"]), is_another_day=st.booleans()),
    st.builds(When, direction=st.sampled_from(["earlier", "later"]), days=some(DAYS, 1)),
    st.builds(
        When,
        days_on=st.sampled_from([None, 0, 1, -7]),
        minutes_on=st.sampled_from([None, 0, 30, -600]),
        is_right_after=st.booleans(),
    ),
)
STAFF = some(st.sampled_from(["dr a", "dr b", "dr c", "nobody"]))
PREFERENCES = st.one_of(
    st.builds(c.Prefer, when=WHENS, asks_for_times=often(False, True)),
    st.builds(c.Prefer, staff=st.none() | STAFF, not_staff=STAFF, wants_other_staff=st.booleans()),
)
VISITS = some(st.builds(UUID, int=st.integers(0, 3)))
"""Stand-ins, each for the entry of the diary that has its number, the customer's own first."""
OWN_VISITS = st.builds(UUID, int=st.integers(0, 1))
READERS = {"is_sure": often(True, False), "by": often("examples", "model")}
ANSWERS = st.one_of(
    st.builds(c.Yes, is_eager=st.booleans(), **READERS),
    st.builds(c.Pick, number=st.sampled_from([1, 2, 3, 0, 9]), **READERS),
)
BARE = (c.No, c.Later, c.Hold, c.OtherOptions, c.Keep, c.PassOver, c.JoinWaitingList)


def commands_of(business):
    services = st.sampled_from([*business.services, "unheard of"])
    values = business.facts | {
        business.service: [*business.services, "unheard of", None],
        "booking.date": ["2030-03-06", "2020-01-01", "soon"],
        "booking.time": ["16:00", "25:00"],
        "no.such_field": [{"a": [1]}],
    }
    paths, service = st.sampled_from(list(values)), st.just(business.service)
    pairs = st.sampled_from([(path, value) for path in values for value in values[path]])
    facts = st.builds(
        lambda pair, is_sure: c.Set(path=pair[0], value=pair[1], is_sure=is_sure),
        pairs,
        often(True, False),
    )
    words = st.sampled_from(["some words", "{{ 7 * 7 }}", ""])
    of_visits = {"visits": VISITS, "names_booking": st.booleans(), **READERS}
    news = st.sampled_from(["late", "coming", "cannot_come"])
    codes = ["cancel", "restart", "agree", "decline", "person", "urgent", "no such call"]
    prices = st.builds(c.PriceQuestion, services=st.dictionaries(services, st.just(1), max_size=2))
    return st.one_of(
        ANSWERS,
        PREFERENCES,
        facts,
        st.sampled_from([kind() for kind in (*BARE, c.RefuseInvitations)]),
        st.builds(c.Move, **of_visits),
        st.builds(c.Cancel, is_for_all=st.booleans(), **of_visits),
        st.builds(c.Tell, news=news, minutes=st.sampled_from([None, 10, 90]), visits=VISITS),
        st.builds(c.Show, visits=VISITS),
        st.builds(c.Add, path=service, value=services),
        st.builds(c.Drop, path=service, value=services),
        st.builds(c.Reopen, path=paths),
        st.builds(c.Unusable, path=paths, reason=st.sampled_from(["invalid", "no such reason"])),
        st.builds(c.VisitFor, own_name=st.sampled_from([None, "Dana"])),
        st.builds(
            c.AnotherVisit,
            facts=some(facts),
            prefer=st.none() | PREFERENCES,
            **dict.fromkeys(("is_for_another", "is_alike", "is_agreed"), st.booleans()),
        ),
        st.builds(
            c.Ask,
            words=st.just("a question?"),
            source=st.sampled_from([None, "no such passage"]),
            prices=st.none() | prices,
            stock=st.sampled_from([None, "hours", "how_to_change"]),
        ),
        st.builds(c.Call, code=st.sampled_from(codes)),
        st.builds(c.AnswerCheckpoint, option=st.just("proceed")),
        st.builds(c.Unsupported, what=st.sampled_from(["series", "media", "voice"])),
        st.builds(c.SmallTalk, kind=st.sampled_from(["greeting", "thanks", "chat"])),
        st.builds(c.Remark, words=words),
        st.builds(c.Unread, words=words, is_sure=st.booleans()),
    )


def episodes_of(business):
    """Lists of steps, each a method of `Checked` with its argument.

    Chance alone would seldom reach a change, so half are a request, a distraction and an answer.
    """
    commands = commands_of(business)
    messages = st.lists(commands, max_size=3).map(tuple)
    news = ["reminder", "moved", "cancelled", "needs_attention", "freed", "due", "booked"]
    notices = st.tuples(st.just("notice"), st.sampled_from(news))
    anything = st.one_of(
        st.tuples(st.sampled_from(["message", "message_thrice", "part_of_a_burst"]), messages),
        st.tuples(st.just("message"), st.tuples(commands)),
        st.tuples(st.just("silence"), st.none()),
        st.tuples(st.just("others_book"), st.tuples(DATES, TIMES)),
        notices,
    )
    requests = st.one_of(
        st.tuples(st.builds(c.Prefer, when=LIKELY_MOMENTS)),
        st.tuples(st.builds(c.Cancel, visits=st.tuples(OWN_VISITS), is_for_all=st.booleans())),
        st.tuples(st.builds(c.Move, visits=VISITS), PREFERENCES),
        st.sampled_from([request_for(business, code) for code in business.services]),
    )
    answers = st.one_of(
        st.just((c.Yes(),)),
        requests.map(lambda another: (c.Yes(), *another)),
        st.tuples(ANSWERS),
        st.tuples(ANSWERS, commands),
    )
    aimed = st.builds(
        lambda first, between, last: [first, *between, *(("message", each) for each in last)],
        st.tuples(st.just("message"), requests) | notices,
        some(anything, 1),
        st.lists(answers, min_size=1, max_size=2),
    )
    return aimed | st.lists(anything, min_size=1, max_size=3)


def request_for(business, service):
    known = {path: values[0] for path, values in business.facts.items()}
    return tuple(c.Set(path=k, value=v) for k, v in (known | {business.service: service}).items())


def scripts_of(business):
    """Others' bookings, then up to two of the customer's own, then anything."""
    request = request_for(business, business.services[0])

    def script(others, own, episodes):
        opening = [("others_book", each) for each in others]
        for number in range(own):
            when = When.at(MONDAY.replace(day=6 + number, hour=11))
            another = (c.AnotherVisit(),) if number else ()
            opening += [("message", (*another, *request, c.Prefer(when=when)))]
            opening += [("message", (c.Pick(number=1),))]
        return [*opening, *chain(*episodes)]

    others, own = some(st.tuples(DATES, TIMES), 6), st.sampled_from([2, 1, 0])
    return st.builds(script, others, own, st.lists(episodes_of(business), min_size=4, max_size=8))


class Checked(Conversation):
    """Checks each decision against what the customer has been shown and has said."""

    def __init__(self, tenant):
        super().__init__(tenant=tenant)
        self.shown = ""  # the last reply that held the open question
        self.questions = []  # for each reply to a message, the open question if it held that
        self.unanswered = ()  # the commands of a burst so far

    def message(self, commands, more_is_coming=False):
        own_first = sorted(self.entries.values(), key=lambda e: e.dialog_id != self.dialog_id)
        ids = {number: each.id for number, each in enumerate(own_first)}
        commands = tuple(
            each.model_copy(update={"visits": tuple(ids.get(v.int, v) for v in each.visits)})
            if hasattr(each, "visits")
            else each
            for each in commands
        )
        self.play(Said(now=self.now, commands=commands, more_is_coming=more_is_coming))
        if self.state.mode == "operator":
            self.play(Said(now=self.now, commands=commands))
            self.play(HandedBack(now=self.now))

    def message_thrice(self, commands):
        for _ in range(3):
            self.message(commands)

    def part_of_a_burst(self, commands):
        self.message(commands, more_is_coming=True)

    def silence(self, _):
        if wait := next_timer(self.tenant, self.state):
            self.now += wait
            self.after_silence()

    def others_book(self, moment):
        self.with_taken(moment[0].day, moment[1].hour)

    def notice(self, kind):
        diary = self.diary(self.now)
        if not (visit := next(iter(diary.appointments()), None)):
            return
        service, start = diary.schedule.ordered(visit.service), visit.start + timedelta(1)
        if not isinstance(slot := diary.slot_at(service, start, ignoring=visit.id), Slot):
            return
        change = {
            "moved": Move(id=visit.id, slot=slot),
            "cancelled": Cancel(id=visit.id),
            "needs_attention": Flag(id=visit.id, trouble="blocked"),
        }.get(kind)
        visit = diary.apply([change])[0] if change else visit
        self.notified(kind, visit, slot=slot if kind == "freed" else None)

    def play(self, event):
        before, entries = self.state, dict(self.entries)
        stored, standing = before.model_dump_json(), self.diary(self.now).appointments()
        decision = super().play(event)  # which also raises if a time is not free
        assert before.model_dump_json() == stored, "the engine changed the state that it was given"
        assert EVENT.validate_json(EVENT.dump_json(event)) == event
        self.state = DialogState.model_validate_json(decision.state.model_dump_json())
        assert self.state.model_dump() == decision.state.model_dump(), "storing changed the state"

        is_heard = isinstance(event, Said) and before.mode == "bot"
        said = (*self.unanswered, *event.commands) if is_heard else ()
        for change in decision.changes:
            if isinstance(change, Book | Move | Cancel):
                self.check_consent(change, before, said, entries)
        if is_heard:
            self.unanswered = said if event.more_is_coming else ()
        if is_heard and not event.more_is_coming:
            self.check_outcome(said, standing)
        elif isinstance(event, Said):
            assert decision.reply is None, "it spoke out of turn"
        question = self.state.prompt.text if self.state.prompt else None
        is_asked = bool(question and question in (decision.reply or ""))
        if is_asked or not self.state.prompt:
            self.shown = decision.reply if is_asked else ""
        if decision.reply or not self.state.prompt:  # silence may have ended the request
            self.questions.append(question if is_asked and is_heard else None)
            is_third = self.questions[-3:] == [question] * 3
            assert not (question and is_third), "a question came three times running"
        return decision

    def check_outcome(self, said, standing):
        assert self.reply, "a message got no reply"
        if self.state.mode == "operator":
            return
        replies = self.tenant.wordings["en"].replies
        for each in said:
            match each:
                case c.Call(code="person" | "urgent"):
                    pytest.fail("no person was called")
                case c.Ask():
                    recorded = [answer.question for answer in self.last.answers]
                    assert each.words in recorded, "a question was neither answered nor recorded"
                case c.Unsupported(what="series"):
                    assert replies.no_series in self.reply, "a series was passed over in silence"
                case c.Tell(news="late") if standing:
                    is_told = replies.late in self.reply or any(v.needs_attention for v in standing)
                    assert is_told, "lateness was passed over in silence"
                case c.Show() if standing:
                    is_told = any(_in_words(visit.start) in self.reply for visit in standing)
                    assert is_told, "the customer was not told when it is"

    def check_consent(self, change, before, said, entries):
        """Goes by the words that were sent, and not by the terms that the engine keeps."""
        options = options_of(before.prompts)
        sure = [each for each in said if each.is_sure and each.by != "model"]
        picks = [each.number for each in sure if isinstance(each, c.Pick)]
        chosen = [each for number, each in enumerate(options, 1) if number in picks]
        is_taken_back = any(isinstance(each, c.No | c.Later | c.Hold) for each in said[-1:])
        if any(isinstance(each, c.Yes) for each in sure) and not is_taken_back:
            chosen += [each for each in options if each.answer == "yes"]
        assert any(each.answer != "no" for each in chosen), "the diary changed with no yes or pick"
        assert self.shown, "the diary changed on a question that was never sent"
        if not isinstance(change, Book):
            assert entries[change.id].dialog_id == self.dialog_id, "it was another's visit"
        if isinstance(change, Cancel):
            is_offered = "cancel" in self.shown.lower() and entries[change.id].status == "booked"
            assert is_offered, "no cancellation was shown"
            assert _in_words(entries[change.id].start) in self.shown, "another visit was cancelled"
            return
        slot, moment = change.slot, _in_words(change.slot.start)
        showing = [self.shown if each.answer == "yes" else each.label for each in chosen]
        assert any(moment in each for each in showing), "that time was not chosen"
        is_as_before = isinstance(change, Move) and entries[change.id].service == slot.service
        names = self.tenant.details[next(iter(self.tenant.service_fields))].names
        for code in () if is_as_before else self.tenant.settings.schedule.parts_of(slot.service):
            name = in_language(names[code], "en")
            assert name.lower() in self.shown.lower(), "that service was not shown"
        if slot.price and not (is_as_before and entries[change.id].price == slot.price):
            price = Quoter(self.tenant, {}, "en").in_words(slot.price)
            assert price in self.shown, "that price was not shown"
        if change.staff:
            assert change.staff in self.shown.lower(), "that member of staff was not shown"
        if isinstance(change, Book):
            assert (change.name or "") in self.shown, "that name was not shown"


def _in_words(start):
    return f"{start:%B} {start.day} at {start.hour % 12 or 12}:{start:%M %p}"


def played(business, script):
    chat = Checked(business.tenant())
    for step, argument in script:
        getattr(chat, step)(argument)
    return chat


SCRIPTS = {name: scripts_of(business) for name, business in BUSINESSES.items()}


@pytest.mark.parametrize("name", BUSINESSES)
@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    phases=[Phase.generate],  # shrinking takes minutes, and a failure prints its conversation
    suppress_health_check=[HealthCheck.too_slow],
)
@given(data=st.data())
def test_any_commands_get_a_reply_and_change_the_diary_only_by_consent(name, data):
    played(BUSINESSES[name], data.draw(SCRIPTS[name]))


@pytest.mark.parametrize("name", BUSINESSES)
def test_the_checks_see_a_booking_a_move_and_a_cancellation(name):
    business, yes = BUSINESSES[name], (c.Yes(),)
    first, second = (c.Prefer(when=When.at(MONDAY.replace(day=day))) for day in (6, 7))
    request = (*request_for(business, business.services[0]), first)
    chat = Checked(business.tenant())
    for commands, held in ((request, ["6 10:00"]), ((second,), ["7 10:00"]), ((c.Cancel(),), [])):
        chat.message(commands)
        chat.message(yes)
        assert chat.held == held
