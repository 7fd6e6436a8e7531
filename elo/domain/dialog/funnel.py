"""The funnel controller: a walk through the stages that ends where the customer is needed."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any
from uuid import uuid4

from elo.domain.catalog.requests import ANSWERS, replaces_words
from elo.domain.catalog.stages import Action, Stage, StageField
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import Wording
from elo.domain.dialog.booking.clerk import Clerk
from elo.domain.dialog.booking.form import form_of
from elo.domain.dialog.decision import Decision, FunnelAction, FunnelView, Masks, Response
from elo.domain.dialog.state import Awaited, Choice, DialogState, scope_of
from elo.domain.facts.paths import is_filled, touches, value_at
from elo.domain.jobs.kinds import TEMPLATED_KEYS
from elo.domain.scheduling.diary import Diary
from elo.domain.text.phrases import CallToAction
from elo.domain.text.templates import holds, in_language, render
from elo.domain.values import Json


class Walk:
    """Works on its own copy of the state, and gathers what to say and do on the way."""

    def __init__(
        self, tenant: Tenant, state: DialogState, now: datetime, diary: Diary | None = None
    ) -> None:
        self.tenant, self.funnel, self.now = tenant, tenant.funnel, now
        self.state = state.model_copy(deep=True)
        self.changed: list[str] = []
        self.run: Json = {}
        self.asked_back: dict[str, str] = {}  # said already, in place of a field's own question
        self.options: tuple[str, ...] = ()
        self.response = Response()
        self._previous_stage = state.stage
        self._said: list[str] = []
        self._actions: list[FunnelAction] = []
        self._began_again = False
        form = form_of(tenant)
        self.clerk = Clerk(self, form, diary) if form and diary else None

    @property
    def stage(self) -> Stage | None:
        return self.funnel.stage(self.state.stage)

    @property
    def wording(self) -> Wording:
        return self.tenant.wordings[self.tenant.language(self.state.language)]

    @property
    def has_spoken(self) -> bool:
        return any(self._said)

    @property
    def last_said(self) -> str | None:
        return next(filter(None, reversed(self._said)), None)

    def enter(self, stage: Stage | None, *, quietly: bool = False) -> None:
        """Run the stage's behaviour, and those of the stages that it advances to."""
        while stage:
            if self.clerk and not self.clerk.admits(stage):
                return None
            self._arrive(stage, quietly)
            if not stage.advances_by_itself:
                return self._rest(stage)
            if field := self.open_field(stage):
                return self.ask(field)
            stage, quietly = self.successor(stage), False
        self.state.close_question()
        return None

    def return_to(self, stage: Stage) -> None:
        """Without a word, and without its behaviour."""
        self._arrive(stage, quietly=True)

    def leave(self, stage: Stage) -> None:
        self.state.close_question()
        self.enter(self.successor(stage))

    def time_out(self, stage: Stage) -> None:
        target = self.funnel.stage(stage.timeout.to if stage.timeout else None)
        if target and target.cancels and self.clerk and self.clerk.current:
            self.clerk.return_to_appointment()  # silence gives up a correction, and not the visit
        else:
            self.enter(target)

    def begin(self) -> None:
        """From the top; or, if the dialog's stage was removed, from the first that needs more."""
        stages = self.funnel.stages
        unsent = (stage for stage in stages if stage.behaviour != "send")
        self.state.trail = []
        self.enter(next(unsent, stages[0]) if self.state.stage else stages[0])

    def greet(self) -> None:
        """Open a new dialog with its greeting, and go no further."""
        if self.state.stage is None and (first := self.funnel.stages[0]).behaviour == "send":
            self._arrive(first, quietly=False)

    def forget(self) -> None:
        """Drop the request, and keep what is known of the customer."""
        old = self.state
        self.state = DialogState(mode=old.mode, language=old.language, reached=old.reached)
        for path, details in self.tenant.details.items():
            if details.keep:
                self.state.put(
                    path, value_at(old.context, path), old.sources.get(path), old.names.get(path)
                )
        self._began_again = True

    def catch_up(self) -> None:
        """Take up the changes that were made while the bot was silent."""
        self.changed += self.state.unanswered_changes
        self.state.unanswered, self.state.unanswered_changes = [], []
        self.state.unanswered_asides, self.state.unanswered_requests = [], []
        self.state.unanswered_values = {}

    def rewind(self) -> bool:
        """Go back to the first stage that the changes have undone, if there is one."""
        for stage in filter(None, map(self.funnel.stage, self.state.trail)):
            is_reopened = stage.code != self.state.stage and any(
                field.required and field.path in self.changed and self._is_open(field)
                for field in stage.fields
            )
            if is_reopened or any(touches(path, stage.depends_on) for path in self.changed):
                self.enter(stage, quietly=is_reopened)
                return True
        return False

    def follow(self, call: CallToAction) -> None:
        if call.effect == "escalate":
            self.hand_over(call.code)
        elif call.effect == "cancel":
            self.cancel()
        elif call.effect == "restart":
            self.forget()
            self.begin()
        else:
            self.enter(self.funnel.stage(call.to))

    def cancel(self) -> None:
        if self.funnel.cancellation:
            self.enter(self.funnel.cancellation)
        else:
            self.forget()
            self.response = Response(type="end", prompt=self.say(self.wording.replies.cancelled))

    def hand_over(self, reason: str, prompt: str | None = None) -> None:
        self.state.mode, self.state.failed_tries, self.state.repeats = "operator", 0, 0
        self.state.pending = None
        self.offer(())
        self.act("notify_operator", reason=reason)
        prompt = prompt or self.say(self.wording.replies.handoff)
        self.response = Response(type="escalate", prompt=prompt)

    def ask(self, field: StageField) -> None:
        if self.state.asked != field.path or self.state.pending:
            self.state.close_question()
        self.state.asked = field.path
        question = self.asked_back.get(field.path) or (self.clerk and self.clerk.ask(field))
        if self.response.type != "escalate":  # as it is when no time is free at all
            self.state.question = question or self.say(field.ask)
            self.response = Response(type="ask", field=self.state.asked, prompt=self.state.question)

    def offer(self, choices: Iterable[Choice]) -> None:
        self.state.choices = list(choices)
        self.options = tuple(choice.label for choice in self.state.choices)

    def wait(self, prompt: str | None) -> None:
        self.response = Response(type="wait", prompt=prompt)

    def end(self, prompt: str | None) -> None:
        self.response = Response(type="end", prompt=prompt)

    def open_field(self, stage: Stage) -> StageField | None:
        """The next field to ask for. None means that the stage is complete."""
        return next((field for field in stage.fields if self._is_open(field)), None)

    def transition(self, stage: Stage) -> Stage | None:
        scope = self.scope()
        targets = (each.to for each in stage.transitions if holds(each.when, scope))
        return self.funnel.stage(next(targets, None))

    def successor(self, stage: Stage) -> Stage | None:
        return self.transition(stage) or self.funnel.after(stage)

    def say(self, text: Mapping[str, str] | str | None, **names: Any) -> str | None:
        scope = self.scope() | names
        source = in_language(text, scope["language"]) if isinstance(text, Mapping) else text
        return self.quote(render(source, scope)) if source else None

    def quote(self, words: str) -> str:
        """Say words as they are. Whatever may hold a customer's text must never be a template."""
        self._said.append(words)
        return words

    def has_said(self, words: str | None) -> bool:
        return words in self._said

    def unsay(self, words: str | None) -> None:
        self._said = [said for said in self._said if said != words]

    def act(self, action: str, **config: Any) -> None:
        self._actions.append(FunnelAction(type=action, config=config))

    def start_actions(self, stage: Stage) -> None:
        for action in stage.actions:
            self._start(action)

    def scope(self) -> Json:
        return scope_of(self.tenant, self.state, self.now) | {
            "changed": self.changed,
            "run": self.run,
        }

    def decision(self) -> Decision:
        stage = self.stage or self.funnel.stages[0]
        if self.clerk:
            self.clerk.note_corrections(self.changed)
        return Decision(
            state=self.state,
            reply="\n".join(dict.fromkeys(filter(None, self._said))) or None,
            options=self.options or self._yes_and_no(),
            began_again=self._began_again,
            changes=tuple(self.clerk.changes) if self.clerk else (),
            funnel=FunnelView(
                previous_stage=self._previous_stage,
                current_stage=stage.code,
                changed=self.state.stage != self._previous_stage,
                behavior_type=stage.behavior_type,
                masks=masks_of(stage.fields, self.state.context),
                response=self.response,
                actions=tuple(self._actions),
            ),
        )

    def _yes_and_no(self) -> tuple[str, ...]:
        """Buttons, and no numbered choices: at "Shall I book you in?", a "2" is not a no."""
        stage, state, labels = self.stage, self.state, self.wording.options
        calls = stage.calls_to_action if stage and not (stage.workflow or stage.fetch) else ()
        is_open = self.response.type == "wait" and self.has_said(state.question)
        is_plain = {call.code for call in calls if not replaces_words(call)} >= set(ANSWERS)
        is_asked = (is_open and is_plain) or state.booking.companion == "offered"
        if not is_asked or state.mode != "bot" or not labels.keys() >= set(ANSWERS):
            return ()
        return tuple(labels[code] for code in ANSWERS)

    def _arrive(self, stage: Stage, quietly: bool) -> None:
        trail, self.state.awaited = self.state.trail, None
        before = trail[: trail.index(stage.code)] if stage.code in trail else trail
        self.state.stage, self.state.trail = stage.code, [*before, stage.code]
        if stage.code not in self.state.reached:
            self.state.reached.append(stage.code)
        if quietly:
            return
        if stage.advances_by_itself and self.say(stage.say) and stage is self.funnel.stages[0]:
            self._said.insert(0, self._said.pop())  # a greeting comes before any other answer
        self.start_actions(stage)

    def _start(self, action: Action, key: str | None = None) -> None:
        templated = {name: action.config[name] for name in TEMPLATED_KEYS if name in action.config}
        config = action.config | _filled_in(templated, self.scope())
        self._actions.append(FunnelAction(type=action.type, config=config, key=key))

    def _rest(self, stage: Stage) -> None:
        self.state.close_question()
        prompt = self.say(stage.say)
        if stage.behaviour == "terminal":
            self.end(prompt)
            if self.clerk:
                self.clerk.add_to(stage)
        elif stage.behaviour == "escalate":
            self.hand_over(stage.code, prompt)
        elif stage.fetch and stage.timeout:
            for path in stage.fetch.into:  # or an earlier answer would pass for this one
                self.state.put(path, None)
            self.state.awaited = Awaited(key=uuid4().hex, until=self.now + stage.timeout.after)
            query = _filled_in(stage.fetch.query, self.scope())
            self._start(stage.fetch.action(query), self.state.awaited.key)
            self.wait(prompt)
        elif stage.workflow:
            self.act("start_workflow", workflow=stage.workflow)
            self.wait(prompt)
        else:
            self.state.question = prompt
            self.wait(prompt)

    def _is_open(self, field: StageField) -> bool:
        is_switched_on = field.path in self.tenant.fields
        is_wanted = bool(field.ask) and is_switched_on and field.path not in self.state.skipped
        return is_wanted and not is_filled(value_at(self.state.context, field.path))


def masks_of(fields: Iterable[StageField], context: Json) -> Masks:
    filled = [(field.required, is_filled(value_at(context, field.path))) for field in fields]
    return Masks(
        current="".join(str(int(is_set)) for _, is_set in filled),
        filled_count=sum(required and is_set for required, is_set in filled),
        required_count=sum(required for required, _ in filled),
    )


def _filled_in(template: Any, scope: Json) -> Any:
    if isinstance(template, dict):
        return {key: _filled_in(value, scope) for key, value in template.items()}
    if isinstance(template, list):
        return [_filled_in(item, scope) for item in template]
    return render(template, scope) if isinstance(template, str) else template
