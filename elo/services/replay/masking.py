"""Stand-ins for the personal details in a dialog's words."""

import re
from collections.abc import Iterable, Iterator
from itertools import cycle
from typing import Any

from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.paths import value_at
from elo.domain.values import Json

_LATIN = ("Alice", "Johnson", "Emily", "Thompson", "Laura", "Anderson")
_CYRILLIC = ("Анна", "Иванова", "Мария", "Петрова", "Елена", "Соколова")
_SHORTEST_CODE = 6  # a plate or a serial number, and not a year
_ADDRESSES = {
    r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+": "customer@example.com",
    r"(?<![\w@])@\w{3,}": "@customer",
    r"(?:https?://|www\.|t\.me/|vk\.com/)\S+": "https://example.com",
}
_DATE = r"\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4}|\d\d?\.\d\d? ?- ?\d\d?\.\d\d?(?![\d.])"
_NUMBER = re.compile(rf"{_DATE}|(?P<long>\d(?:[ ().-]{{0,2}}\d){{6,}})")


class Mask:
    """Names and codes are those that were read in the dialog. The rest is known by its form."""

    def __init__(self, tenant: Tenant, contexts: Iterable[Json], readings: Iterable[Json]) -> None:
        self._names: dict[str, str] = {}
        self._codes: set[str] = set()
        self._harmless: set[str] = set()  # such as an amount of many digits
        written = list(_written(tenant, contexts, readings))
        names = [word for rule, text in written if rule == "person" for word in _words(text)]
        latin, cyrillic = (
            cycle([n for n in pool if n.lower() not in names] or pool)
            for pool in (_LATIN, _CYRILLIC)
        )
        for name in dict.fromkeys(names):
            self._names[name] = next(cyrillic if re.search("[а-я]", name) else latin)
        for rule, text in written:
            if rule == "pattern" and len(text) >= _SHORTEST_CODE:
                self._codes.add(text)
            elif rule == "money":
                self._harmless.update(match[0] for match in _NUMBER.finditer(text))

    def __call__(self, text: str) -> str:
        for pattern, stand_in in _ADDRESSES.items():
            text = re.sub(pattern, stand_in, text)
        for code in sorted(self._codes, key=len, reverse=True):
            text = re.sub(re.escape(code), _same_shape, text, flags=re.IGNORECASE)
        return re.sub(r"[^\W\d_]{2,}", self._name, _NUMBER.sub(self._number, text))

    def _number(self, match: re.Match[str]) -> str:
        """It keeps its punctuation, and a phone its country and area, so that it reads alike."""
        if not match["long"] or match[0] in self._harmless:
            return match[0]
        count = len(re.findall(r"\d", match[0]))
        kept = re.findall(r"\d", match[0])[: min(count - 7, 4)]
        digits = iter([*kept, *"5550123".rjust(count - len(kept), "5")])
        return re.sub(r"\d", lambda _: next(digits), match[0])

    def _name(self, match: re.Match[str]) -> str:
        word = _folded(match[0])
        for name, stand_in in self._names.items():
            stem = re.sub("(?<=...)[аяйь]$", "", name)  # a Russian name changes its ending
            if word == name or re.fullmatch(f"{stem}(?:[аяыиеую]|о[йм]|е[йм]|ым)", word):
                return stand_in
        return match[0]


def _written(
    tenant: Tenant, contexts: Iterable[Json], readings: Iterable[Json]
) -> Iterator[tuple[Any, str]]:
    """Each value, and the words that it was read from, with the name of its rule."""
    for context in contexts:
        for path, (kind, _) in tenant.fields.items():
            if isinstance(value := value_at(context, path), str):
                yield (kind.rule or {}).get("use"), value
    for entity in readings:
        if read_as := tenant.context_types.get(entity["type"]):
            rule = (read_as.rule or {}).get("use")
            for text in entity["value" if rule == "person" else "words"].values():
                yield rule, str(text)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", _folded(text))


def _folded(text: str) -> str:
    return text.lower().replace("ё", "е")


def _same_shape(match: re.Match[str]) -> str:
    return re.sub(r"\d", "1", re.sub("[a-zA-Z]", "A", re.sub("[а-яА-Я]", "А", match[0])))
