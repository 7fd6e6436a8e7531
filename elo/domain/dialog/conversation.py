"""One turn of a conversation: the state and what was heard in; a decision out."""

from collections.abc import Sequence
from datetime import datetime

from elo.domain.catalog.stages import Stage, StageField
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import language_of
from elo.domain.dialog import checkpoints
from elo.domain.dialog.checkpoints import RunState
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.funnel import Walk
from elo.domain.dialog.state import DialogState, Source
from elo.domain.facts.entities import Outcome
from elo.domain.facts.merging import Merged, Offer, doubts_in, merge, normalized, offers_in
from elo.domain.facts.paths import is_filled, is_under, value_at
from elo.domain.text.phrases import CallToAction, best_answer, is_raised, meant
from elo.domain.text.words import mentions
from elo.domain.values import Value
from elo.domain.workflows.agent import Option


class ReadMessage(Value):
    text: str
    sent_at: datetime
    seq: int | None = None
    outcomes: Sequence[Outcome] = ()
    has_media: bool = False
    more_is_coming: bool = False  # of a burst, which is answered at its last message
    model_answer: str | None = None  # to a question that the FAQ's phrases missed

    @property
    def is_question(self) -> bool:
        return "?" in self.text or self.has("question")

    def has(self, code: str) -> bool:
        found = (o.found.get("value") for o in self.outcomes if o.code == code)
        return any(each and each.value for each in found)


def respond(
    tenant: Tenant, state: DialogState, heard: ReadMessage, run: RunState | None = None
) -> Decision:
    return _Turn(Walk(tenant, state, heard.sent_at), heard, run).play()


