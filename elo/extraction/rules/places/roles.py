"""Gives each place in a message its role: where from, or where to."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from elo.domain.text.words import split
from elo.extraction.rules import lexicon
from elo.extraction.rules.places.cues import Part
from elo.extraction.rules.places.evidence import are_dashed, are_joined, are_linked, is_bare
from elo.extraction.rules.places.mentions import SURE, Kind, Mention
from elo.gazetteer import City

_CORRECTION_REACH = 5
_ARROW = re.compile(r" ?(?:[-=]{0,2}>|→)")


class Role(StrEnum):
    FROM = "from"
    TO = "to"

    @property
    def other(self) -> "Role":
        return Role.TO if self is Role.FROM else Role.FROM


@dataclass(frozen=True)
class Situation:
    """What the dialog knew and wanted when the message came."""

    text: str
    held: Mapping[Role, City | None]  # the roles that have a value
    asked: frozenset[Role]
    changed: frozenset[Role]  # by the message before
    asks_other: bool  # the open question is about something else

    def is_open(self, role: Role) -> bool:
        return role in self.asked or role not in self.held

    def holder_of(self, mention: Mention) -> Role | None:
        return next((role for role, city in self.held.items() if city in mention.cities), None)


def cast(mentions: Sequence[Mention], situation: Situation) -> dict[Role, list[Mention]]:
    """Each role's places. More than one means that the customer has not chosen."""
    wanted = [mention for mention in mentions if not mention.cue.denied]
    vacated = _vacated(mentions, situation)
    stated = [_stated_role(wanted, index, situation, vacated) for index in range(len(wanted))]
    taken = {role for role in stated if role}
    casting: dict[Role, list[Mention]] = {}
    previous: tuple[Mention, Role] | None = None
    for mention, role in zip(wanted, stated, strict=True):
        if previous and _continues(previous[0], mention, role, situation):
            role = previous[1]
        elif role is None:
            role = _implied_role(mention, situation, taken | set(casting), vacated)
        elif len(taken) == 1 and _is_in_passing(mention, role, situation):
            role = None
        if role is not None:
            rivals = [] if corrects(mention, situation.text) else casting.get(role, [])
            rivals.append(mention)
            casting[role], previous = rivals, (mention, role)
    return casting


def corrects(mention: Mention, text: str) -> bool:
    """Whether a mark of correction stands by it: `no, make it Lisbon`, `Lisbon instead`."""
    words = split(text)
    marks = lexicon.listed("marks", "corrections")
    near = range(max(mention.cue.start - _CORRECTION_REACH, 0), mention.start)
    if mention.stop + 1 == len(words):
        near = range(near.start, len(words))
    starred = "*" in text[max(words[mention.start].start - 1, 0) : words[mention.stop - 1].end]
    return (
        starred
        or mention.cue.part is Part.INSTEAD
        or any(
            lexicon.stands_at(marks, words, index) and not _is_idle_mark(text, index)
            for index in near
        )
    )


def _is_idle_mark(text: str, index: int) -> bool:
    """`not sure`, `no idea` and `can't wait` take nothing back."""
    words, idle = split(text), lexicon.listed("places/cues", "not_corrections")
    return any(
        lexicon.stands_at(idle, words, end) for end in (index, index + 1) if end < len(words)
    )


def _vacated(mentions: Sequence[Mention], situation: Situation) -> Role | None:
    """The role of a place that is turned down: `not Rome, Milan`."""
    for mention in mentions:
        if mention.cue.denied:
            said = Role.FROM if mention.cue.part is Part.FROM else None
            if role := situation.holder_of(mention) or said:
                return role
    return None


def _stated_role(
    mentions: Sequence[Mention], index: int, situation: Situation, vacated: Role | None
) -> Role | None:
    mention, text = mentions[index], situation.text
    if mention.cue.part is Part.FROM:
        return Role.FROM
    if mention.cue.part is Part.TO:
        replaces = vacated is not None and not mention.cue.moving  # `change Boston to Denver`
        return vacated if replaces else Role.TO
    if index and are_dashed(mentions[index - 1], mention, text):
        return Role.TO
    if _ARROW.match(text, split(text)[mention.stop - 1].end):
        return Role.FROM
    if index + 1 < len(mentions) and are_linked(mention, following := mentions[index + 1], text):
        if are_dashed(mention, following, text):
            return Role.FROM
        if not are_joined(mention, following, text) and mention.cities and following.cities:
            return Role.TO if following.cue.part is Part.FROM else Role.FROM
    return None


def _continues(before: Mention, mention: Mention, role: Role | None, situation: Situation) -> bool:
    """`from Boston or Providence`; `from Boston, no wait, Providence`."""
    if role is not None:
        return False
    near = mention.cue.start - before.stop <= _CORRECTION_REACH
    return near and (
        are_joined(before, mention, situation.text) or corrects(mention, situation.text)
    )


def _is_in_passing(mention: Mention, role: Role, situation: Situation) -> bool:
    """`we leave Rome on Sunday`, said of the destination, moves nothing."""
    if role in situation.asked or corrects(mention, situation.text):
        return False
    if situation.holder_of(mention) is role.other:
        return True
    is_sure = mention.kind in SURE or (mention.cue.moving and bool(mention.cities))
    return not situation.is_open(role) and not is_sure


def _implied_role(
    mention: Mention, situation: Situation, taken: set[Role], vacated: Role | None
) -> Role | None:
    free = [role for role in (Role.TO, Role.FROM) if role not in taken]
    if vacated in free:
        return vacated
    if situation.holder_of(mention) and not is_bare(mention, split(situation.text)):
        return None
    if corrects(mention, situation.text) and (role := _corrected_role(situation, free)):
        return role if mention.cities or role in situation.changed else None
    hinted = mention.cue.part is Part.TOWARD
    if hinted and Role.TO in free and situation.is_open(Role.TO) and situation.asked != {Role.FROM}:
        return Role.TO
    if asked := [role for role in free if role in situation.asked]:
        return asked[0]
    if mention.kind is not Kind.CERTAIN and situation.asks_other:
        return None
    return Role.TO if Role.TO in free and situation.is_open(Role.TO) else None


def _corrected_role(situation: Situation, free: Sequence[Role]) -> Role | None:
    for roles in (situation.changed, situation.asked, situation.held):
        if role := next((role for role in free if role in roles), None):
            return role
    return None
