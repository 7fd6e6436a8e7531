"""Finds the mistakes in a wording's example sentences, from which nothing would be learnt."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from elo.configuration.references import Faults
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.requests import INTENT_OF
from elo.domain.catalog.tenant import Tenant
from elo.extraction import languages
from elo.extraction.requests.patterns import KINDS, example_of, placeholders_in

_BRACED = re.compile(r"\{+[^{}]*\}*|\}+")


def faults_in(catalog: Catalog, name: str) -> Faults:
    tenant = Tenant.of(catalog, name)
    for language, wording in tenant.wordings.items():
        own = tenant.settings.wording.get(language, {}).get("examples", ())
        for intent, sentences in wording.examples.items():
            owner = ("tenants", name) if intent in own else ("global",)
            place = (*owner, "wording", language, "examples", intent)
            if intent not in _intents():
                yield place, f"there is no such meaning; {_hint_for(intent)}"
            yield from ((place, fault) for each in sentences for fault in _in_sentence(each))


def _in_sentence(sentence: str) -> Iterator[str]:
    for braced in _BRACED.findall(sentence):
        if not placeholders_in(example_of(braced, "").pattern) or braced.startswith("{{"):
            known = ", ".join(f"{{{kind}}}" for kind in KINDS)
            yield f"{braced} in “{sentence}” is no placeholder; there are {known}"


def _hint_for(intent: str) -> str:
    alike = [INTENT_OF[intent]] if intent in INTENT_OF else get_close_matches(intent, _intents(), 1)
    return f"is it meant to be {alike[0]}?" if alike else f"there are {', '.join(_intents())}"


@cache
def _intents() -> list[str]:
    files = {file.stem for file in languages.FOLDER.glob("*/examples/*.yaml")}
    shipped = (own for name in files for own in languages.read(f"examples/{name}").values())
    return sorted({intent for by_intent in shipped for intent in by_intent})
