"""`use: product`: a brand and a model from a catalogue written in YAML."""

import re
from functools import cached_property
from typing import Any, Self

from pydantic import Field, model_validator

from elo.domain.facts.entities import Doubt, Found, Unsure
from elo.domain.facts.paths import value_at
from elo.domain.text.words import mentions, split
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.options import Spelling, Spellings
from elo.extraction.rules.products.index import BrandEntry, Index, Item, expanded, key_of
from elo.extraction.rules.products.search import Items, Search, Setting
from elo.extraction.rules.spans import Span, is_denied, meant

_MOST_OPTIONS = 4
_LONGEST_NUMBER = 4
_SMALL_NUMBER = re.compile(r"\b\d\d?\b")


class Product(Rule):
    in_asides = "compare"

    brand_field: str = Field("brand", description="The field for the brand.")
    model_field: str = Field("model", description="The field for the model.")
    brands: dict[str, BrandEntry] = Field(min_length=1, description="Each brand with its models.")
    suffixes: Spellings = Field((), description="Words that may follow a model, such as Pro.")
    spellings: dict[Spelling, Spellings] = Field(
        {}, description="Other ways to write a brand, line, model, suffix or number."
    )
    ordinary: Spellings = Field((), description="Names that are also everyday words.")
    likeliest: Spellings = Field((), description="Brands to assume when a lone model fits several.")
    cues: Spellings = Field((), description="Words that make a message worth a model call.")

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if unknown := set(self.likeliest) - set(self.brands):
            raise ValueError(f"`likeliest` names `{min(unknown)}`, which is not among `brands`")
        for brand in self.brands.values():
            for template in (t for group in (brand.models, *brand.lines.values()) for t in group):
                expanded(template)
        return self

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.brand_field, self.model_field)

    def read(self, reading: Reading) -> Findings:
        text, setting = reading.message.text, self._setting(reading)
        search = self._search(text, setting)
        spans = list(search.mentions())
        span = _most_exact(spans, text) or self._without_suffix(spans, setting.known)
        if span is None or _is_in_passing(span, spans, setting, text):
            return {}
        words, brands = text[span.start : span.end], {item.brand for item in span.value}
        findings: Findings = {}
        is_guess = span.start in search.guessed and setting.known.brand not in ("", *brands)
        if len(brands) == 1:
            findings[self.brand_field] = (Unsure if is_guess else Found)(
                value=span.value[0].brand, words=words
            )
        if len(span.value) > 1:
            options = tuple(map(_full_name, span.value[:_MOST_OPTIONS]))
            findings[self.model_field] = Doubt(reason="ambiguous", words=words, options=options)
        elif span.value[0].model:
            kind = Unsure if is_guess or span.start in search.cut_short else Found
            findings[self.model_field] = kind(value=span.value[0].model, words=words)
        return findings

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        if isinstance(value, bool) or not isinstance(value, str | int):
            return None
        text, findings = reading.message.text, reading.by(self)
        read, brand = findings.get(field), findings.get(self.brand_field)
        known = Item(brand.value) if isinstance(brand, Found) else self._setting(reading).known
        listed = _most_exact(
            list(self._search(str(value), Setting(known, True, False)).mentions()), str(value)
        )
        item = listed.value[0] if listed else Item("")
        name = (item.brand if field == self.brand_field else item.model) or str(value).strip()
        if isinstance(read, Found | Unsure):
            is_same = isinstance(read, Found) and read.value == name
            return Found(value=name, words=read.words, by="model") if is_same else None
        if field == self.model_field and listed and not item.model and listed.end == len(name):
            return None  # a brand or a line alone
        if self._is_written(name, reading, is_listed=bool(listed), has_brand=bool(known.brand)):
            is_misplaced = field == self.brand_field and any(map(str.isdigit, name))
            return None if is_misplaced else Found(value=name, words=quote or text, by="model")
        return None

    def may_hold(self, reading: Reading) -> bool:
        text = reading.message.text
        return not reading.current(self.brand_field) and mentions(self.cues, text)

    @cached_property
    def _index(self) -> Index:
        return Index(self.brands, self.suffixes, self.spellings)

    def _setting(self, reading: Reading) -> Setting:
        known = Item(*(str(reading.current(field) or "") for field in self.fills))
        asked = any(map(reading.is_asked, self.fills))
        message = reading.message
        latest = " ".join(str(value_at(message.context, path)) for path in message.last_changed)
        has_other_numbers = bool(message.asked or _SMALL_NUMBER.search(latest))
        return Setting(known, asked, any(map(reading.just_changed, self.fills)), has_other_numbers)

    def _search(self, text: str, setting: Setting) -> Search:
        ordinary = set(map(key_of, self.ordinary))
        return Search(self._index, text, setting, ordinary, self.likeliest)

    def _without_suffix(self, denied: list[Span[Items]], known: Item) -> Span[Items] | None:
        """What is left of the known model after "not the pro"."""
        base = self._index.base_of(known)
        for span in denied:
            is_suffix = span.end - span.start < len(known.model) - len(base.model)
            if span.value == (known,) and is_suffix:
                return span._replace(value=(base,))
        return None

    def _is_written(self, name: str, reading: Reading, is_listed: bool, has_brand: bool) -> bool:
        """Whether the message spells out a name that reading it did not find."""
        text, names = reading.message.text, self._index
        wanted = names.atoms(name)
        wanted = [atom for atom in wanted if atom.text not in names.makers] or wanted
        if not wanted or any(a.text.isdigit() and len(a.text) > _LONGEST_NUMBER for a in wanted):
            return False
        asked = any(map(reading.is_asked, self.fills))
        if not any(atom.text.isdigit() for atom in wanted):
            is_word = all(lexicon.is_known(a.text) or lexicon.is_name(a.text) for a in wanted)
            if is_word and not (is_listed and asked):
                return False
        elif wanted[0].text.isdigit() and not (
            has_brand and (asked or lexicon.corrects(split(text)))
        ):
            return False
        atoms = names.atoms(text)
        for start in range(len(atoms) - len(wanted) + 1):
            run = atoms[start : start + len(wanted)]
            if all(want.text in atom.keys for want, atom in zip(wanted, run, strict=True)):
                following = "".join(atom.text for atom in atoms[start + len(run) :][:1])
                goes_on = following in lexicon.listed("product", "units") or following.isdigit()
                is_amount = run[-1].text.isdigit() and goes_on
                if not is_amount and not is_denied(Span(name, run[0].start, run[-1].end), text):
                    return True
        return False


def _most_exact(spans: list[Span[Items]], text: str) -> Span[Items] | None:
    """The mention that is meant, with its brand's model if that is named elsewhere."""
    chosen = meant(spans, text)
    if chosen is None or chosen.value[0].model:
        return chosen
    models = (s for s in spans if s.value[0].model and s.value[0].brand == chosen.value[0].brand)
    return meant(models, text) or chosen


def _is_in_passing(
    span: Span[Items], spans: list[Span[Items]], setting: Setting, text: str
) -> bool:
    """Another brand's bare name, as in "with a Samsung charger", does not replace a known one."""
    item = span.value[0]
    if item.model or setting.asked or setting.known.brand in ("", item.brand):
        return False
    if lexicon.corrects(split(text)) or any(is_denied(other, text) for other in spans):
        return False
    rest = split(f"{text[: span.start]} {text[span.end :]}")
    return not all(word.text in lexicon.listed("product", "fillers") for word in rest)


def _full_name(item: Item) -> str:
    return item.model if item.model.startswith(item.brand) else f"{item.brand} {item.model}"
