"""The right commands for each salon case, so that the engine can be judged with no reader.

They are model-labelled. A case of several messages has a tuple, with an entry for each.
"""

from collections.abc import Sequence
from datetime import time, timedelta
from typing import Any

from benchmarks.conversations.customer import NAME, PHONE, SERVICE, Customer
from benchmarks.conversations.salon import MONDAY
from elo.domain.dialog import commands as c
from elo.domain.facts.when import Day, Hours, When
from elo.domain.values import Json

MON, TUE, WED, THU, FRI, SAT, SUN = (
    Day(on=MONDAY.date() + timedelta(days), said="weekday") for days in range(7)
)
TOMORROW, DAY_AFTER = Day(on=TUE.on), Day(on=WED.on)
ADDRESS, PARKING, PAYMENT, LATENESS, CANCELLING = range(5)  # the policy page's sections
GIFTS, DOGS, ACCESS, DISCOUNTS, PRODUCTS = 6, 8, 9, 10, 11

YES, NO, LATER = c.Yes(is_eager=True), c.No(), c.Later()
MOVE, CANCEL, SHOW = (kind(names_booking=True) for kind in (c.Move, c.Cancel, c.Show))
COMING, CANNOT_COME = (c.Tell(news=news) for news in ("coming", "cannot_come"))
HELLO, THANKS, CHAT = (c.SmallTalk(kind=kind) for kind in ("greeting", "thanks", "chat"))
PERSON, COMPLAINT, URGENT = (c.Call(code=code) for code in ("person", "complaint", "urgent"))
REMARK, FOR_ANOTHER = c.Remark(words="a remark"), c.VisitFor()


def when(
    *days: Day, at: int = 0, minute: int = 0, after: int = 0, before: int = 0, **more: Any
) -> When:
    hours = Hours(start=time(after), end=time(before) if before else time.max)
    return When(
        days=days,
        times=(time(at, minute),) if at else (),
        hours=(hours,) if after or before else (),
        **more,
    )


def on(*days: Day, staff: str = "", not_staff: str = "", **more: Any) -> c.Prefer:
    return c.Prefer(
        when=when(*days, **more),
        staff=(staff,) if staff else None,
        not_staff=(not_staff,) if not_staff else (),
    )


def week(weeks_on: int) -> Json:
    return {
        "first_day": MON.on + timedelta(weeks=weeks_on),
        "last_day": SUN.on + timedelta(weeks=weeks_on),
    }


def pick(number: int) -> c.Pick:
    return c.Pick(number=number, is_sure=False)


def want(service: str) -> c.Set:
    return c.Set(path=SERVICE, value=service)


def add(service: str) -> c.Add:
    return c.Add(path=SERVICE, value=service)


def drop(service: str) -> c.Drop:
    return c.Drop(path=SERVICE, value=service)


def named(name: str) -> c.Set:
    return c.Set(path=NAME, value=name)


def also(service: str = "", prefer: c.Prefer | None = None) -> c.AnotherVisit:
    facts = (want(service),) if service else ()
    return c.AnotherVisit(is_for_another=True, facts=facts, is_alike=not facts, prefer=prefer)


def ask(section: int, language: str) -> c.Ask:
    return c.Ask(source=f"policies.{language}.md:{5 + 4 * section}", words="a question")


def price(service: str) -> c.Ask:
    return c.Ask(prices=c.PriceQuestion(services={service: 1}), words="a question")


