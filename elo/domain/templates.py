"""Tenants' templates and conditions: Jinja, sandboxed, with customers' words only ever as data."""

from collections.abc import Callable, Mapping
from datetime import date, time
from functools import lru_cache
from typing import Annotated, Any

from babel import dates, numbers
from jinja2 import ChainableUndefined, Template, TemplateSyntaxError, UndefinedError, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import AfterValidator, BeforeValidator, Field

ANY_LANGUAGE = "*"


class _Sandbox(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # A field may be called `items` or `values`; it must not turn into the dict's method.
        if isinstance(obj, Mapping):
            return obj.get(attribute, self.undefined(obj=obj, name=attribute))
        return super().getattr(obj, attribute)


@pass_context
def _money(scope: Context, amount: float, currency: str) -> str:
    whole = amount == int(amount)
    pattern = numbers.Locale.parse(scope["language"]).currency_formats["standard"].pattern  # type: ignore[attr-defined]
    return numbers.format_currency(
        amount,
        currency,
        pattern.replace(".00", "") if whole else pattern,
        locale=scope["language"],
        currency_digits=not whole,
    )


@pass_context
def _day(scope: Context, iso: str) -> str:
    return dates.format_skeleton("MMMMd", date.fromisoformat(iso), locale=scope["language"])


@pass_context
def _clock(scope: Context, iso: str) -> str:
    shown = dates.format_time(time.fromisoformat(iso), "short", locale=scope["language"])
    return shown.replace("\N{NARROW NO-BREAK SPACE}", " ")


def _weekday(iso: str) -> int:
    return date.fromisoformat(iso).isoweekday()


def _days_until(start: str, end: str) -> int:
    return (date.fromisoformat(end) - date.fromisoformat(start)).days


_JINJA = _Sandbox(undefined=ChainableUndefined)
_JINJA.filters.update(
    money=_money, day=_day, clock=_clock, weekday=_weekday, days_until=_days_until
)


@lru_cache(maxsize=4096)
def _template(source: str) -> Template:
    return _JINJA.from_string(source)


@lru_cache(maxsize=4096)
def _expression(source: str) -> Callable[..., Any]:
    return _JINJA.compile_expression(source)


def _compiles(compiler: Callable[[str], object]) -> AfterValidator:
    def check(source: str) -> str:
        try:
            compiler(source)
        except TemplateSyntaxError as error:
            raise ValueError(f"cannot read the template: {error.message}") from None
        return source

    return AfterValidator(check)


def _by_language(text: object) -> object:
    return {ANY_LANGUAGE: text} if isinstance(text, str) else text


Source = Annotated[str, _compiles(_template)]
Condition = Annotated[str, _compiles(_expression)]
Text = Annotated[
    dict[str, Source],
    Field(min_length=1),
    BeforeValidator(_by_language, json_schema_input_type=str | dict[str, str]),
]


def in_language(text: Mapping[str, str], language: str) -> str:
    return text.get(language) or text.get(ANY_LANGUAGE) or next(iter(text.values()))


def render(source: str, scope: Mapping[str, Any]) -> str:
    return _template(source).render(scope).strip()


def holds(condition: str, scope: Mapping[str, Any]) -> bool:
    """A condition that computes with an empty field does not hold."""
    try:
        return bool(_expression(condition)(scope))
    except UndefinedError:
        return False
