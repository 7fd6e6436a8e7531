"""A catalogue of brands and models, indexed by how customers spell them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from elo.domain.text.words import fold, split
from elo.domain.values import Value
from elo.extraction import languages
from elo.extraction.rules import lexicon
from elo.extraction.rules.options import Spellings

_ATOM = re.compile(r"[^\W\d_]+(?:['’`][^\W\d_]+)?|\d+|\+")
_RANGE = re.compile(r"(\d+)\.\.(\d+)")
_MOST_IN_RANGE = 1000
_MOST_ATOMS = 6
_LONGEST_CODE = 3  # letters, as in "хс" or "se"


class Brand(Value):
    lines: dict[str, Spellings] = Field(
        {}, description="Product lines with their models. Customers may leave a line's name out."
    )
    models: Spellings = Field((), description="Models of no line. `A10..15` is a range.")
    suffixes: Spellings | None = Field(None, description="Replaces the rule's `suffixes`.")


def _as_brand(entry: object) -> object:
    return entry if isinstance(entry, dict | Brand) else {"models": entry or ()}


BrandEntry = Annotated[Brand, BeforeValidator(_as_brand, json_schema_input_type=Brand | list[str])]


class Item(NamedTuple):
    brand: str
    model: str = ""


class Atom(NamedTuple):
    """A run of letters or of digits: "iphone15" is two."""

    text: str  # folded
    keys: tuple[str, ...]  # what it may stand for in the catalogue
    start: int
    end: int
    clause: int


def key_of(name: str) -> str:
    return "".join(_ATOM.findall(fold(name))).replace("+", "plus")


def expanded(template: str) -> list[str]:
    """`A01..03s` is A01s, A02s and A03s."""
    span = _RANGE.search(template)
    if span is None:
        return [template]
    numbers = range(int(span[1]), int(span[2]) + 1)
    if not 0 < len(numbers) <= _MOST_IN_RANGE:
        raise ValueError(
            f"`{template}` must count upwards, through {_MOST_IN_RANGE} numbers at most"
        )
    head, tail = template[: span.start()], template[span.end() :]
    return [f"{head}{number:0{len(span[1])}}{tail}" for number in numbers]


class Index:
    def __init__(
        self,
        brands: Mapping[str, Brand],
        suffixes: Sequence[str],
        spellings: Mapping[str, Sequence[str]],
    ) -> None:
        self.makers: dict[str, str] = {}  # the names of brands and lines, to the brand
        self.full: dict[str, Item] = {}  # models named with their brand or line
        self.short: dict[str, list[Item]] = defaultdict(list)  # models named without
        self.suffixes: dict[str, dict[str, str]] = {}  # by brand
        names = [*brands, *suffixes]
        for name, brand in brands.items():
            own = suffixes if brand.suffixes is None else brand.suffixes
            self.suffixes[name] = {key_of(suffix): suffix for suffix in own}
            self._add(name, brand)
            names += [*brand.lines, *brand.models, *own]
        self.any_suffix = {key for own in self.suffixes.values() for key in own}
        self._spellings = {
            word: word for name in names for word in re.findall(r"[^\W\d_]{3,}", fold(name))
        }
        for name, variants in spellings.items():
            self._spellings |= {key_of(variant): key_of(name) for variant in variants}
        self._prefixes = {
            key[:length]
            for key in (*self.makers, *self.full, *self.short, *self.any_suffix, *self._spellings)
            for length in range(1, len(key) + 1)
        }
        self._keys_of = lru_cache(maxsize=1024)(self._keys)

    def atoms(self, text: str) -> list[Atom]:
        words, index = split(text), 0
        atoms: list[Atom] = []
        for match in _ATOM.finditer(text):
            while index + 1 < len(words) and words[index + 1].start <= match.start():
                index += 1
            word = fold(match[0])
            is_ending = word in lexicon.listed("product", "ordinal_endings")
            if is_ending and atoms and atoms[-1].text.isdigit() and text[atoms[-1].end] != " ":
                atoms[-1] = atoms[-1]._replace(end=match.end())
            elif word != "+" or (atoms and atoms[-1].end == match.start()):
                clause = words[index].clause if words else 0
                atoms.append(Atom(word, self._keys_of(word), *match.span(), clause))
        return atoms

    def readings(self, atoms: Sequence[Atom], start: int, stem: str = "") -> list[tuple[str, int]]:
        """Every key that the atoms from `start` may spell, with where it stops; longest first."""
        found: list[tuple[str, int]] = []
        heads = [stem]
        for index in range(start, min(start + _MOST_ATOMS, len(atoms))):
            atom = atoms[index]
            splits_number = (
                index > start and atom.text.isdigit() and atoms[index - 1].text.isdigit()
            )
            if splits_number or atom.clause != atoms[start].clause:
                break
            joined = [head + key for head in heads for key in atom.keys]
            joined += [self._spellings[key] for key in joined if key in self._spellings]
            heads = [key for key in dict.fromkeys(joined) if key in self._prefixes]
            if not heads:
                break
            found[:0] = [(key, index + 1) for key in heads]
        return found

    def base_of(self, item: Item) -> Item:
        """The item without its suffix."""
        suffixes = self.suffixes.get(item.brand, {}).values()
        models = [item.model, *(item.model.removesuffix(f" {suffix}") for suffix in suffixes)]
        return item._replace(model=min(models, key=len))

    def _add(self, name: str, brand: Brand) -> None:
        self.makers[key_of(name)] = name
        for line, templates in {**brand.lines, "": brand.models}.items():
            if line:
                self.makers.setdefault(key_of(line), name)
            for model in (model for template in templates for model in expanded(template)):
                item = Item(name, f"{line} {model}".strip())
                self.full.setdefault(key_of(line or name) + key_of(model), item)
                self.short[key_of(model)].append(item)

    def _keys(self, word: str) -> tuple[str, ...]:
        if word == "+":
            return ("plus",)
        known = [form for form in sorted(lexicon.lemmas(word)) if form in self._spellings]
        if not known and not lexicon.is_name(word):
            known = [*self._stems(word)] or [lexicon.closest(word, self._spellings.keys()) or word]
        keys = [word, *(self._spellings.get(form, form) for form in known)]
        if len(word) <= _LONGEST_CODE:
            keys += _in_latin(word)
        return tuple(dict.fromkeys(keys))

    def is_typo(self, atom: Atom) -> bool:
        """Whether a word stands for a name only by being nearly it."""
        is_form = lexicon.lemmas(atom.text) & self._spellings.keys() or any(self._stems(atom.text))
        return len(atom.text) > _LONGEST_CODE and len(atom.keys) > 1 and not is_form

    def _stems(self, word: str) -> Iterator[str]:
        """Slang that no dictionary inflects: "самсунге", "тойоту"."""
        if not word.isascii() and not lexicon.is_known(word):
            endings = ("", *sorted(lexicon.listed("product", "slang_endings")))
            stems = (word[:-cut] + ending for cut in (1, 2) for ending in endings)
            yield from (stem for stem in stems if len(stem) > 3 and stem in self._spellings)


def _in_latin(word: str) -> Iterator[str]:
    sections = languages.data("product").values()
    letters = {letter: latin for s in sections for letter, latin in s.get("letters", {}).items()}
    return map("".join, product(*(letters.get(letter, letter).split() for letter in word)))
