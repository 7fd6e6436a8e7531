"""Any time, date or amount reads back as itself; damaged, it is never sure and different."""

from datetime import UTC, date, datetime

from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.language.evaluations import shipped_tenant
from elo.domain.facts.entities import Found, Message
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Reading

NOW = datetime(2030, 3, 4, 10, tzinfo=UTC)
SEEDED = settings(derandomize=True, max_examples=150, deadline=None, database=None)

EN = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty"""
RU = """ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать
    тринадцать четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать двадцать
    тридцать сорок пятьдесят"""
RU_NTH = """- первого второго третьего четвёртого пятого шестого седьмого восьмого девятого десятого
    одиннадцатого двенадцатого"""
RU_SHORT_OF = {5: "пяти", 10: "десяти", 15: "пятнадцати", 20: "двадцати", 25: "двадцати пяти"}


def spelled(number, language):
    words = language.split()
    if number <= 20:
        return words[number]
    return f"{words[18 + number // 10]} {words[number % 10]}".removesuffix(f" {words[0]}")


def ways_to_tell(hour, minute):
    dial, coming = hour % 12 or 12, hour % 12 + 1
    half, coming_half = ("pm" if each >= 12 else "am" for each in (hour, hour + 1))
    part = "утра" if hour < 12 else "дня" if hour < 17 else "вечера"
    yield from (
        f"{hour:02}:{minute:02}",
        f"{dial}:{minute:02} {half}",
        f"{dial}.{minute:02}{half}",
        f"{dial} {minute:02} {half}",
        f"{hour}h{minute:02}",
        f"{hour:02}{minute:02} hrs",
        f"в {hour}:{minute:02}",
        f"в {hour} часов {minute} минут",
        f"в {dial}:{minute:02} {part}",
    )
    if minute == 0:
        yield from (f"{spelled(dial, EN)} oclock {half}", f"в {spelled(dial, RU)} {part}")
    elif minute <= 30:
        yield f"{minute} past {dial} {half}"
        yield f"{spelled(minute, EN)} minutes past {spelled(dial, EN)} {half}"
        yield f"в {spelled(minute, RU)} минут {RU_NTH.split()[coming]} {part}"
    else:
        yield f"{60 - minute} minutes to {coming} {coming_half}"
        yield f"без {RU_SHORT_OF[60 - minute]} {spelled(coming, RU)} {part}"
        yield f"без {60 - minute} {coming} {part}"
    if minute >= 10:
        yield f"{spelled(dial, EN)} {spelled(minute, EN)} {half}"
    if minute == 30:
        yield f"в пол{RU_NTH.split()[coming]} {part}"


def ways_to_date(day):
    english = ("MMMM d", "d MMMM", "EEEE, MMMM d", "EEE d MMM y", "M/d/y", "y-MM-dd", "MMM d, y")
    russian = ("d MMMM", "EEEE d MMMM", "'на' dd.MM.y", "d MMMM y 'года'", "d-'го' MMMM")
    yield from (format_date(day, pattern, "en") for pattern in english)
    yield from (format_date(day, pattern, "ru") for pattern in russian)


def ways_to_count(amount):
    millions, thousands, rest = amount // 10**6, amount // 1000 % 1000, amount % 1000
    for currency, names in (
        ("dollars", ("million", "thousand", "")),
        ("рублей", ("млн", "тыс", "")),
    ):
        parts = zip((millions, thousands, rest), names, strict=True)
        yield " ".join(f"{size} {name}".strip() for size, name in parts if size) + f" {currency}"
    yield from (f"${amount:,}", f"{amount} usd", f"{amount:,} руб".replace(",", " "))
    if not millions:
        yield from (f"{amount / 1000:g}k dollars",) * (not amount % 10)


def written(values, ways):
    return values.flatmap(lambda value: st.tuples(st.just(value), st.sampled_from([*ways(value)])))


TIMES = written(
    st.tuples(st.integers(8, 22), st.integers(0, 11).map(lambda fives: fives * 5)),
    lambda clock: ways_to_tell(*clock),
).map(lambda pair: ("booking.time", "{:02}:{:02}".format(*pair[0]), pair[1]))
DATES = written(st.dates(NOW.date(), date(2031, 3, 3)), ways_to_date).map(
    lambda pair: ("booking.date", str(pair[0]), pair[1])
)
AMOUNTS = written(
    st.integers(20, 60_000).map(lambda fifties: fifties * 50).filter(lambda n: n // 1000 % 1000),
    ways_to_count,
).map(lambda pair: ("trip.budget", pair[0], pair[1]))
VALUES = st.one_of(TIMES, DATES, AMOUNTS)


def sure_reading(path, text):
    """The value, and the words of everything that was read as sure."""
    tenant = shipped_tenant("travel" if path.startswith("trip") else "repair")
    context_type, field = tenant.fields[path]
    region = "US" if text.isascii() else "RU"
    message = Message(text=text, language="en", sent_at=NOW, region=region, asked=(path,))
    findings = rule_of(context_type).read(Reading(context_type, message))
    sure = {name: each for name, each in findings.items() if isinstance(each, Found)}
    value = sure[field].value if field in sure else None
    quotes = [each.words for each in sure.values()]
    return value["amount"] if isinstance(value, dict) else value, quotes


def is_whole(quotes, text):
    """Whether every word of the text went into a value, so that it is well formed as it is."""
    read = {word for quote in quotes for word in quote.replace(",", " ").split()}
    around = {"в", "на", "утра", "дня", "вечера", "dollars", "рублей"}
    return set(text.replace(",", " ").split()) <= read | around


@SEEDED
@given(VALUES)
def test_a_value_reads_back_as_itself(case):
    path, value, text = case
    assert sure_reading(path, text)[0] == value


@SEEDED
@given(VALUES, st.data())
def test_with_a_word_dropped_it_is_never_sure_and_different(case, data):
    path, value, text = case
    words = text.split()
    del words[data.draw(st.integers(0, len(words) - 1))]
    read, quotes = sure_reading(path, damaged := " ".join(words))
    assert read in (None, value) or is_whole(quotes, damaged), damaged


@SEEDED
@given(VALUES, st.integers(1, 59), st.data())
def test_with_a_stray_number_it_is_never_sure_and_different(case, stray, data):
    path, value, text = case
    words = text.split()
    words.insert(data.draw(st.integers(0, len(words))), str(stray))
    read, quotes = sure_reading(path, damaged := " ".join(words))
    assert read in (None, value) or is_whole(quotes, damaged), damaged
