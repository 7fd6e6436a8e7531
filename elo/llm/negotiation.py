"""Sends a request again in another form when a service refuses one of its parameters by name.

The profile lists each parameter's forms, the best first. The worker remembers the form that the
service accepted.
"""

import logging
import threading
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any, get_args

from cachetools import LRUCache

from elo.llm.profiles import Effort, Profile, profile_of
from elo.llm.refusals import Part, Refusal
from elo.llm.request import Reasoning, Request, RequestForm
from elo.settings import settings

log = logging.getLogger(__name__)

_EFFORTS: tuple[Effort, ...] = get_args(Effort)


class Service:
    """One model at one address, and what this process has learnt of it."""

    def __init__(self, model: str | None, base_url: str, effort: str | None) -> None:
        self.model, profile = model, profile_of(model)
        self.profile, self.url = profile, profile.url(base_url)
        self.forms: dict[Part, Sequence[Any]] = {
            "token_limit": profile.token_limit,
            "temperature": (True, False) if profile.takes_temperature else (False,),
            "reasoning": _reasoning_forms(profile, effort),
            "schema": profile.schemas,
        }
        self.has_taken_a_schema = False
        self.refused: frozenset[Part] = frozenset()
        self._steps = LRUCache[tuple[Part, Hashable], int](maxsize=256)
        self._lock = threading.Lock()

    def step(self, part: Part, case: Hashable) -> int:
        """Counts the part's forms that were refused, for every request or in this case."""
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


def _reasoning_forms(profile: Profile, effort: str | None) -> list[Reasoning]:
    """Lists the effort asked for, then each up to `low`, then whatever the model does unasked."""
    if not profile.reasoning or not (effort or profile.thinks_least_by_default):
        return [Reasoning({}, may_think=False)]
    forms = []
    if effort != "default":
        first = max(_EFFORTS.index(effort or "none"), _EFFORTS.index(profile.least_effort))
        for each in _EFFORTS[first : max(first, _EFFORTS.index("low")) + 1]:
            form = Reasoning(profile.reasoning.get(each, {}), may_think=each != "none")
            if form.fields and form not in forms:
                forms.append(form)
    return [*forms, Reasoning({}, may_think=True)]


class Negotiation:
    """Tracks the form that one request has reached."""

    def __init__(self, service: Service, request: Request) -> None:
        self._service, self._schema = service, request.schema
        # One job's odd temperature or schema must not change how everyone else is served.
        self._cases: dict[Part, Hashable] = {
            "temperature": request.temperature,
            "schema": request.schema and request.schema.written,
        }
        self._known = {part: service.step(part, self._cases.get(part)) for part in service.forms}
        if not (request.schema and request.schema.suits(service.profile)):
            self._known["schema"] = self._last("schema")
        self._steps = dict(self._known)
        self._is_this_schemas_fault = False

    @property
    def form(self) -> RequestForm:
        return RequestForm(
            *(forms[self._steps[part]] for part, forms in self._service.forms.items())
        )

    def try_next_form(self, refusal: Refusal) -> bool:
        """Moves the refused part to its next form. Returns False if it has none."""
        if part := next(filter(self._has_another_form, refusal.parts), None):
            self._steps[part] += 1
            self._is_this_schemas_fault |= refusal.is_about_this_schema
        return part is not None

    def remember(self) -> None:
        """Remembers the present form, which the service has accepted."""
        for part, known in self._known.items():
            if (step := self._steps[part]) > known:
                self._service.learn(part, self._case(part), step)
        if self._schema and self._steps["schema"] == 0:
            self._service.has_taken_a_schema = True

    def _case(self, part: Part) -> Hashable:
        takes_no_schemas = not (self._is_this_schemas_fault or self._service.has_taken_a_schema)
        if part == "schema" and takes_no_schemas and self._schema and self._schema.is_strict:
            return None
        return self._cases.get(part)

    def _has_another_form(self, part: Part) -> bool:
        return self._steps[part] < self._last(part)

    def _last(self, part: Part) -> int:
        return len(self._service.forms[part]) - 1
