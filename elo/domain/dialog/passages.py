"""A business's own answers, as one dialog would be given them now."""

from collections.abc import Mapping
from datetime import datetime
from itertools import chain

from elo.domain.catalog.knowledge import Passage
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState, scope_of
from elo.domain.text.templates import in_language, render
from elo.domain.text.words import opens_with, split
from elo.domain.workflows.agent import Question


class Passages:
    """By source: its knowledge and `faq`, the open checkpoint's topics, and elo's own answers."""

    def __init__(
        self, tenant: Tenant, state: DialogState, now: datetime, checkpoint: Question | None = None
    ) -> None:
        self._tenant, self._state, self._now = tenant, state, now
        topics = enumerate(checkpoint.topics if checkpoint else (), 1)
        self.topics = {f"checkpoint:{number}": topic for number, topic in topics}
        own = enumerate(tenant.wordings[tenant.language(state.language)].answers, 1)
        self.about_elo = {f"elo:{number}": entry for number, entry in own}

    def text_of(self, source: str | None, title: str | None = None) -> str | None:
        """Rows move when a table is edited, so a title that was offered outranks its source."""
        if title and source:
            sources = chain([source], self._tenant.knowledge.by_source)
            source = next((each for each in sources if self.title_of(each) == title), None)
        if topic := self.topics.get(source or ""):
            return topic.answer
        found = self._tenant.knowledge.by_source.get(source or "") or self.about_elo.get(
            source or ""
        )
        if found is None:
            return None
        return found.text if isinstance(found, Passage) else self._said(found.answer)

    def title_of(self, source: str) -> str | None:
        found = self._tenant.knowledge.by_source.get(source)
        if found is None:
            return None
        return found.title if isinstance(found, Passage) else self._said(found.title)

    def question_before(self, source: str | None, asked: str) -> str | None:
        """Returns the business's question, where its answer's yes or no might not fit this one."""
        tenant, found = self._tenant, self._tenant.knowledge.by_source.get(source or "")
        if not (isinstance(found, Passage) and found.questions):
            return None
        known = {word.text for each in (found.title, *found.questions) for word in split(each)}
        says_more = {word.text for word in split(asked)} - known - tenant.marks.small_words
        verdicts = (*tenant.booking_words.yeses, *tenant.marks.bare_noes)
        return found.questions[0] if says_more and opens_with(verdicts, found.text) else None

    def _said(self, text: Mapping[str, str] | None) -> str | None:
        if not text:
            return None
        scope = scope_of(self._tenant, self._state, self._now)
        return render(in_language(text, scope["language"]), scope)
