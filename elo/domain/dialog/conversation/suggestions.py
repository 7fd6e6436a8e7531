"""Titles that are offered for an unsure question, and the pick of one of them."""

from itertools import chain

from elo.domain.dialog.answers import Match, Suggestion, suggestions_in
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.dialog.faq import Lookup
from elo.domain.facts.merging import merge
from elo.domain.text.words import split


def offer(turn: Turn) -> None:
    """Before the funnel's question; or, if that has options of its own, numbered on from them."""
    walk, state = turn.walk, turn.state
    offered = suggestions_in(turn.answers)
    if not offered or state.mode != "bot":
        return
    state.suggested = {str(n): each for n, each in enumerate(offered, len(walk.options) + 1)}
    is_asking = not walk.options and walk.has_said(walk.response.prompt)
    question = walk.response.prompt if is_asking else None
    walk.unsay(question)
    menu = "\n".join(f"{number}. {each.title}" for number, each in state.suggested.items())
    walk.say(walk.wording.replies.suggestions, menu=menu)
    walk.quote(question or "")
    walk.options += tuple(each.title for each in offered)


def take_pick(turn: Turn) -> Turn:
    """A picked title says nothing else: "Can I cancel?" cancels nothing, "Parking" is no name."""
    if picked := _picked(turn):
        match = Match(sure=_source_now(turn, picked), by="option")
        bare = {"text": "", "outcomes": (), "matches": {picked.title: match}}
        heard = turn.heard.model_copy(update=bare)
        turn = Turn(turn.tenant, turn.before, heard, turn.run, turn.diary)
    turn.state.suggested = {}
    return turn


def _picked(turn: Turn) -> Suggestion | None:
    """A number picks one, unless it is a good answer to the open question."""
    before, words = turn.before, _words(turn.heard.text)
    if before.mode != "bot" or not before.suggested:
        return None
    if by_number := before.suggested.get(" ".join(words)):
        trial = before.model_copy(deep=True)
        changed = merge(turn.tenant, trial, turn.offers, turn.heard.sent_at).changed
        return None if before.asked in changed else by_number
    return next((each for each in before.suggested.values() if _words(each.title) == words), None)


def _source_now(turn: Turn, picked: Suggestion) -> str | None:
    """Rows move when a table is edited, so the title decides."""
    lookup = Lookup(turn.tenant, turn.before, turn.heard.sent_at)
    sources = chain([picked.source], turn.tenant.knowledge.by_source)
    return next((source for source in sources if lookup.title_of(source) == picked.title), None)


def _words(text: str) -> list[str]:
    return [word.text for word in split(text)]
