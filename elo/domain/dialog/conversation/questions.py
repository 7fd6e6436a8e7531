"""Each of the customer's own questions is answered before the open one is asked again."""

from elo.domain.catalog.requests import ABOUT_A_BOOKING, ANSWERS
from elo.domain.dialog import faq
from elo.domain.dialog.conversation import changes, runs
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.dialog.state import Aside
from elo.domain.facts.merging import merge


def aside_in(turn: Turn) -> Aside:
    is_on_topic = any(
        (
            turn.merged.changed,
            turn.merged.cleared,
            turn.merged.refusals,
            turn.to_confirm,
            turn.calls,
            turn.has_succeeded and turn.requests.keys() & ABOUT_A_BOOKING,
            "free_times" in turn.requests,
            turn.before.pending and not turn.heard.is_question,
            runs.is_spoken_to(turn),
            changes.field_to_correct(turn),
        )
    )
    return Aside(
        text=turn.heard.text,
        is_question=turn.heard.is_question,
        is_on_topic=is_on_topic,
        model_answer=turn.heard.model_answer,
    )


def answer(turn: Turn) -> None:
    walk = turn.walk
    if turn.heard.has_media and not turn.text.strip():
        walk.say(walk.wording.replies.media_only)
        turn.was_aside = turn.was_answered = True
        return
    unknown: list[str] = []
    for aside in (*turn.before.unanswered_asides, aside_in(turn)):
        if aside.is_question or not aside.is_on_topic:
            unknown += _answer(turn, aside)
    replies = walk.wording.replies
    if unknown and turn.was_answered and replies.no_answer_to:
        for question in unknown:
            walk.say(replies.no_answer_to, question=question)
    elif unknown:
        walk.say(replies.no_answer)
    turn.was_aside = turn.was_answered or bool(unknown)


def _answer(turn: Turn, aside: Aside) -> list[str]:
    """Returns the questions that there is no answer to."""
    supposed = turn.state  # "how much for a 14?" is about the 14, whichever is booked
    if turn.to_confirm:
        supposed = turn.state.model_copy(deep=True)
        merge(turn.tenant, supposed, turn.to_confirm, turn.heard.sent_at)
    answers = faq.answers_in(turn.tenant, supposed, aside.text, turn.walk.now, turn.checkpoint)
    known = [text for _, text in answers if text]
    unknown = [question for question, text in answers if not text]
    if aside.model_answer:
        known, unknown = [*known, aside.model_answer], []
    for text in known:
        turn.walk.quote(text)
        turn.was_answered = True
    if not aside.is_question:
        return []
    if aside.is_on_topic or not turn.walk.stage:
        return [each for each in unknown if _is_plainly_apart(turn, each, len(answers))]
    return unknown


def _is_plainly_apart(turn: Turn, question: str, parts: int) -> bool:
    """ "Can you fix an iPhone 13?" is answered by the funnel itself, and so is "can you help?"."""
    used = [offer.source.words for offer in (*turn.facts.values(), *turn.to_confirm.values())]
    used += [doubt.words for doubt in turn.doubts.values()]
    used += [words for code, words in turn.requests.items() if code not in ANSWERS or turn.calls]
    if any(words and (words in question or question in words) for words in used):
        return False
    if changes.field_to_correct(turn):
        return False
    return parts > 1 or (
        turn.walk.stage is not None and faq.is_worded_as_question(turn.tenant, question)
    )
