"""What the model is told of a scene, and the shape of its answer."""

import json
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import islice
from typing import Any

from elo.domain.catalog.wording import language_of
from elo.domain.dialog.passages import Passages
from elo.domain.dialog.prompts import numbered
from elo.domain.dialog.state import label_of, shown
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.understanding import Scene, services
from elo.domain.values import Json

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
VERBS = (
    *("yes", "no", "later", "hold", "pick", "other_options", "set", "add", "drop", "reopen"),
    *("prefer", "times", "refuse", "staff", "not_staff", "other_staff", "any_staff"),
    *("visit_for", "another_visit"),
    *("move", "cancel", "keep", "cannot_come", "late", "coming", "show"),
    *("ask", "call", "series", "waiting_list", "show_waiting_list", "leave_waiting_list"),
    *("unsubscribe", "remark"),
    *("greeting", "thanks", "chat", "unclear"),
)

_INSTRUCTIONS = files(__package__).joinpath("instructions.txt").read_text("utf-8")
_MOST_PASSAGES = 8
_MOST_SPARE_PASSAGES = 64
_MOST_VALUES = 80
_LONGEST_EXCERPT = 400  # characters


def _or_null(kind: str, **more: Any) -> Json:
    return (
        {"anyOf": [{"type": kind, **more}, {"type": "null"}]} if more else {"type": [kind, "null"]}
    )


# Claude takes a schema with at most 16 parts that may be null.
_WHEN = {
    "weekdays": {"type": "array", "items": {"type": "string", "enum": [*WEEKDAYS]}},
    **{key: _or_null("integer") for key in ("day_of_month", "month", "days_from_today")},
    "week": _or_null("string", enum=["this", "next"]),
    **{key: _or_null("string") for key in ("at", "after", "before", "done_by")},
    "order": _or_null("string", enum=["soonest", "latest", "earlier", "later"]),
    **{key: _or_null("integer") for key in ("days_on", "minutes_on")},
    "right_after": {"type": "boolean"},
}
_COMMAND = {
    "do": {"type": "string", "enum": [*VERBS]},
    "field": _or_null("string"),
    "value": _or_null("string"),
    "number": _or_null("integer"),
    "when": _or_null("object", properties=_WHEN),
    "quote": {"type": "string"},  # last, or a small model that starts with it goes on to chat
}


class Briefing:
    schema = {
        "type": "object",
        "properties": {
            "commands": {"type": "array", "items": {"type": "object", "properties": _COMMAND}}
        },
    }

    def __init__(
        self, scene: Scene, passages: Passages, sources: Sequence[str], language: str
    ) -> None:
        """Other passages fill what room is left, since an answer may share no word with it."""
        self.scene, self.tenant, self.passages = scene, scene.tenant, passages
        self.language = language
        self.passed_over = scene.prompt.passed_over if scene.prompt else ()
        self.things = services.path_of(scene)
        others = islice(self.tenant.knowledge.by_source, _MOST_SPARE_PASSAGES)
        every = [*sources, *sorted(others, key=self._is_foreign)]
        self.sources = [*passages.topics, *list(dict.fromkeys(every))[:_MOST_PASSAGES]]
        own = (call.code for call in self.tenant.funnel.calls_at(scene.state.stage))
        stock = ("person", "complaint", "urgent", "restart")
        self.calls = [
            c for c in dict.fromkeys([*stock, *own]) if c not in ("agree", "decline", "cancel")
        ]
        hidden = {*self.tenant.fleeting, *(scene.form.moment if scene.form else ())}
        self.fields = [
            path
            for path, details in self.tenant.details.items()
            if path not in hidden and not details.besides
        ]
        # What changes least comes first, for services that charge less for a known beginning.
        self.text = "\n".join([_INSTRUCTIONS, *self._business(), *self._conversation()])

    def _is_foreign(self, source: str) -> bool:
        text = self.passages.text_of(source) or ""
        return language_of(text, self.tenant.wordings, self.language) != self.language

    def _business(self) -> Iterator[str]:
        yield "Fields:"
        for path in self.fields:
            kind, name = self.tenant.fields[path]
            codes, names = kind.properties[name].get("enum", ()), self.tenant.details[path].names
            values = {code: [*names.get(code, {}).values()] for code in codes[:_MOST_VALUES]}
            listed = f" One of: {_json(values if names else [*values])}" if values else ""
            label = label_of(self.tenant, self.scene.state, path)
            yield f"- {path} ({label}): {kind.description}{listed}"
        if form := self.scene.form:
            staff = {code: [*each.names.values()] for code, each in form.staff.items()}
            yield f"Staff: {_json(staff)}"
        else:
            yield "There is no diary, so days and times are fields to set."
        yield f"Calls: {', '.join(self.calls)}. `urgent` is for injury, distress or danger."

    def _conversation(self) -> Iterator[str]:
        scene, state = self.scene, self.scene.state
        if self.sources:
            passages = (
                (self.passages.title_of(s), self.passages.text_of(s) or "") for s in self.sources
            )
            yield "Passages:\n" + numbered(
                _json([title, text[:_LONGEST_EXCERPT]]) for title, text in passages
            )
        lasting = [path for path in self.tenant.fields if path not in self.tenant.fleeting]
        known = {
            p: shown(self.tenant, state, p)
            for p in lasting
            if is_filled(value_at(state.context, p))
        }
        yield f"Known{', of a request that is over' * scene.is_between_requests}: {_json(known)}"
        if scene.visits:
            yield "Booked:\n" + numbered(
                _json(
                    [
                        f"{each.start:%A %d %B %H:%M}",
                        each.service,
                        each.resources,
                        each.for_whom or each.name,
                    ]
                )
                for each in scene.visits
            )
        yield f"Today: {self.tenant.local(scene.now):%A %d %B %Y}"
        if asked := (scene.prompt and scene.prompt.text) or (
            scene.checkpoint and scene.checkpoint.text
        ):
            yield f"Our last message: {_json(asked[-2 * _LONGEST_EXCERPT :])}"
        if self.passed_over:
            times = (f"{each:%A %d %B %H:%M}" for each in self.passed_over)
            yield "Options, from the message before that:\n" + numbered(times)
        elif scene.options:
            yield "Options:\n" + numbered(_json(each.label) for each in scene.options)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
