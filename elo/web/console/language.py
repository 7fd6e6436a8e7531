"""The language of the request being answered: its words, its clock and its dates."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import date, datetime, time
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Literal

from babel import Locale, UnknownLocaleError, dates, numbers
from babel.messages import Catalog, mofile, pofile
from fastapi import Request

from elo.domain.scheduling.parsing import DAY, Span
from elo.domain.text.translatable import Translatable

LANGUAGES = {"en": "English", "ru": "Русский"}
COOKIE = "elo_language"
CATALOGS = Path(__file__).with_name("locale")

_ENGLISH = Locale("en")
_locale = ContextVar("locale", default=_ENGLISH)


def choose(request: Request) -> None:
    """Takes the switch's language, or else the browser's. The browser's region sets the clock."""
    offered = []
    for tag in request.headers.get("Accept-Language", "").split(",")[:10]:
        if (tag := tag.partition(";")[0].strip())[:2] in LANGUAGES:
            with suppress(ValueError, UnknownLocaleError):
                offered.append(Locale.parse(tag, sep="-"))
    wanted = [switched] if (switched := request.cookies.get(COOKIE)) in LANGUAGES else [*LANGUAGES]
    _locale.set(next((each for each in offered if each.language in wanted), Locale(wanted[0])))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Switches to a language for a while. The request's own keeps its region."""
    before = _locale.set(locale() if code == language() else Locale(code))
    try:
        yield
    finally:
        _locale.reset(before)


def language() -> str:
    return _locale.get().language


def gettext(message: str) -> str:
    return _translations(language()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations(language()).ngettext(singular, plural, count)


def _(message: str, **values: object) -> str:
    return translated(Translatable(message, **values))


def translated(text: object) -> str:
    """Says a service's words in this language. Words that no catalog has stay as they are."""
    if isinstance(text, Translatable) and text.values:
        return gettext(text.template) % {name: _value(it) for name, it in text.values.items()}
    return gettext(str(text)) if text else ""


def clock(moment: datetime | time) -> str:
    return dates.format_time(moment.replace(tzinfo=None), "short", locale=_locale.get())


def day(when: date, skeleton: str = "MMMEd") -> str:
    """The skeleton names the parts in CLDR's letters; the language orders and joins them."""
    midnight = datetime.combine(when, time.min)
    return dates.format_skeleton(skeleton, midnight, locale=_locale.get())


def day_and_time(moment: datetime) -> str:
    return f"{day(moment)}, {clock(moment)}"


def spans_in_words(spans: Sequence[Span]) -> str:
    """On the operator's clock, and such that it is read back as the same hours."""
    ends = ([clock(time(*divmod(minutes % DAY, 60))) for minutes in span] for span in spans)
    return ", ".join(map("-".join, ends))


def weekdays(width: Literal["abbreviated", "wide"] = "abbreviated") -> list[str]:
    """Monday first."""
    names = dates.get_day_names(width, "stand-alone", _locale.get())
    return [names[each] for each in range(7)]


def number(value: float) -> str:
    return numbers.format_decimal(value, locale=_locale.get())


def locale() -> Locale:
    return _locale.get()


def catalog_of(code: str) -> Catalog:
    """Joins a language's files, of which there is one for each part of the console."""
    whole = Catalog(code, fuzzy=False)
    for path in sorted((CATALOGS / code).glob("*.po")):
        for message in pofile.read_po(BytesIO(path.read_bytes()), code, abort_invalid=True):
            if message.id:
                whole[message.id] = message
    return whole


@cache
def _translations(code: str) -> NullTranslations:
    compiled = BytesIO()
    mofile.write_mo(compiled, catalog_of(code))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def _value(value: object) -> object:
    match value:
        case datetime():
            return day_and_time(value)
        case date():
            return day(value)
        case Translatable():
            return translated(value)
    return value
