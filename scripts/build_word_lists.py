"""Derives the word lists in elo/extraction/languages from SCOWL and Faker.

apt-get install scowl && pip install faker
python scripts/build_word_lists.py /usr/share/dict/scowl
"""

import gzip
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from elo.domain.text.words import fold
from elo.extraction.languages import FOLDER

SCOWL_SIZES = (10, 20, 35, 40)  # larger sizes add rare words, many of which are also names
SCOWL_LISTS = ("english-words", "american-words", "british-words", "english-contractions")
ENGLISH_LOCALES = ("en_US", "en_GB", "en_IE", "en_NZ", "en_IN")
OTHER_LOCALES = ("es_ES", "de_DE", "fr_FR", "it_IT", "pt_BR", "pl_PL")
CYRILLIC_LOCALES = ("ru_RU", "uk_UA")


def english_words(scowl: Path) -> Iterator[str]:
    for path in (scowl / f"{name}.{size}" for name in SCOWL_LISTS for size in SCOWL_SIZES):
        if path.exists():
            words = path.read_text("utf-8").split()
            yield from (word for word in words if word.islower() and not word.endswith("'s"))


def names(locales: Iterable[str], *lists: str) -> Iterator[str]:
    for locale in locales:
        provider = import_module(f"faker.providers.person.{locale}").Provider
        for name in lists:
            yield from getattr(provider, name, ())


def save(name: str, words: Iterable[str]) -> None:
    kept = sorted(word for word in set(map(fold, words)) if word.isalpha())
    (FOLDER / f"{name}.txt.gz").write_bytes(gzip.compress("\n".join(kept).encode(), mtime=0))
    print(f"{name}: {len(kept)}")


if __name__ == "__main__":
    given = ("first_names", "first_names_male", "first_names_female")
    save("en/lists/words", english_words(Path(sys.argv[1])))
    save("en/lists/given_names", names(ENGLISH_LOCALES + OTHER_LOCALES, *given))
    save("ru/lists/given_names", names(CYRILLIC_LOCALES, *given))
    save("en/lists/family_names", names(("en_US", "en_GB"), "last_names"))
