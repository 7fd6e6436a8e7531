"""Which of a dialog's appointments a request is about."""

from collections.abc import Callable, Iterator

from elo.domain.dialog.conversation.appointments.picking import APPOINTMENT_OPTION
from elo.domain.dialog.conversation.appointments.staff import is_called
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.dialog.state import Choice
from elo.domain.scheduling.appointments import Appointment
from elo.domain.text.words import find, split

Test = Callable[[Appointment], bool]


def in_question(talk: Talk) -> list[Appointment]:
    standing = talk.clerk.standing
    return [each for each in standing if each.id in talk.memory.subjects] or standing


def meant(talk: Talk) -> list[Appointment]:
    """One, or all for "cancel both". If it is not clear, none, and the customer has been asked."""
    memory, standing = talk.memory, talk.clerk.standing
    if talk.request == "cancel" and talk.says(talk.words.every):
        chosen = standing
    else:
        chosen = talk.chosen or _described(talk) or _implied(talk)
    if chosen:
        memory.subjects, memory.is_choosing = [each.id for each in chosen], False
    else:
        _ask(talk, standing)
    return chosen


def is_somebody_elses(talk: Talk) -> bool:
    """As in "cancel my wife's appointment", where all that stand are the customer's own."""
    words = split(talk.turn.heard.text)
    visits = {index for place in find(talk.words.visits, words) for index in place}
    is_owned = any(
        words[near].clause == words[place.start].clause
        for place in find(talk.words.relatives, words)
        for near in visits & {place.start - 2, place.start - 1, place.stop}
    )
    return is_owned and all(each.name == _own_name(talk) for each in talk.clerk.standing)


def _implied(talk: Talk) -> list[Appointment]:
    memory, standing, current = talk.memory, talk.clerk.standing, talk.clerk.current
    if len(standing) == 1:
        return standing
    if memory.subjects and not memory.is_choosing:
        return [each for each in standing if each.id in memory.subjects]
    if talk.request in ("late", "confirm"):
        return standing[:1]
    is_correction = talk.request == "move" and "move" not in talk.turn.requests
    return [current] if current and is_correction and not memory.is_choosing else []


def _described(talk: Talk) -> list[Appointment]:
    """Each clue that fits some of them rules out the others."""
    standing = left = talk.clerk.standing
    for fits in _clues(talk):
        left = list(filter(fits, left)) or left
    return left if len(left) == 1 < len(standing) else []


def _clues(talk: Talk) -> Iterator[Test]:
    words, timing = split(talk.turn.heard.text), talk.timing
    is_target = talk.request == "move" and not talk.memory.is_choosing
    if is_target and "move" not in talk.turn.requests and "cannot_come" not in talk.turn.requests:
        return  # an answer to "When?", or a correction
    days, times = set(timing.days), set(timing.times)
    if is_target:
        days -= {talk.day} if _is_led_to(talk, talk.form.day.path) else set()
        times -= {talk.hour} if _is_led_to(talk, talk.form.time.path) else set()
    yield lambda each: each.start.date() in days
    yield lambda each: each.start.time() in times
    yield lambda each: any(is_called(n.text, w) for n in split(each.name or "") for w in words)
    if talk.says(talk.words.relatives):
        yield lambda each: each.name != _own_name(talk)
    elif talk.says(talk.words.own):
        yield lambda each: each.name == _own_name(talk)
    yield lambda each: bool(
        set(talk.things) & set(talk.clerk.diary.schedule.parts_of(each.service))
    )
    yield lambda each: not is_target and bool(set(each.resources) & set(talk.staff or ()))


def _is_led_to(talk: Talk, path: str) -> bool:
    """ "To Friday" is where it goes, and "my Friday one" is which."""
    text, said = talk.turn.heard.text, path in talk.sources and talk.sources[path].words
    if not said or said not in text:
        return False
    around = [*split(text[: text.rindex(said)])[-1:], *split(said)[:1]]
    return any(word.text in talk.words.targets for word in around)


def _own_name(talk: Talk) -> object:
    return talk.clerk.voice.own_name


def _ask(talk: Talk, standing: list[Appointment]) -> None:
    turn, memory, voice = talk.turn, talk.memory, talk.clerk.voice
    if talk.request == "move" and not memory.is_choosing:
        memory.new_day, memory.new_time, memory.wish = talk.day, talk.hour, talk.wish
    memory.topic = talk.request  # type: ignore[assignment]
    memory.subjects, memory.is_choosing = [each.id for each in standing], True
    choices = [Choice(label=voice.visit(each), request=APPOINTMENT_OPTION) for each in standing]
    turn.state.close_question()
    turn.state.question = voice.ask("which_one", choices)
    turn.walk.wait(turn.state.question)
