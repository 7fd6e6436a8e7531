"""Whose visit it is: the customer's, a relative's, or first one and then the other."""

from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.facts.merging import merge
from elo.domain.facts.paths import value_at
from elo.domain.text.words import find, split

_LEAD = 3  # words, as in "book in my son"
_NAME_REACH = 4  # words after the relative


def hear(talk: Talk) -> None:
    """ "And a check-up for my son too" adds nothing to the visit that is being arranged."""
    turn, memory, form = talk.turn, talk.memory, talk.form
    if memory.own_name is not None and turn.before.asked == form.name and form.name in turn.unsure:
        turn.offers[form.name] = turn.unsure.pop(form.name)  # "her name is Emma" was asked for
    if turn.is_at_end or memory.appointment or not form.things_in(turn.state.context):
        return
    if not (beneficiary(talk) and talk.says(talk.words.as_well)):
        return
    read = turn.unsure | turn.offers
    further = read.get(form.further_services or "")
    first = read.get(form.service or "")
    theirs = {
        form.service: further.value[-1] if further and further.value else first and first.value,
        form.name: read[form.name].value if form.name in read else None,
    }
    memory.companion = "named"
    memory.companions_facts = {path: value for path, value in theirs.items() if path and value}
    talk.drop_readings(*turn.facts, *turn.unsure)
    turn.requests.pop("agree", None)  # the "book" of "book my son too"
    turn.is_beside_the_question = True
    talk.clerk.voice.say("one_at_a_time")


def remember(talk: Talk) -> None:
    """From "a cleaning for my daughter" on, the name in the context is hers."""
    turn, memory, path = talk.turn, talk.memory, talk.form.name
    if talk.request or memory.appointment or turn.is_beside_the_question:
        return
    if talk.says(talk.words.for_two):
        return
    if memory.own_name is not None or not (relative := beneficiary(talk)):
        return
    after = {word.text for word in split(turn.heard.text)[relative.stop :][:_NAME_REACH]}
    offer = turn.offers.get(path) or turn.held_back.get(path)
    given = split(offer.source.words or "") if offer else ()
    if offer and given and given[0].text in after and not _introduces_oneself(talk, relative):
        memory.own_name = str(value_at(turn.before.context, path) or "")
        turn.to_confirm.pop(path, None)
        merge(turn.tenant, turn.state, {path: offer}, turn.heard.sent_at)
    else:
        memory.own_name = str(value_at(turn.state.context, path) or "")
        turn.state.put(path, None)
        turn.walk.changed += [path] * bool(memory.own_name)


def beneficiary(talk: Talk) -> range | None:
    """The relative of "for my son" and "my son needs", and not of "my son told me"."""
    words = split(talk.turn.heard.text)
    for place in find(talk.words.relatives, words) if not only_owns_it(talk) else ():
        lead = [word for word in words[: place.start] if not word.text.isdigit()]  # "my 4 year old"
        before, after = lead[-_LEAD:], words[place.stop :][:3]
        is_led = any(each.stop == len(before) for each in find(talk.words.on_behalf, before))
        if is_led or any(each.start <= 1 for each in find(talk.words.needing, after)):
            return place
    return None


def only_owns_it(talk: Talk) -> bool:
    """Whoever brings "my wife's Mazda" is the customer."""
    form = talk.form
    of_the_visit = {*form.moment, form.service, form.further_services, form.name, form.phone}
    things = [o.source.words for p, o in talk.turn.facts.items() if p not in of_the_visit]
    return talk.says(tuple(f"{who} {it}" for it in things if it for who in talk.words.owning))


def _introduces_oneself(talk: Talk, relative: range) -> bool:
    return any(find(talk.words.myself, split(talk.turn.heard.text)[relative.stop :][:_NAME_REACH]))
