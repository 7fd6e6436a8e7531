"""Reads a day that is given by an occasion: "I fly on Thursday, and need it the day before"."""

from elo.domain.facts.when import When
from elo.domain.text.words import find, split
from elo.domain.understanding.readings import Readings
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
