"""Finds a business's own words for an emergency, where it has set none apart."""

import re

from elo.domain.dialog import commands as c
from elo.domain.text.words import mentions
from elo.domain.understanding.scene import Scene

_A_NUMBER = re.compile(r"\d(?:[ ()-]*\d){6}")


def whom_to_ring(scene: Scene) -> list[c.Ask]:
    """The first passage that speaks of emergencies and gives a phone number."""
    settings, words = scene.tenant.settings, scene.tenant.booking_words.of_emergencies
    for each in () if settings.emergency else scene.tenant.passages:
        if _A_NUMBER.search(each.text) and mentions(words, f"{each.title}. {each.text}"):
            return [c.Ask(source=each.source, found_by="phrase", by="default")]
    return []