class _Turn:
    def __init__(self, walk: Walk, heard: ReadMessage, run: RunState | None) -> None:
        self.walk, self.tenant, self.heard, self.run = walk, walk.tenant, heard, run
        self.text = "\n".join([*walk.state.unanswered, heard.text])
        self.offers = offers_in(self.tenant, heard.outcomes, heard.seq)
        self.doubts = doubts_in(self.tenant, heard.outcomes)
        self.checkpoint = run.question if run else None
        self.call = self._call_to_action()
        self.merged = Merged()
        self.was_aside = False  # the message was a question of the customer's own

    def play(self) -> Decision:
        state = self.walk.state
        state.language = language_of(self.heard.text, self.tenant.wordings, state.language)
        state.is_reminded = False
        for path in self.tenant.fleeting:
            state.put(path, None)
        if state.mode == "operator" or self.heard.more_is_coming:
            self._only_listen()
        else:
            self._answer()
        return self.walk.decision()

    def _only_listen(self) -> None:
        """The funnel catches up with these changes when the bot next speaks."""
        if self.walk.state.mode == "bot" and self._is_new_request():
            self.walk.forget()
        state = self.walk.state
        self._merge()
        state.unanswered_changes += self.merged.changed + self.merged.cleared
        if state.mode == "bot":
            state.unanswered.append(self.heard.text)

    def _answer(self) -> None:
        walk = self.walk
        call, option = self.call, self._picked_option()
        if (call and call.effect == "restart") or (not call and self._is_new_request()):
            walk.forget()
            call = option = None
        walk.catch_up()
        if not option:  # or "2" would also become a number of something
            self._merge()
            checkpoints.acknowledge(walk, self.merged, also_new=self.checkpoint is not None)

        if option:
            checkpoints.choose(walk, option, self._source())
        elif call and self._hands_over(call):
            walk.state.unanswered_changes = list(walk.changed)
            walk.follow(call)
        elif call and call.effect and not self.merged.replaced:
            walk.follow(call)
        elif not (stage := walk.stage):
            self._answer_aside()
            walk.begin()
        else:
            self._answer_aside()
            if not walk.rewind():
                self._stay(stage, call if call and call.to else None)

    def _merge(self) -> None:
        state = self.walk.state
        self.merged = merge(self.tenant, state, self.offers, self.heard.sent_at, self.doubts)
        self.walk.asked_back = {
            path: question
            for path, question in self.merged.refusals.items()
            if path in self.doubts and self.doubts[path].options
        }
        if self.merged.changed:
            state.last_changed = list(self.merged.changed)

    def _stay(self, stage: Stage, call: CallToAction | None) -> None:
        walk = self.walk
        if call:
            walk.follow(call)
        elif self._is_at_end():
            self._linger()
        elif doubted := self._doubted_field():
            walk.ask(doubted)
        elif stage.workflow:
            self._attend_run(stage)
        elif stage.behaviour == "send":  # only a caller that names the stage can be at one
            walk.enter(stage)
        elif stage.advances_by_itself:
            self._collect(stage)
        elif stage.behaviour == "wait":
            self._wait(stage)
        else:
            walk.leave(stage)

    def _collect(self, stage: Stage) -> None:
        walk = self.walk
        asked = next((field for field in stage.fields if field.path == walk.state.asked), None)
        if asked and not is_filled(value_at(walk.state.context, asked.path)):
            self._count_miss(asked)
        if walk.state.mode == "operator":
            return
        if field := walk.open_field(stage):
            walk.ask(field)
        else:
            walk.leave(stage)

    def _count_miss(self, field: StageField) -> None:
        """The open question is still open. Optional ones are not pressed."""
        walk, state = self.walk, self.walk.state
        is_refused = field.path in self.merged.refusals
        if not is_refused and (self.was_aside or not self.text.strip()):
            return
        if not is_refused and not field.required:
            state.skipped.append(field.path)
        elif is_refused or not self._said_something_else():
            state.failed_tries += 1
            if field.tries and state.failed_tries >= field.tries:
                self._give_up(field)
            elif not is_refused:
                walk.say(walk.wording.replies.not_understood)

    def _give_up(self, field: StageField) -> None:
        if field.then == "default":
            self.walk.state.put(field.path, field.default, Source(by="default"))
        elif field.then == "skip" or not field.required:
            self.walk.state.skipped.append(field.path)
        else:
            self.walk.hand_over(f"no answer for {field.path}")

    def _wait(self, stage: Stage) -> None:
        walk = self.walk
        # "Not tomorrow" or "is tomorrow free?" brings a fact, and agrees to nothing.
        is_hedged = self.was_aside or mentions(self.tenant.negations, self.text)
        if not is_hedged and (target := walk.transition(stage)):
            walk.enter(target)
        else:
            walk.state.close_question()
            walk.state.question = walk.say(stage.say)
            walk.wait(walk.state.question)

    def _attend_run(self, stage: Stage) -> None:
        walk, replies = self.walk, self.walk.wording.replies
        if not self.run or self.run.status in ("failed", "cancelled", "done"):
            walk.enter(stage)
        elif self.run.status == "blocked":
            walk.wait(walk.say(replies.what_to_change))
        elif not self.checkpoint:
            walk.wait(walk.say(replies.working))
        elif option := self._described_option():
            checkpoints.choose(walk, option, self._source())
        elif field := walk.funnel.field(walk.state.asked or ""):
            walk.ask(field)
        else:
            walk.wait(walk.say(replies.choose, menu=checkpoints.menu(self.checkpoint)))

    def _linger(self) -> None:
        replies = self.walk.wording.replies
        is_answered = self.was_aside or self.merged.replaced or self.merged.refusals
        closing = replies.farewell if self.heard.has("goodbye") else replies.finished
        self.walk.end(None if is_answered else self.walk.say(closing))

    def _answer_aside(self) -> None:
        """A question out of turn is answered before the open one is asked again."""
        walk, heard = self.walk, self.heard
        if heard.has_media and not self.text.strip():
            walk.say(walk.wording.replies.media_only)
            return
        is_on_topic = any((walk.changed, self.merged.refusals, self.call, self._described_option()))
        if is_on_topic and not heard.is_question:
            return
        self.was_aside = True
        if self.checkpoint and (topic := best_answer(self.checkpoint.topics, self.text)):
            walk.quote(topic.answer)
        elif entry := best_answer(self.tenant.settings.faq, self.text):
            walk.say(entry.answer)
        elif heard.model_answer:
            walk.quote(heard.model_answer)
        elif heard.is_question and not is_on_topic and walk.stage:
            walk.say(walk.wording.replies.no_answer)
        else:
            self.was_aside = False

    def _call_to_action(self) -> CallToAction | None:
        """Asking for a person outranks the stage's own calls, and those outrank the rest."""
        everywhere = self.walk.funnel.calls_to_action
        for call in everywhere:
            if self._hands_over(call) and self._is_raised(call):
                return call
        local = self.walk.stage.calls_to_action if self.walk.stage else ()
        others = [call for call in everywhere if not self._hands_over(call)]
        calls = (meant(each, self.text, self.tenant.negations) for each in (local, others))
        return next(filter(None, calls), None)

    def _is_raised(self, call: CallToAction) -> bool:
        wordings = self.tenant.wordings.values()
        absences = {word for each in wordings for word in each.absences if call.to}
        bridges = {word for each in wordings for word in each.bridges}
        return is_raised(call, self.text, self.tenant.negations | absences, bridges)

    def _hands_over(self, call: CallToAction) -> bool:
        stage = self.walk.funnel.stage(call.to)
        return stage.behaviour == "escalate" if stage else call.effect == "escalate"

    def _picked_option(self) -> Option | None:
        """A number is an option's, unless it is a good answer to a field that was asked for."""
        if not self.checkpoint:
            return None
        trial = self.walk.state.model_copy(deep=True)
        if trial.asked in merge(self.tenant, trial, self.offers, self.heard.sent_at).changed:
            return None
        return checkpoints.picked(self.tenant, self.checkpoint, self.text)

    def _described_option(self) -> Option | None:
        if not self.checkpoint or self.merged.refusals:
            return None
        return checkpoints.described(self.tenant, self.checkpoint, self.text)

    def _doubted_field(self) -> StageField | None:
        """An ambiguous value needs its own question next, or the answer would go elsewhere."""
        paths = (path for path in self.walk.asked_back if path != self.walk.state.asked)
        fields = map(self.walk.funnel.field, paths)
        return next((field for field in fields if field and field.ask), None)

    def _is_new_request(self) -> bool:
        stage = self.walk.stage
        if not stage or not self._is_at_end():
            return False
        lasting = {p: offer for p, offer in self.offers.items() if p not in self.tenant.fleeting}
        if not lasting:
            return self.heard.has("greeting") and not self.heard.is_question
        corrections = [mark for w in self.tenant.wordings.values() for mark in w.corrections]
        return stage.cancels or (
            not mentions(corrections, self.text)
            and any(is_under(p, stage.restart_on) and self._is_new(p, lasting[p]) for p in lasting)
        )

    def _is_at_end(self) -> bool:
        """An escalation that nothing follows is an end too, once the dialog is given back."""
        stage = self.walk.stage
        return stage is not None and (
            stage.behaviour == "terminal"
            or (stage.behaviour == "escalate" and not self.walk.successor(stage))
        )

    def _is_new(self, path: str, offer: Offer) -> bool:
        return bool(
            normalized(self.tenant, path, offer.value) != value_at(self.walk.state.context, path)
        )

    def _said_something_else(self) -> bool:
        has_failed = any(outcome.error for outcome in self.heard.outcomes)  # our fault, not theirs
        return bool(self.offers or self.walk.changed or self.merged.refusals) or has_failed

    def _source(self) -> Source:
        return Source(seq=self.heard.seq, words=self.heard.text, by="option")
