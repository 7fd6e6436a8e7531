"""Which of a message's values join the context. A filled field is defended."""

from collections.abc import Iterable
from typing import Literal

from elo.domain.catalog.booking import Books
from elo.domain.catalog.requests import ANSWERS
from elo.domain.dialog.booking.form import form_of
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.dialog.state import Source, label_of
from elo.domain.facts.merging import Offer, merge, normalized
from elo.domain.facts.paths import is_filled, touches, value_at
from elo.domain.text.words import Word, find, mentions, split

Verdict = Literal["take", "confirm", "leave"]


def take(turn: Turn) -> None:
    """Merges what is sure, and leaves what needs a yes in `turn.to_confirm`."""
    _drop_what_is_only_an_answer(turn)
    drop_what_does_not_suit(turn)
    verdicts = {path: _verdict(turn, path) for path in turn.facts if overwrites(turn, path)}
    for path, verdict in verdicts.items():
        for held in _read_with(turn, path) if verdict != "take" else ():
            offer = turn.held_back[held] = turn.offers.pop(held)
            if verdict == "confirm":
                turn.to_confirm[held] = offer
    turn.was_in_passing |= "leave" in verdicts.values()
    state = turn.state
    turn.merged = merge(turn.tenant, state, turn.offers, turn.heard.sent_at, turn.doubts)
    _drop_further_things(turn)
    turn.walk.asked_back = {
        path: question
        for path, question in turn.merged.refusals.items()
        if path in turn.doubts and turn.doubts[path].options
    }
    if turn.merged.changed:
        state.last_changed = list(turn.merged.changed)
    turn.to_confirm |= {
        path: offer
        for path, offer in turn.unsure.items()
        if _is_worth_asking(turn, path) and not _is_somebody_elses(turn, path, offer)
    }


def take_senders_phone(turn: Turn) -> None:
    """As a default, which any number that the customer types replaces."""
    if not turn.heard.phone:
        return
    path = form.phone if (form := form_of(turn.tenant)) else Books().phone
    if path not in turn.offers and not is_filled(value_at(turn.state.context, path)):
        offer = Offer(turn.heard.phone, Source(by="default"))
        merge(turn.tenant, turn.state, {path: offer}, turn.heard.sent_at)


def overwrites(turn: Turn, path: str) -> bool:
    old = value_at(turn.state.context, path)
    new = normalized(turn.tenant, path, turn.offers[path].value)
    adds = isinstance(old, list) and isinstance(new, list) and all(each in new for each in old)
    return is_filled(old) and is_filled(new) and new != old and not adds


def _verdict(turn: Turn, path: str) -> Verdict:
    """A field changes when it was asked, is corrected, or is nearly all that the message says."""
    before, marks, offer = turn.before, turn.tenant.marks, turn.offers[path]
    source = turn.state.sources.get(path)
    awaited = {before.asked, *(before.pending.values if before.pending else ())}
    if awaited & set(_read_with(turn, path)) or (source and source.by == "default"):
        return "take"
    if is_nearly_all(turn) and not _is_somebody_elses(turn, path, offer):
        return "take"
    is_corrected = mentions(marks.corrections, turn.heard.text) or _takes_back(turn, path)
    if _is_somebody_elses(turn, path, offer):
        return "confirm" if is_corrected else "leave"
    if _declines_in_so_many_words(turn):
        return "leave"
    kind = turn.tenant.fields[path][0]
    answers_its_sibling = before.asked in turn.offers and before.asked in map(
        kind.path_of, kind.properties
    )
    is_invited = turn.has_live_run or before.is_changing or "move" in turn.requests
    if is_corrected or answers_its_sibling or is_invited:
        return "take"
    if _names_the_field(turn, path) or _leads_the_message(turn, offer):
        return "take"
    return "confirm" if _matters(turn, path) else "take"


def _read_with(turn: Turn, path: str) -> list[str]:
    """A brand and a model that come from the same words stand or fall together."""
    if path not in turn.offers:
        return []
    kind, words = turn.tenant.fields[path][0], turn.offers[path].source.words
    return [
        other
        for other, offer in turn.offers.items()
        if turn.tenant.fields[other][0] is kind
        and (offer.source.words == words or turn.tenant.details[other].besides)
    ]


def _takes_back(turn: Turn, path: str) -> bool:
    """Whether the message opens with a no, or denies the old value: "not 13 but 14"."""
    words, old = split(turn.heard.text), _old_words(turn, [path])
    if any(word.text in turn.tenant.marks.bare_noes for word in words[:1]):
        return True
    return (
        any(
            word.text in turn.tenant.negations and old & {w.text for w in words[at + 1 : at + 4]}
            for at, word in enumerate(words)
        )
        or "*" in turn.heard.text
    )


