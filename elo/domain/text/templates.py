"""Tenants' templates and conditions: Jinja, sandboxed, with customers' words only ever as data."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from functools import lru_cache
from typing import Annotated, Any

from jinja2 import (
    ChainableUndefined,
    Template,
    TemplateSyntaxError,
    UndefinedError,
    meta,
    nodes,
    pass_context,
)
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import AfterValidator, BeforeValidator, Field

from elo.domain.text import display
from elo.domain.values import Code

ANY_LANGUAGE = "*"


class _Sandbox(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # A field may be called `items` or `values`; it must not turn into the dict's method.
        if isinstance(obj, Mapping):
            return obj.get(attribute, self.undefined(obj=obj, name=attribute))
        return super().getattr(obj, attribute)


def _in_scope_language(show: Callable[..., str]) -> Callable[..., str]:
    @pass_context
    def jinja_filter(scope: Context, value: Any, *options: Any) -> str:
        return show(value, *options, scope["language"]) if value or value == 0 else ""

    return jinja_filter


def _weekday(iso: str) -> int:
    return date.fromisoformat(iso).isoweekday()


def _days_until(start: str, end: str) -> int:
    return (date.fromisoformat(end) - date.fromisoformat(start)).days


def _prices_of(price_list: Any, things: Iterable[Any], *keys: Any) -> list[Any]:
    """Each thing's price: its entry, or the first key in its entry. Empty unless all have one."""
    entries = [price_list.get(thing) if price_list and thing else None for thing in things]
    prices = [
        next((entry[key] for key in keys if key and entry.get(key)), None)
        if isinstance(entry, Mapping)
        else entry
        for entry in entries
    ]
    return prices if all(prices) else []


_JINJA = _Sandbox(undefined=ChainableUndefined)
_JINJA.filters.update(
    money=_in_scope_language(display.money),
    day=_in_scope_language(display.day),
    clock=_in_scope_language(display.clock),
    prices_of=_prices_of,
    weekday=_weekday,
    days_until=_days_until,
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
    dict[Code, Source],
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


def paths_in_template(source: str) -> set[str]:
    """The dotted names that a template expects to be given."""
    parsed = _JINJA.parse(source)
    given = meta.find_undeclared_variables(parsed)
    return {path for path in _paths_under(parsed) if path.split(".")[0] in given}


@lru_cache(maxsize=4096)
def paths_in(condition: str) -> frozenset[str]:
    """The dotted names that a condition reads."""
    return frozenset(_paths_under(_JINJA.parse(f"{{{{ {condition} }}}}")))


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
