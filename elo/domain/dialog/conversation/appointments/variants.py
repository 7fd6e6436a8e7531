"""A service that the price list also has in a special kind: "Child check-up", "Deep cleaning"."""

from collections.abc import Iterator, Sequence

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
    if not chosen:
        return
    is_for_two = talk.says(talk.words.for_two)
    if is_for_two and 0 < _age(talk) <= _OLDEST_CHILD:  # "me and my daughter, she's 7"
        if theirs := _variant(talk, str(chosen), talk.words.children):
            talk.memory.companions_facts = {path: theirs}
    elif meant := _variant(talk, str(chosen), _kinds_said(talk)) or _named_in_full(talk, path):
        source = Source(seq=turn.heard.seq, words=turn.heard.text, by="rule")
        turn.offers[path] = Offer(meant, source)


def _variant(talk: Talk, chosen: str, said: Sequence[str]) -> str | None:
    meant = {
        code
        for code, marks in (_variants_of(talk, chosen) if said else ())
        if any(all(mentions([mark], kind) for mark in marks) for kind in said)
    }
    return meant.pop() if len(meant) == 1 else None


def _named_in_full(talk: Talk, path: str) -> str | None:
    """Of two names that share a word, as in "pull a wisdom tooth", the one that says more."""
    tenant, offer = talk.turn.tenant, talk.turn.offers.get(path)
    if not (offer and tenant.settings.price_list) or talk.form.further_services in talk.turn.offers:
        return None
    words, small = split(talk.turn.heard.text), tenant.small_price_words
    said, read = {word.text for word in words}, set(telling_words(offer.source.words or "", small))
    covered = {}
    for code, service in tenant.settings.price_list.services.items():
        phrases = [p for p in phrases_of(service) if len(split(p)) > 1]
        overlaps = any(
            read & (own := {words[at].text for at in place}) and own - read
            for place in find(phrases, words)
        )
        if overlaps and code != offer.value:
            covered[code] = said & {w for p in phrases for w in telling_words(p, small)}
    variants = {code for code, _ in _variants_of(talk, str(offer.value))} if covered else ()
    meant = [code for code, own in covered.items() if code in variants or len(own) > len(read)]
    return meant[0] if len(meant) == 1 else None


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
    if age := _age(talk):
        return age <= _OLDEST_CHILD
    return bool(relative and mentions(talk.words.children, words[relative.start].text))


def _age(talk: Talk) -> int:
    """The greatest that is given in figures, or 0."""
    words = split(talk.turn.heard.text)
    places = [each.stop for each in find(talk.words.aged, words)]
    places += [each.start - 1 for each in find(talk.words.years_old, words)]
    ages = (int(w.text) for at, w in enumerate(words) if at in places and w.text.isdecimal())
    return max(ages, default=0)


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