def is_nearly_all(turn: Turn) -> bool:
    """Whether at most one word is left, once values and small words are taken away."""
    said = [offer.source.words or "" for offer in turn.facts.values()]
    known = {word.text for words in said for word in split(words)}
    known |= turn.tenant.marks.fillers | turn.tenant.negations | _old_words(turn, turn.facts)
    most = 0 if turn.heard.is_question else 1  # "is it cheaper for a Pixel?" only asks
    return sum(word.text not in known for word in split(turn.heard.text)) <= most


def _leads_the_message(turn: Turn, offer: Offer) -> bool:
    """As in "it's a 14, I can never tell them apart"."""
    words, own = split(turn.heard.text), {word.text for word in split(offer.source.words or "")}
    first = {word.text for word in words if word.clause == words[0].clause}
    return bool(first & own) and first <= own | turn.tenant.marks.fillers


def _names_the_field(turn: Turn, path: str) -> bool:
    """As in "the budget can go up to 7500"."""
    label = split(label_of(turn.tenant, turn.state, path))
    return bool(label) and mentions([label[-1].text], turn.heard.text)


def _old_words(turn: Turn, paths: Iterable[str]) -> set[str]:
    sources = [turn.before.sources[path] for path in paths if path in turn.before.sources]
    return {word.text for source in sources for word in split(source.words or "")}


def _is_somebody_elses(turn: Turn, path: str, offer: Offer) -> bool:
    """As in "my wife has a Samsung". Only a field that is filled is defended so."""
    if not is_filled(value_at(turn.state.context, path)):
        return False
    words = split(turn.heard.text)
    own = {word.text for word in split(offer.source.words or "")}
    clauses = {word.clause for word in words if word.text in own}
    around: list[Word] = [w for w in words if w.clause in clauses and w.text not in own]
    return any(find(turn.tenant.marks.bystanders, around))


def _declines_in_so_many_words(turn: Turn) -> bool:
    """ "No thanks, I'll buy a Samsung instead" corrects nothing."""
    return bool("decline" in turn.requests and turn.call("decline") and not turn.says_a_bare_no)


def _matters(turn: Turn, path: str) -> bool:
    funnel = turn.tenant.funnel
    return bool(funnel.field(path)) or any(touches(path, s.depends_on) for s in funnel.stages)


def _is_worth_asking(turn: Turn, path: str) -> bool:
    """An empty field of a later stage gets its own question in good time."""
    if path in turn.tenant.fleeting or path in turn.offers or not _matters(turn, path):
        return False
    funnel = turn.tenant.funnel
    stage = turn.walk.stage or next((each for each in funnel.stages if each.fields), None)
    is_later = bool(stage and stage.fields and funnel.field(path)) and all(
        field.path != path for field in (stage.fields if stage else ())
    )
    return not is_later or is_filled(value_at(turn.state.context, path))


def _drop_what_is_only_an_answer(turn: Turn) -> None:
    """A yes in a language that the rules do not know would pass for a name."""
    answers = {turn.requests.get(code) for code in ANSWERS} | {turn.requests.get("person")}
    for path, offer in turn.facts.items():
        is_as_typed = str(offer.value).casefold() == (offer.source.words or "").casefold()
        kind, field = turn.tenant.fields[path]
        is_free_text = isinstance(offer.value, str) and "enum" not in kind.properties[field]
        if offer.source.words in answers and is_as_typed and is_free_text:
            del turn.offers[path]


def drop_what_does_not_suit(turn: Turn) -> None:
    """The day of "I can't come today" is no day to book, unlike one that follows "move it"."""
    words = split(turn.heard.text)
    if not (places := list(find([turn.requests.get("cannot_come", "")], words))):
        return
    clauses, form = {words[place.start].clause for place in places}, form_of(turn.tenant)
    moves = (each.start for each in find(form.words.moving if form else (), words))
    end = min((at for at in moves if at >= places[-1].stop), default=None)
    denied = [word for word in words[:end] if word.clause in clauses]
    for path, offer in turn.facts.items():
        if any(find([offer.source.words or ""], denied)):
            del turn.offers[path]
            turn.was_in_passing = True


def _drop_further_things(turn: Turn) -> None:
    """ "Just the screen" takes back the battery that was asked for with it."""
    for path, offer in turn.facts.items():
        is_emptied = turn.tenant.details[path].besides and offer.value == []
        if is_emptied and value_at(turn.state.context, path):
            turn.state.put(path, None)
            turn.merged.cleared.append(path)
