"""Tells an occasion's day from the visit's: "I fly on Thursday, and need it the day before"."""

from datetime import timedelta

from elo.domain.facts.clauses import HINT, PLAIN, Mention
from elo.domain.facts.when import When
from elo.domain.text.words import find, split
from elo.domain.understanding.facts import is_correction
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene


def take_occasion(scene: Scene, readings: Readings) -> When | None:
    """Returns the day that is wanted, and takes the occasion's own out of the readings."""
    cues, words = scene.tenant.booking_words, split(readings.text)
    offsets = ((cues.days_before, -2), (cues.day_before, -1), (cues.on_the_day, 0))
    found = ((place, days) for phrases, days in offsets for place in find(phrases, words))
    if scene.is_booked or not (cue := next(found, None)):
        return None
    place, offset = cue
    start, end = words[place.start].start, words[place[-1]].end
    dated = [e for _, e in readings.mentions("when") if e.when and e.when.day and e.end <= start]
    if len(dated) != 1 or not (occasion := dated[0]).when:
        return None
    for span in ((occasion.start, occasion.end), (start, end)):
        readings.drop_mentions(*span)
        readings.mark_read(readings.text[slice(*span)])
    return When(days=occasion.when.days, days_on=offset)


def is_an_occasion(scene: Scene, readings: Readings, part: Part, mention: Mention) -> bool:
    """Whether a day only says what the visit is for, after one that was plainly asked for.

    Its clause is half small talk, or it is over a week later and corrects nothing.
    """
    if not (mention.stance == "wanted" and mention.when and (day := mention.when.day)):
        return False
    asked = [
        each.when.day
        for earlier in readings.parts[: readings.parts.index(part)]
        if earlier.intent == "want" and earlier.score >= PLAIN
        for each in earlier.mentions
        if each.stance == "wanted" and each.when and each.when.day
    ]
    if not asked or is_correction(scene, readings):
        return False
    scores = part.clause.intents
    is_small_talk = scores.get("want", 0) < PLAIN and scores.get("chat", 0) >= HINT
    is_far_off = day > max(asked) + timedelta(weeks=1) and not mention.when.times
    return is_small_talk or is_far_off
