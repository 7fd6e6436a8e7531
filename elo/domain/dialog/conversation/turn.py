"""A message as it was read, and the turn that is made of it."""

from collections.abc import Sequence
from datetime import datetime

from elo.domain.catalog.tenant import Tenant, is_requests
from elo.domain.dialog.answers import Answer, Match
from elo.domain.dialog.checkpoints import RunState
from elo.domain.dialog.funnel import Walk
from elo.domain.dialog.requests import requests_in
from elo.domain.dialog.state import DialogState, Source
from elo.domain.facts.entities import Outcome, Timing
from elo.domain.facts.merging import Merged, Offer, doubts_in, offers_in, unsure_in
from elo.domain.scheduling.diary import Diary
from elo.domain.text.phrases import CallToAction
from elo.domain.text.words import fold, mentions
from elo.domain.values import Value


class ReadMessage(Value):
    text: str  # as `message_for` gave it
    sent_at: datetime
    seq: int | None = None
    outcomes: Sequence[Outcome] = ()
    phone: str | None = None  # the sender's, if the channel knows it
    has_media: bool = False
    has_unheard_voice: bool = False
    more_is_coming: bool = False  # of a burst, which is answered at its last message
    matches: dict[str, Match] = {}  # in the tenant's knowledge, by the words that were looked up

    @property
    def is_question(self) -> bool:
        return "?" in self.text or self.has("question")

    @property
    def timing(self) -> Timing:
        return next((each.timing for each in self.outcomes if each.timing), Timing())

    def has(self, code: str) -> bool:
        found = (o.found.get("value") for o in self.outcomes if o.code == code)
        return any(each and each.value for each in found)


class Turn:
    """What the steps of a turn share. `before` is the dialog as the message found it."""

    def __init__(
        self,
        tenant: Tenant,
        before: DialogState,
        heard: ReadMessage,
        run: RunState | None,
        diary: Diary | None = None,
    ) -> None:
        self.tenant, self.before, self.heard, self.run = tenant, before, heard, run
        self.diary = diary
        self.walk = Walk(tenant, before, heard.sent_at, diary)
        self.text = "\n".join([*before.unanswered, heard.text])
        self.checkpoint = run.question if run else None
        self.offers = offers_in(tenant, heard.outcomes, heard.seq)
        self.unsure = unsure_in(tenant, heard.outcomes, heard.seq)
        self.doubts = doubts_in(tenant, heard.outcomes)
        self.requests, self.unsure_requests = _requests(tenant, before, heard)
        """Codes, the weightiest first, each with the customer's words."""
        self.confirmed: str | None = None  # the request that this message said yes to
        self.to_confirm: dict[str, Offer] = {}
        self.held_back: dict[str, Offer] = {}  # sure, but for a field that is defended
        self.merged = Merged()
        self.is_about_a_booking = False  # that stands in the diary
        self.was_in_passing = False  # the message named a value that was left alone
        self.is_beside_the_question = False  # and was dealt with, so that is asked again
        self.was_aside = False  # the message was a question of the customer's own
        self.was_answered = False  # and there was an answer to it
        self.answers: list[Answer] = []

    @property
    def state(self) -> DialogState:
        return self.walk.state

    @property
    def facts(self) -> dict[str, Offer]:
        """The offers that would outlast the turn."""
        return {p: offer for p, offer in self.offers.items() if p not in self.tenant.fleeting}

    @property
    def calls(self) -> list[CallToAction]:
        """The funnel's calls to action that the message makes."""
        return [call for code in self.requests if (call := self.call(code))]

    def call(self, code: str) -> CallToAction | None:
        calls = self.tenant.funnel.calls_at(self.state.stage)
        return next((call for call in calls if call.code == code), None)

    @property
    def is_at_end(self) -> bool:
        """An escalation that nothing follows is an end too, once the dialog is given back."""
        stage = self.walk.stage
        return stage is not None and (
            stage.behaviour == "terminal"
            or (stage.behaviour == "escalate" and not self.walk.successor(stage))
        )

    @property
    def has_succeeded(self) -> bool:
        stage = self.walk.stage
        return stage is not None and stage.behaviour == "terminal" and not stage.cancels

    @property
    def has_live_run(self) -> bool:
        return self.run is not None and self.run.status in ("running", "waiting", "blocked")

    @property
    def says_a_bare_no(self) -> bool:
        return fold(self.requests.get("decline", "")) in self.tenant.marks.bare_noes

    @property
    def hesitates(self) -> bool:
        return mentions(self.tenant.marks.hesitations, self.heard.text)

    @property
    def as_option(self) -> Source:
        return Source(seq=self.heard.seq, words=self.heard.text, by="option")


def _requests(
    tenant: Tenant, state: DialogState, heard: ReadMessage
) -> tuple[dict[str, str], dict[str, str]]:
    """The sure and the unsure. Rules alone read them here if no member of the chord did."""
    for outcome in heard.outcomes:
        if is_requests(tenant.context_types[outcome.code]):
            return (
                {code: found.words for code, found in outcome.found.items()},
                {code: unsure.words for code, unsure in outcome.unsure.items()},
            )
    read = requests_in(tenant, state.stage, heard.text)
    return (
        {each.code: each.words for each in read if each.stance == "sure"},
        {each.code: each.words for each in read if each.stance == "unsure"},
    )
