"""A question tried outside any dialog, with the reasons for its answer."""

from datetime import datetime
from functools import partial

from elo import knowledge
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.answers import Answer, suggestions_in
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.questions import answer_to
from elo.domain.dialog.state import DialogState
from elo.domain.understanding import Scene, message_for
from elo.domain.understanding.questions import Questions
from elo.domain.values import Value

_MOST_CANDIDATES = 5


class Suggested(Value):
    title: str
    answer: str


class Candidate(Value):
    source: str
    title: str | None
    score: float
    nearest: str  # of its questions, title and sentences
    shared_words: list[str]


class Reason(Value):
    question: str
    outcome: str
    by: str | None
    lead: float
    lead_needed: float
    candidates: list[Candidate]


class Trial:
    """The text is taken as a question whatever its wording, and no model is asked."""

    def __init__(self, tenant: Tenant, text: str, now: datetime) -> None:
        message = message_for(tenant, DialogState(), text, now)
        state = DialogState(language=message.language)
        questions = Questions(Scene(tenant, state, now), partial(knowledge.match, tenant))
        self._tenant, self._passages = tenant, questions.passages
        draft = Draft(tenant, state, now, None)
        self.answers = [answer_to(draft, each) for each in questions.in_text(message.text)]

    @property
    def answer(self) -> str | None:
        return "\n".join(dict.fromkeys(each.text for each in self.answers if each.text)) or None

    @property
    def source(self) -> str | None:
        return ", ".join(dict.fromkeys(each.source for each in self.answers if each.source)) or None

    @property
    def suggestions(self) -> list[Suggested]:
        return [
            Suggested(title=each.title, answer=self._passages.text_of(each.source) or "")
            for each in suggestions_in(self.answers)
        ]

    def reason_for(self, answer: Answer) -> Reason:
        tenant = self._tenant
        index, hits = knowledge.index_of(tenant), knowledge.hits_for(tenant, answer.question)
        candidates = [
            Candidate(
                source=hit.source,
                title=self._passages.title_of(hit.source),
                score=round(hit.score, 2),
                nearest=hit.sample,
                shared_words=index.spelling.shared_words(answer.question, hit.sample),
            )
            for hit in hits[:_MOST_CANDIDATES]
            if hit.score
        ]
        return Reason(
            question=answer.question,
            outcome=answer.outcome,
            by=answer.by,
            lead=round(knowledge.lead_of(tenant, hits), 2),
            lead_needed=index.calibration.sure,
            candidates=candidates,
        )
