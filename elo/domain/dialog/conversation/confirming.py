"""What is unsure or would destroy something is read back, and waits for a yes."""

from collections.abc import Mapping

from elo.domain.catalog.requests import ANSWERS
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.dialog.decision import Response
from elo.domain.dialog.state import Choice, DialogState, Pending, Proposal, shown
from elo.domain.facts.merging import Offer, merge
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.prices.quotes import Quoter


def settle(turn: Turn) -> None:
    """A yes takes what was read back, and is spent on that. Anything else lets it drop."""
    pending, turn.state.pending = turn.before.pending, None
    if not pending:
        return
    is_no = "decline" in turn.requests and pending.request not in turn.requests
    is_yes = "agree" in turn.requests or pending.request in turn.requests
    turn.requests = {code: words for code, words in turn.requests.items() if code not in ANSWERS}
    turn.was_aside = turn.was_answered = is_no and not turn.facts  # so it is no failed answer
    if pending.request and is_yes and not turn.facts:
        turn.confirmed = pending.request
        turn.requests = {pending.request: ""}
    elif pending.request and is_no:
        turn.walk.say(turn.walk.wording.replies.kept)
    elif is_yes:
        spoken_of = turn.offers.keys() | turn.unsure.keys() | turn.doubts.keys()
        turn.offers |= {p: o for p, o in offers_of(pending.values).items() if p not in spoken_of}


def ask_about_values(turn: Turn) -> bool:
    """The funnel stands still meanwhile, since the value may change where it goes."""
    walk, state = turn.walk, turn.state
    earlier = offers_of(turn.before.unanswered_values)
    offers = {p: offer for p, offer in earlier.items() if p not in turn.offers} | turn.to_confirm
    trial = state.model_copy(deep=True)
    paths = merge(turn.tenant, trial, offers, turn.heard.sent_at).changed if offers else []
    if not paths:
        return False
    walk.greet()
    details = turn.tenant.details  # "iPhone 14" says enough without its "Apple"
    named = [p for p in paths if not any(p in details[other].depends_on for other in paths)]
    values = [shown(turn.tenant, trial, path) for path in named]
    _tell_of_a_near_miss(turn, trial, paths)
    question = walk.say(walk.wording.replies.did_you_mean, values=values)
    if not state.asked or state.asked in turn.merged.changed:
        state.asked, state.failed_tries = _next_asked(turn, paths), 0
    state.last_changed = list(paths)  # so that "no, 14" is read as a value for them
    _hold(turn, Pending(values=proposals({path: offers[path] for path in paths})), question)
    walk.response = Response(type="ask", field=named[0], prompt=question)
    return True


def ask_about_request(turn: Turn, code: str, question: str) -> None:
    turn.walk.greet()
    said = turn.walk.say(question)
    _hold(turn, Pending(request=code), said)
    turn.walk.wait(said)


def proposals(offers: Mapping[str, Offer]) -> dict[str, Proposal]:
    return {path: Proposal(**offer._asdict()) for path, offer in offers.items()}


def offers_of(values: Mapping[str, Proposal]) -> dict[str, Offer]:
    return {path: Offer(each.value, each.source, each.name) for path, each in values.items()}


def _tell_of_a_near_miss(turn: Turn, trial: DialogState, paths: list[str]) -> None:
    """To somebody who wants their ears cleaned, "Did you mean Cleaning?" is too little."""
    for path in turn.tenant.service_fields[:1]:
        offer = turn.unsure.get(path)
        if offer and path in paths and offer.source.by == "rule":
            quote = Quoter(turn.tenant, trial.context, turn.tenant.language(trial.language))
            turn.walk.quote(turn.walk.wording.prices.nearest)
            turn.walk.quote(quote(offer.value).lines)


def _next_asked(turn: Turn, paths: list[str]) -> str | None:
    """What a reply that is no yes or no would be about: one of these, or the next open field."""
    empty = (path for path in paths if not is_filled(value_at(turn.state.context, path)))
    field = turn.walk.open_field(turn.walk.stage) if turn.walk.stage else None
    return next(empty, field.path if field else None)


def _hold(turn: Turn, pending: Pending, question: str | None) -> None:
    state, labels = turn.state, turn.walk.wording.options
    state.pending, state.question = pending, question
    state.unanswered_changes = list(turn.walk.changed)
    turn.walk.offer(Choice(label=labels[code], request=code) for code in ANSWERS if code in labels)
