"""Finds the manner in which a model takes a request, where its profile is wrong or silent.

Each part of a request has a few ways, the best first. A refusal moves one part to its next way,
and the worker remembers that once the request has been taken.
"""

import logging
import threading
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any, get_args

from cachetools import LRUCache

from elo.llm.profiles import Effort, Profile, profile_of
from elo.llm.refusals import Part, Refusal
from elo.llm.request import Manner, Reasoning, Request
from elo.settings import settings

log = logging.getLogger(__name__)

_EFFORTS: tuple[Effort, ...] = get_args(Effort)
# What to do without when a refusal names nothing, the smallest loss first.
_GUESSES: tuple[tuple[Part, ...], ...] = (
    ("temperature",),
    ("reasoning",),
    ("temperature", "reasoning"),
    ("schema",),
    ("temperature", "reasoning", "schema"),
)


class Service:
    """One model at one address, and what this process has learnt of it."""

    def __init__(self, model: str | None, base_url: str, effort: str | None) -> None:
        self.model, profile = model, profile_of(model)
        self.profile, self.url = profile, profile.url(base_url)
        self.ways: dict[Part, Sequence[Any]] = {
            "token_limit": profile.token_limit,
            "temperature": (True, False) if profile.takes_temperature else (False,),
            "reasoning": _ways_to_reason(profile, effort),
            "schema": profile.schemas,
        }
        self.has_taken_a_schema = False
        self.refused: frozenset[Part] = frozenset()
        self._steps = LRUCache[tuple[Part, Hashable], int](maxsize=256)
        self._lock = threading.Lock()

    def step(self, part: Part, case: Hashable) -> int:
        """How many of the part's ways were refused: for every request, or in this case."""
        if part not in self.refused:
            return 0
        with self._lock:
            return max(self._steps.get((part, None), 0), self._steps.get((part, case), 0))

    def learn(self, part: Part, case: Hashable, step: int) -> None:
        with self._lock:
            self._steps[part, case] = max(step, self._steps.get((part, case), 0))
            is_news, self.refused = part not in self.refused, self.refused | {part}
        if is_news:
            model, named = self.model or "The model", part.replace("_", " ")
            log.warning("%s refused a request's %s, and took it in another form", model, named)


def service_of(model: str | None) -> Service:
    given = settings()
    model = model or given.llm_model
    return _service(given.llm_base_url or "", given.llm_provider, model, given.llm_reasoning)


@lru_cache(maxsize=256)
def _service(
    base_url: str, _provider: str | None, model: str | None, effort: str | None
) -> Service:
    return Service(model, base_url, effort)


def _ways_to_reason(profile: Profile, effort: str | None) -> list[Reasoning]:
    """The effort asked for, then each up to `low`, then whatever the model does unasked."""
    if not profile.reasoning or not (effort or profile.thinks_least_by_default):
        return [Reasoning({}, may_think=False)]
    ways = []
    if effort != "default":
        first = max(_EFFORTS.index(effort or "none"), _EFFORTS.index(profile.least_effort))
        for each in _EFFORTS[first : max(first, _EFFORTS.index("low")) + 1]:
            way = Reasoning(profile.reasoning.get(each, {}), may_think=each != "none")
            if way.fields and way not in ways:
                ways.append(way)
    return [*ways, Reasoning({}, may_think=True)]


class Negotiation:
    """One request's way through a service's refusals."""

    def __init__(self, service: Service, request: Request) -> None:
        self._service, self._schema = service, request.schema
        # One job's odd temperature or schema must not change how everyone else is served.
        self._cases: dict[Part, Hashable] = {
            "temperature": request.temperature,
            "schema": request.schema and request.schema.written,
        }
        self._known = {part: service.step(part, self._cases.get(part)) for part in service.ways}
        if not (request.schema and request.schema.suits(service.profile)):
            self._known["schema"] = self._last("schema")
        self._steps = dict(self._known)
        self._guess: tuple[Part, ...] = ()
        self._guesses = iter(_GUESSES)
        self._is_this_schemas_fault = False

    @property
    def manner(self) -> Manner:
        return Manner(*(ways[self._step(part)] for part, ways in self._service.ways.items()))

    def concede(self, refusal: Refusal) -> bool:
        """Whether there is another manner that may meet this refusal."""
        if part := next(filter(self._has_another_way, refusal.parts), None):
            self._steps[part] += 1
        elif refusal.is_vague:
            self._guess = ()
            useful = (each for each in self._guesses if all(map(self._has_another_way, each)))
            self._guess = next(useful, ())
        else:
            return False
        self._is_this_schemas_fault |= refusal.is_about_this_schema
        return bool(part or self._guess)

    def settle(self) -> None:
        """The service has taken the request in the present manner."""
        for part, known in self._known.items():
            if (step := self._step(part)) > known:
                self._service.learn(part, self._case(part), step)
        if self._schema and self._step("schema") == 0:
            self._service.has_taken_a_schema = True

    def _case(self, part: Part) -> Hashable:
        takes_no_schemas = not (self._is_this_schemas_fault or self._service.has_taken_a_schema)
        if part == "schema" and takes_no_schemas and self._schema and self._schema.is_strict:
            return None
        return self._cases.get(part)

    def _step(self, part: Part) -> int:
        return self._last(part) if part in self._guess else self._steps[part]

    def _has_another_way(self, part: Part) -> bool:
        return self._step(part) < self._last(part)

    def _last(self, part: Part) -> int:
        return len(self._service.ways[part]) - 1