GIVEN: dict[str, list[c.Command] | tuple[list[c.Command], ...]] = {
    "limits-en-01": [on(THU, after=17)],
    "limits-en-03": [on(WED, THU, before=12)],
    "limits-en-05": [HELLO, want("haircut"), on(after=17, **week(0))],
    "limits-en-07": [on(after=18)],
    "limits-en-09": [on(refused=(when(MON, TUE),), **week(1))],
    "limits-en-11": [c.OtherOptions(), on(SAT, SUN)],
    "limits-en-13": [YES, on(TOMORROW, refused=(when(before=12),))],
    "limits-ru-02": [on(TOMORROW, before=12)],
    "limits-ru-04": [HELLO, want("pedicure"), on(SAT, before=12)],
    "limits-ru-06": [on(THU, after=12, before=15)],
    "limits-ru-08": [on(after=18)],
    "limits-ru-10": [want("manicure"), on(WED, done_by=time(13))],
    "limits-ru-12": [on(DAY_AFTER, after=16, refused=(when(TOMORROW),))],
    "limits-ru-14": ([on(SAT)], [on(after=15)]),
    "pick-en-01": [pick(2)],
    "pick-en-03": [pick(2), THANKS],
    "pick-en-05": [pick(3)],
    "pick-en-07": [pick(2)],
    "pick-en-09": [pick(2)],
    "pick-en-11": [pick(3)],
    "pick-en-13": [pick(3), CHAT],
    "pick-ru-02": [pick(2)],
    "pick-ru-04": [pick(2)],
    "pick-ru-06": [pick(2)],
    "pick-ru-08": [pick(3)],
    "pick-ru-10": [pick(3)],
    "pick-ru-12": ([pick(3)], [NO, on(Day(on=TUE.on + timedelta(weeks=1)), at=12, minute=30)]),
    "move-en-02": [MOVE, on(SAT, minutes_on=0)],
    "move-en-04": [MOVE, on(WED, before=12)],
    "move-en-06": [MOVE, on(TOMORROW, at=14)],
    "move-en-08": [MOVE, on(FRI, at=10, refused=(when(THU, after=12, before=17),))],
    "move-en-10": ([CANNOT_COME], [on(SAT, before=12)]),
    "move-en-12": [MOVE, on(WED, after=16)],
    "move-ru-01": [MOVE, on(SAT, at=12)],
    "move-ru-03": [MOVE, on(at=17, refused=(when(at=15),))],
    "move-ru-05": [MOVE, on(TOMORROW, at=10)],
    "move-ru-07": [MOVE, on(FRI, before=12)],
    "move-ru-09": [MOVE, on(days_on=7, minutes_on=0)],
    "move-ru-11": [MOVE, on(WED, refused=(when(THU),))],
    "move-ru-13": [MOVE, on(days_on=1), CHAT],
    "remark-en-01": [COMING],
    "remark-en-03": [THANKS],
    "remark-en-05": [REMARK],
    "remark-en-07": [THANKS, CHAT],
    "remark-en-09": [REMARK],
    "remark-en-11": [CHAT],
    "remark-en-13": [CHAT],
    "remark-ru-02": [COMING],
    "remark-ru-04": [REMARK],
    "remark-ru-06": [THANKS],
    "remark-ru-08": [REMARK, COMING],
    "remark-ru-10": [CHAT],
    "remark-ru-12": ([THANKS], [REMARK]),
    "cancel-en-02": [CANCEL],
    "cancel-en-04": [CANCEL, THANKS],
    "cancel-en-06": [c.Keep(), COMING],
    "cancel-en-08": [CANCEL],
    "cancel-en-10": ([CHAT], [CHAT], [CANCEL, LATER]),
    "cancel-en-12": [REMARK, c.Keep()],
    "cancel-en-14": [CHAT],
    "cancel-ru-01": [CANCEL],
    "cancel-ru-03": [CANCEL],
    "cancel-ru-05": [ask(CANCELLING, "ru")],
    "cancel-ru-07": [SHOW],
    "cancel-ru-09": [CANCEL],
    "cancel-ru-11": [COMING],
    "cancel-ru-13": [COMING],
    "decline-en-02": [LATER],
    "decline-en-04": [LATER],
    "decline-en-06": [LATER],
    "decline-en-08": [NO],
    "decline-en-10": [LATER],
    "decline-en-12": [LATER],
    "decline-ru-01": [NO, THANKS],
    "decline-ru-03": [LATER],
    "decline-ru-05": [LATER],
    "decline-ru-07": [LATER],
    "decline-ru-09": [THANKS, LATER],
    "decline-ru-11": [on(SAT, at=12), LATER],
    "decline-ru-13": ([CHAT], [LATER], [CHAT]),
    "services-en-01": [add("blowdry")],
    "services-en-03": [drop("manicure")],
    "services-en-05": [drop("manicure"), add("pedicure")],
    "services-en-07": [HELLO, want("manicure"), add("pedicure"), on(FRI, at=14)],
    "services-en-09": [on(FRI, at=10), add("brows")],
    "services-en-11": [drop("haircut"), add("colour")],
    "services-en-13": [want("haircut"), drop("blowdry"), on(TOMORROW, at=16)],
    "services-ru-02": [YES, add("beard")],
    "services-ru-04": [drop("haircut"), add("colour")],
    "services-ru-06": [add("brows")],
    "services-ru-08": [drop("manicure")],
    "services-ru-10": [drop("manicure"), c.Keep()],
    "services-ru-12": [drop("haircut"), add("facial"), on(minutes_on=0)],
    "services-ru-14": ([drop("haircut")], [add("pedicure")]),
    "others-en-01": [HELLO, FOR_ANOTHER, want("child"), on(SAT, at=10)],
    "others-en-03": [FOR_ANOTHER, want("child")],
    "others-en-05": [also("manicure", on(minutes_on=0))],
    "others-en-07": [also("child", on(is_right_after=True))],
    "others-en-09": [also(prefer=on(FRI, at=18))],
    "others-en-11": [REMARK],
    "others-en-13": ([HELLO, FOR_ANOTHER], [FOR_ANOTHER, want("child")], [on(TOMORROW, at=17)]),
    "others-ru-02": [FOR_ANOTHER, want("child"), on(TOMORROW, at=17)],
    "others-ru-04": [FOR_ANOTHER, want("haircut"), on(FRI, at=18), named("Игорь Лесной")],
    "others-ru-06": [want("manicure"), on(WED, at=14), also()],
    "others-ru-08": [want("haircut"), on(SAT, before=12), also("child")],
    "others-ru-10": [CHAT, want("manicure"), on(FRI, at=12)],
    "others-ru-12": [on(FRI, after=16), also()],
    "staff-en-02": [YES, on(staff="sofia")],
    "staff-en-04": [on(TOMORROW, at=16, not_staff="marina")],
    "staff-en-06": [on(staff="daria")],
    "staff-en-08": [on(not_staff="marina", minutes_on=0)],
    "staff-en-10": [want("highlights"), on(SAT, staff="sofia")],
    "staff-en-12": ([YES], [on(not_staff="marina")]),
    "staff-ru-01": [want("manicure"), on(WED, at=13, staff="daria")],
    "staff-ru-03": [on(FRI, staff="sofia")],
    "staff-ru-05": [want("haircut"), on(TOMORROW, staff="oleg")],
    "staff-ru-07": [YES, on(not_staff="marina")],
    "staff-ru-09": [on(FRI, at=16, staff="daria", not_staff="marina")],
    "staff-ru-11": [on(staff="oleg")],
    "staff-ru-13": [MOVE, on(staff="oleg", not_staff="marina")],
    "question-en-01": [ask(ADDRESS, "en")],
    "question-en-03": [ask(PAYMENT, "en")],
    "question-en-05": [ask(GIFTS, "en")],
    "question-en-07": [ask(DISCOUNTS, "en")],
    "question-en-09": [ask(PARKING, "en")],
    "question-en-11": [CHAT, ask(LATENESS, "en")],
    "question-en-13": [on(SAT, at=10), price("highlights")],
    "question-ru-02": [price("colour")],
    "question-ru-04": [ask(PARKING, "ru")],
    "question-ru-06": [on(WED, at=16), ask(ADDRESS, "ru")],
    "question-ru-08": [price("highlights"), ask(PRODUCTS, "ru")],
    "question-ru-10": [want("pedicure"), on(FRI, at=11), ask(ACCESS, "ru")],
    "question-ru-12": [ask(DISCOUNTS, "ru")],
    "question-ru-14": ([ask(ADDRESS, "ru")], [ask(DOGS, "ru")]),
    "name-en-01": [named("Jenny Marsh")],
    "name-en-03": [named("Will Turner"), THANKS],
    "name-en-05": [HELLO, named("Grace Bell"), want("manicure"), on(FRI, at=13)],
    "name-en-07": [named("Mark Young")],
    "name-en-09": [named("Summer")],
    "name-en-11": [named("Tess Friday")],
    "name-en-13": [named("Bill Nail"), CHAT],
    "name-ru-02": [named("Надежда")],
    "name-ru-04": [named("Ирина Белова"), c.Set(path=PHONE, value="+14155550172")],
    "name-ru-06": [named("Лена")],
    "name-ru-08": [named("Любовь")],
    "name-ru-10": [HELLO, named("Света"), want("brows"), on(TOMORROW, at=13)],
    "name-ru-12": [named("Анна Майская")],
    "person-en-02": [COMPLAINT],
    "person-en-04": [PERSON],
    "person-en-06": [PERSON],
    "person-en-08": [URGENT],
    "person-en-10": [PERSON],
    "person-en-12": [COMPLAINT],
    "person-ru-01": [PERSON],
    "person-ru-03": [PERSON],
    "person-ru-05": [COMPLAINT],
    "person-ru-07": [COMPLAINT],
    "person-ru-09": [URGENT],
    "person-ru-11": ([HELLO], [COMPLAINT], [COMPLAINT]),
    "person-ru-13": [COMPLAINT],
}


def send(customer: Customer, case: Json, texts: list[str]) -> str:
    """Stands in for `texts`, which no reader sees."""
    given = GIVEN[case["id"]]
    messages: Sequence[list[c.Command]] = given if isinstance(given, tuple) else [given]
    pairs = zip(texts, messages, strict=True)
    return "\n".join(customer.mean(text, commands, case["language"]) for text, commands in pairs)
