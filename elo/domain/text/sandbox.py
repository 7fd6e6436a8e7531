"""Jinja for tenants. Its own sandbox guards Python; this one also bounds time and memory.

Each rendering has a budget, which is charged for every loop's turn, call and value that it makes.
What could blow up in one step, such as a power or a padding, is charged before that step.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from contextvars import ContextVar
from functools import wraps
from typing import Any

from jinja2 import ChainableUndefined, Template, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

BUDGET = 1_000_000  # characters and items
MOST_DIGITS = 100

_STEP = 20  # what a call or a loop's turn costs
_GROWERS = {"batch", "center", "expandtabs", "indent", "join", "ljust", "replace", "rjust", "slice"}
_GROWERS |= {"to_bytes", "tojson", "translate", "urlize", "wordwrap", "zfill"}
_FORMATTERS = {"format", "format_map"}
_WIDE_FORMAT = re.compile(r"%(\([^)]*\))?[-+ #\d.]*(\d{4}|\*)|\{[^{}]*:[^{}]*(\d{4}|\{)")

_left: ContextVar[int] = ContextVar("budget", default=BUDGET)


class TooMuchWork(ValueError):
    pass


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("**", "*", "%", "+"))

    def __init__(self, **filters: Callable[..., Any]) -> None:
        super().__init__(undefined=ChainableUndefined, optimized=False)
        del self.globals["lipsum"]
        self.filters = {name: _metered(name, f) for name, f in (self.filters | filters).items()}
        self.filters.update(_made=_made, _turns=_turns)

    def metered(self, parsed: nodes.Template) -> Template:
        return self.from_string(_Meter().visit(parsed).set_environment(self))

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A field may be called `items` or `values`; it must not turn into the dict's method.
        if isinstance(obj, Mapping):
            return obj.get(attribute, self.undefined(obj=obj, name=attribute))
        return super().getattr(obj, attribute)

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        subject = getattr(getattr(obj, "__wrapped__", obj), "__self__", None)
        _foresee(str(getattr(obj, "__name__", "")), subject, [*args, *kwargs.values()])
        return _charged(super().call(context, obj, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" and isinstance(right, int) and right > MOST_DIGITS:
            raise TooMuchWork(f"makes a number of over {MOST_DIGITS} digits")
        if operator == "%":
            _foresee("format", left, [right])
        for repeated, times in ((left, right), (right, left)) if operator == "*" else ():
            if isinstance(repeated, Sequence) and isinstance(times, int):
                _charge(_size(repeated) * max(times, 0))
        return _charged(super().call_binop(context, operator, left, right))


def run(template: Template, scope: Mapping[str, Any]) -> str:
    token = _left.set(BUDGET)
    try:
        return template.render(scope)
    finally:
        _left.reset(token)


class _Meter(NodeTransformer):
    """Rewrites a template so that loops, built values and output count against its limits."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("_turns", node.iter)
        elif isinstance(node, nodes.Output):
            node.nodes = [_through("_made", each) for each in node.nodes]
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Dict) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return _through("_made", node)
        return node


def _through(name: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


@pass_context  # or Jinja would call it once, when it compiles
def _made(_: Context, value: Any) -> Any:
    return _charged(value)


@pass_context
def _turns(_: Context, items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        _charge(_STEP)
        yield item


def _metered(name: str, jinja_filter: Callable[..., Any]) -> Callable[..., Any]:
    at = 1 if hasattr(jinja_filter, "jinja_pass_arg") else 0

    @wraps(jinja_filter)
    def metered(*args: Any, **kwargs: Any) -> Any:
        subject = list(args[at]) if isinstance(args[at], Iterator) else args[at]
        _foresee(name, subject, [*args[at + 1 :], *kwargs.values()])
        result = jinja_filter(*args[:at], subject, *args[at + 1 :], **kwargs)
        return result if result is subject else _charged(result)

    return metered


def _foresee(name: str, subject: Any, options: Sequence[Any]) -> None:
    _charge(_STEP)
    if name in _FORMATTERS and isinstance(subject, str | bytes):
        if _WIDE_FORMAT.search(pattern := str(subject)):
            raise TooMuchWork("pads a value to over 999 characters")
        _charge((pattern.count("%") + pattern.count("{")) * _size(options))
    elif name == "round" and any(isinstance(n, int) and abs(n) > MOST_DIGITS for n in options):
        raise TooMuchWork(f"makes a number of over {MOST_DIGITS} digits")
    elif name in _GROWERS:
        sizes = [abs(each) if isinstance(each, int) else _size(each) for each in options]
        _charge(max(len(subject) if isinstance(subject, Sized) else 1, 1) * max(sizes, default=1))


def _charged(value: Any) -> Any:
    if isinstance(value, int) and abs(value) >= 10**MOST_DIGITS:
        raise TooMuchWork(f"makes a number of over {MOST_DIGITS} digits")
    _charge(_size(value))
    return value


def _charge(cost: int) -> None:
    if cost > _left.get():
        raise TooMuchWork(f"makes over {BUDGET:,} characters, items or steps")
    _left.set(_left.get() - cost)


def _size(value: Any) -> int:
    """Measures a value as it would be printed: a part that is held twice counts twice."""
    size, waiting = 0, [value]
    while waiting and size <= BUDGET:
        part = waiting.pop()
        size += max(len(part), 1) if isinstance(part, str | bytes | range) else 1
        if isinstance(part, dict):
            waiting += [*part, *part.values()]
        elif isinstance(part, list | tuple):
            waiting += part
    return size
