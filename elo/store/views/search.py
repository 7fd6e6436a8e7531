"""Finding dialogs by their ids, their facts and their customers' words, through two indexes."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    ARRAY,
    BigInteger,
    ColumnElement,
    Index,
    Text,
    any_,
    cast,
    false,
    literal,
    literal_column,
    select,
    text,
    union,
)
from sqlalchemy.dialects.postgresql import TSQUERY

from elo.domain.catalog.tenant import Tenant
from elo.store.database import Transaction
from elo.store.tables import dialogs, turns

MOST_WORDS = 8
COMMON, SAMPLE = 20, 100  # a word is common if so many of the latest dialogs hold it
_PHONE_ENDING = 9  # digits, which leaves out the country's code and the trunk prefix

# As in the database's function `elo_words`. The C locale folds only ASCII, so it lists the rest.
_MARKS = re.compile("[\u0300-\u036f'\u2019`]")
_WORD = re.compile("[a-z0-9\u00df-\u1fff\u3040-\ud7ff]{1,40}")
_PHONE = re.compile(r"[0-9](?:[ ().-]{0,3}[0-9]){6,14}")
_RUSSIAN_ENDING = re.compile("(?<=[а-я]{4})[аеиоуыьюя]{1,2}$")
_SHORT_RUSSIAN = re.compile(
    "([а-я]{2,3})[аеиоуыьюя]"
)  # whose stem alone would begin too many words
_SHORT_ENDINGS = ("а", "я", "у", "ю", "е", "и", "ы", "о", "ь", "ои", "еи", "ом", "ем", "ах", "ами")

_KNOWN = (
    "elo_words(dialog_id || ' , ' || coalesce(client_id, '') || ' , ' "
    "|| coalesce(external_chat_id, '') || ' , ' || jsonb_path_query_array(context, "
    """'strict $.** ? (@.type() == "string" || @.type() == "number")')::text)"""
)
_SAID = "elo_words(message ->> 'text')"
_IS_FINISHED = text("finished_at IS NOT NULL")  # so that a turn is indexed once, not at each claim

dialogs.append_constraint(Index("elo_t_dialogs_words", text(_KNOWN), postgresql_using="gin"))
turns.append_constraint(
    Index("elo_turns_words", text(_SAID), postgresql_using="gin", postgresql_where=_IS_FINISHED)
)


class Search:
    """Each word must begin some word of the dialog. A phone number is known by its ending."""

    def __init__(self, tenant: Tenant, typed: str) -> None:
        phones = ["".join(re.findall("[0-9]", each)) for each in _PHONE.findall(typed)]
        words = _words_in(_PHONE.sub(" ", typed) if _is_spaced_phone(typed) else typed)
        self.stems = list(dict.fromkeys(_RUSSIAN_ENDING.sub("", word) for word in words))
        self.phones = phones if _is_spaced_phone(typed) else []
        terms = [_ways_to_say(tenant, stem) for stem in self.stems]
        terms += [f"{_ending(digits)} | {_all_of(typed)}" for digits in self.phones]
        self._tenant, self._terms = tenant, terms[:MOST_WORDS]

    def conditions(self, tx: Transaction) -> list[ColumnElement[bool]]:
        return [_has(tx, self._tenant, term) for term in self._terms] or [false()]

    def messages_in(self, tx: Transaction, found: Sequence[int]) -> dict[int, str]:
        """Of each dialog, the message that holds most of what is sought."""
        said = select(turns.c.dialog, turns.c.message["text"].astext).order_by(turns.c.seq)
        best: dict[int, tuple[int, str]] = {}
        for dialog, words in tx.execute(said.where(turns.c.dialog.in_(found))):
            hits = sum(is_sought for _, is_sought in self.marked(words or ""))
            if hits > best.get(dialog, (0, ""))[0]:
                best[dialog] = hits, words
        return {dialog: words for dialog, (_, words) in best.items()}

    def marked(self, words: str) -> list[tuple[str, bool]]:
        """The text in pieces, each with whether it is sought."""
        pieces = re.split(rf"({_PHONE.pattern}|[\w'’`]+)", words)
        return [(piece, self._is_sought(piece)) for piece in pieces if piece]

    def _is_sought(self, piece: str) -> bool:
        digits = "".join(re.findall("[0-9]", piece))
        words, forms = _words_in(piece), {form for each in self.stems for form in _forms_of(each)}
        return any(word.startswith(tuple(self.stems)) or word in forms for word in words) or any(
            digits.endswith(phone[-_PHONE_ENDING:]) for phone in self.phones
        )


def _has(tx: Transaction, tenant: Tenant, term: str) -> ColumnElement[bool]:
    """Returns the condition that a dialog holds the term.

    The indexes list a rare word's dialogs. Listing a common word's would read most of the history,
    so each dialog is read as the page comes to it, and the page is soon full.
    """
    # The offset keeps the planner from listing them all the same.
    said = select(1).where(turns.c.dialog == dialogs.c.id, _holds(_SAID, term)).offset(0)
    when_read = _holds(_KNOWN, term) | said.correlate(dialogs).exists()
    latest = select(when_read).select_from(dialogs).where(dialogs.c.tenant_id == tenant.id)
    sample = tx.execute(latest.order_by(dialogs.c.created_at.desc()).limit(SAMPLE)).scalars()
    if sum(map(bool, sample)) >= COMMON:
        return when_read
    tx.execute(text("SET LOCAL work_mem = '32MB'"))  # with less, each match is read again
    listed = union(
        select(dialogs.c.id).where(_holds(_KNOWN, term)),
        select(turns.c.dialog).where(_IS_FINISHED, _holds(_SAID, term)),
    )
    return dialogs.c.id == any_(literal(tx.execute(listed).scalars().all(), ARRAY(BigInteger)))


def _words_in(typed: str) -> list[str]:
    return _WORD.findall(_MARKS.sub("", unicodedata.normalize("NFKD", typed)).lower())


def _forms_of(word: str) -> list[str]:
    """Declines a short Russian word: дача, дачу, даче."""
    short = _SHORT_RUSSIAN.fullmatch(word)
    return [short[1] + ending for ending in _SHORT_ENDINGS] if short else []


def _is_spaced_phone(typed: str) -> bool:
    """Not the digits that an id may have among its letters."""
    return bool(re.search(rf"(?<![\w-]){_PHONE.pattern}(?![\w-])", typed))


def _ways_to_say(tenant: Tenant, stem: str) -> str:
    """ "Water damage" is what an operator sees of the value `water`."""
    ways = [f"'{stem}':*", *([_ending(stem)] if stem.isdigit() and len(stem) > 3 else [])]
    ways += [f"'{form}'" for form in _forms_of(stem)]
    for details in tenant.details.values():
        for value, names in details.names.items():
            called = " ".join(names.values()) if isinstance(names, dict) else names
            is_named = len(stem) > 3 and any(w.startswith(stem) for w in _words_in(called))
            ways += [_all_of(value)] if is_named and _words_in(value) else []
    return " | ".join(dict.fromkeys(ways))


def _all_of(typed: str) -> str:
    return "(" + " & ".join(f"'{word}'" for word in _words_in(typed)) + ")"


def _ending(digits: str) -> str:
    """Numbers are indexed backwards, which makes an ending a prefix."""
    return f"'#{digits[::-1][:_PHONE_ENDING]}':*"


def _holds(words: str, term: str) -> ColumnElement[Any]:
    return literal_column(words, Text).bool_op("@@")(cast(term, TSQUERY))
