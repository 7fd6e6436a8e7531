"""A service that the price list also has in a special kind: "Child check-up", "Deep cleaning"."""

from collections.abc import Iterator

from elo.domain.dialog.conversation.appointments import companions, picking
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.dialog.state import Source
from elo.domain.facts.merging import Offer
from elo.domain.facts.paths import value_at
from elo.domain.prices.recognition import phrases_of, telling_words
from elo.domain.text.words import find, mentions, split

_OLDEST_CHILD = 12
_STEM = 4  # letters, so that a word is known in any of its forms


def hear(talk: Talk) -> None:
    """The funnel names the new service with its price, so the customer sees what was chosen."""
    turn, path = talk.turn, talk.form.service
    is_settled = turn.is_at_end or talk.memory.appointment
    if not path or is_settled or turn.is_beside_the_question or talk.request:
        return
    chosen = turn.offers[path].value if path in turn.offers else value_at(turn.state.context, path)
    if not chosen or not (said := _kinds_said(talk)):
        return
    meant = {
        code
        for code, marks in _variants_of(talk, str(chosen))
        if any(all(mentions([mark], kind) for mark in marks) for kind in said)
    }
    if len(meant) == 1:
        source = Source(seq=turn.heard.seq, words=turn.heard.text, by="rule")
        turn.offers[path] = Offer(meant.pop(), source)


def _kinds_said(talk: Talk) -> list[str]:
    """A word counts where it is all of its clause: "the deep one", and not "I fetch my kids"."""
    if _is_for_a_child(talk):
        return list(talk.words.children)
    clauses = [] if talk.turn.heard.is_question else picking.clauses(talk)
    idle = talk.turn.tenant.small_price_words | set(talk.turn.tenant.marks.bare_noes)
    rests = ([word.text for word in clause if word.text not in idle] for clause in clauses)
    return [rest[0] for rest in rests if len(rest) == 1]


def _is_for_a_child(talk: Talk) -> bool:
    words, relative = split(talk.turn.heard.text), companions.beneficiary(talk)
    if talk.says(talk.words.for_two) or not (relative or talk.memory.own_name is not None):
        return False
    places = [each.stop for each in find(talk.words.aged, words)]
    places += [each.start - 1 for each in find(talk.words.years_old, words)]
    ages = [int(w.text) for at, w in enumerate(words) if at in places and w.text.isdecimal()]
    if ages:
        return max(ages) <= _OLDEST_CHILD
    return bool(relative and mentions(talk.words.children, words[relative.start].text))


def _variants_of(talk: Talk, chosen: str) -> Iterator[tuple[str, list[str]]]:
    """Each service that is named as the chosen one and more, with the words that are more."""
    tenant = talk.turn.tenant
    services = tenant.settings.price_list.services if tenant.settings.price_list else {}

    def names(code: str) -> list[set[str]]:
        return [set(telling_words(p, tenant.small_price_words)) for p in phrases_of(services[code])]

    plain = list(filter(None, names(chosen))) if chosen in services else []
    for code in services.keys() - {chosen}:
        for more in (name - own for name in names(code) for own in plain if own < name):
            yield code, [f"{w[: max(_STEM, len(w) - 2)]}*" if len(w) > _STEM else w for w in more]
