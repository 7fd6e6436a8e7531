"""Tenants' templates and conditions: Jinja, sandboxed, with customers' words only ever as data."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from functools import lru_cache
from typing import Annotated, Any

from jinja2 import (
    Template,
    TemplateSyntaxError,
    Undefined,
    UndefinedError,
    meta,
    nodes,
    pass_context,
)
from jinja2.runtime import Context
from pydantic import AfterValidator, BeforeValidator, Field

from elo.domain.text import display
from elo.domain.text.sandbox import MOST_DIGITS, Sandbox, run
from elo.domain.values import Code

ANY_LANGUAGE = "*"

_MOST_CHARACTERS = 50_000
_MOST_KEPT = 32_768  # a load goes over its templates several times, so all of them must fit
_MOST_BRACKETS = 20
_DEPTH_CHANGE = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


def _in_scope_language(show: Callable[..., str]) -> Callable[..., str]:
    @pass_context
    def jinja_filter(scope: Context, value: Any, *options: Any) -> str:
        if isinstance(value, Undefined):
            return str(value)
        return show(value, *options, scope["language"]) if value or value == 0 else ""

    return jinja_filter


def _weekday(iso: str) -> int:
    return date.fromisoformat(iso).isoweekday()


def _days_until(start: str, end: str) -> int:
    return (date.fromisoformat(end) - date.fromisoformat(start)).days


def _is_between(clock: str, opens: str, closes: str) -> bool:
    """Says whether a time is within hours. Closing at or before opening is on the next day."""
    return opens <= clock < closes if opens < closes else not closes <= clock < opens


def _prices_of(price_list: Any, things: Iterable[Any], *keys: Any) -> list[Any]:
    """Returns each thing's entry, or the first of the keys in it. Empty unless all have one."""
    entries = [price_list.get(thing) if price_list and thing else None for thing in things]
    prices = [
        next((entry[key] for key in keys if key and entry.get(key)), None)
        if isinstance(entry, Mapping)
        else entry
        for entry in entries
    ]
    return prices if all(prices) else []


_JINJA = Sandbox(
    money=_in_scope_language(display.money),
    day=_in_scope_language(display.day),
    clock=_in_scope_language(display.clock),
    is_between=_is_between,
    prices_of=_prices_of,
    weekday=_weekday,
    days_until=_days_until,
)


def is_plain(source: str) -> bool:
    """Says whether a text has no Jinja in it, and so is not worth compiling."""
    return "{" not in source


def parsed(source: str) -> nodes.Template:
    if len(source) > _MOST_CHARACTERS:
        raise ValueError(f"the template is over {_MOST_CHARACTERS:,} characters long")
    depth = 0
    for _, kind, text in _JINJA.lex(source):
        depth += _DEPTH_CHANGE.get(text, 0) if kind == "operator" else 0
        if depth > _MOST_BRACKETS:
            raise ValueError(f"the template has over {_MOST_BRACKETS} brackets inside each other")
        if kind in ("integer", "float") and len(text) > MOST_DIGITS:
            raise ValueError(f"the template has a number of over {MOST_DIGITS} digits")
    return _JINJA.parse(source)


def as_template(condition: str) -> str:
    return f"{{{{ {condition} }}}}"


@lru_cache(maxsize=_MOST_KEPT)
def _template(source: str) -> Template:
    return _JINJA.metered(parsed(source))


@lru_cache(maxsize=_MOST_KEPT)
def _expression(condition: str) -> Template:
    """Compiles a condition as a template that prints something if it holds."""
    match parsed(as_template(condition)).body:
        case [nodes.Output(nodes=[test])]:
            then = [nodes.Output([nodes.Const("holds")])]
            return _JINJA.metered(nodes.Template([nodes.If(test, then, [], [])]).set_lineno(1))  # type: ignore[arg-type]
    raise ValueError("write a condition as one expression, with no braces around it")


def _compiles(compiler: Callable[[str], object]) -> AfterValidator:
    def check(source: str) -> str:
        try:
            compiler(source)
        except TemplateSyntaxError as error:
            raise ValueError(f"cannot read the template: {error.message}") from None
        except (RecursionError, SyntaxError):  # the latter is Python's, of the compiled code
            raise ValueError("the template is nested too deeply") from None
        return source

    return AfterValidator(check)


def _by_language(text: object) -> object:
    return {ANY_LANGUAGE: text} if isinstance(text, str) else text


Source = Annotated[str, _compiles(lambda source: is_plain(source) or _template(source))]
Condition = Annotated[str, _compiles(_expression)]
Text = Annotated[
    dict[Code, Source],
    Field(min_length=1),
    BeforeValidator(_by_language, json_schema_input_type=str | dict[str, str]),
]


def in_language(text: Mapping[str, str], language: str) -> str:
    return text.get(language) or text.get(ANY_LANGUAGE) or next(iter(text.values()))


def render(source: str, scope: Mapping[str, Any]) -> str:
    return (source if is_plain(source) else run(_template(source), scope)).strip()


def holds(condition: str, scope: Mapping[str, Any]) -> bool:
    """Evaluates a condition. One that computes with an empty field does not hold."""
    try:
        return bool(run(_expression(condition), scope))
    except UndefinedError:
        return False


@lru_cache(maxsize=_MOST_KEPT)
def paths_in_template(source: str) -> frozenset[str]:
    """Returns the dotted names that a template expects to be given."""
    if is_plain(source):
        return frozenset()
    given = meta.find_undeclared_variables(tree := parsed(source))
    return frozenset(path for path in _paths_under(tree) if path.split(".")[0] in given)


@lru_cache(maxsize=_MOST_KEPT)
def paths_in(condition: str) -> frozenset[str]:
    """Returns the dotted names that a condition reads."""
    return frozenset(_paths_under(parsed(as_template(condition))))


def _paths_under(node: nodes.Node) -> Iterator[str]:
    attributes: list[str] = []
    while isinstance(node, nodes.Getattr):
        attributes.insert(0, node.attr)
        node = node.node
    if isinstance(node, nodes.Name):
        yield ".".join([node.name, *attributes])
    for child in node.iter_child_nodes():
        # In `name.startswith(...)` the method is no part of the path.
        is_method = isinstance(node, nodes.Call) and child is node.node
        yield from _paths_under(
            child.node if is_method and isinstance(child, nodes.Getattr) else child
        )
