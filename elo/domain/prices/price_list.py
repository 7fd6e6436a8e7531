"""Services with their names, prices and lengths, and the rows that hold for a customer's facts."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator

from elo.domain.facts.paths import is_filled, value_at
from elo.domain.text.words import fold, split
from elo.domain.values import Value

_RANGE = re.compile(r"\b([^\W\d]{0,3})(?P<low>\d{1,4}) ?[-–—] ?\1?(?P<high>\d{1,4})\b")
_MOST_IN_RANGE = 40

STAFF = "@staff"  # in a row's `when`, beside the facts' paths: who does the work
ITEMS = "details.items"  # how many, where a price is for each item


class Price(Value):
    low: float
    high: float | None  # None in a price that only starts at `low`


class AgreedPrice(Price):
    """What a visit costs, as its customer was told."""

    currency: str


class Fact(Value):
    """A column that the funnel has no field for, such as `Size`, which tells rows apart."""

    label: str
    values: tuple[str, ...]


class FactQuestion(NamedTuple):
    path: str
    label: str
    options: tuple[str, ...]


class Row(Value):
    when: dict[str, tuple[str, ...]] = {}
    """By a fact's path, the values that the row is for, as `key_of` gives them."""
    price: Price | None = None
    minutes: int | None = None
    per: str | None = None
    """In a price for each item, the words that say so: "per nail"."""
    remark: str | None = None
    """Other words after the price, as written: "for both"."""
    beside: dict[str, Price] = {}
    """By another service's code, the price in one visit with it."""


class Service(Value):
    names: dict[str, str]
    words: tuple[str, ...] = ()
    rows: tuple[Row, ...]
    """The most particular first."""
    due_again_days: int | None = None

    @property
    def staff(self) -> tuple[str, ...]:
        """The members of staff who have rows of their own, as `key_of` gives their codes."""
        return tuple(dict.fromkeys(code for row in self.rows for code in row.when.get(STAFF, ())))


class Estimate(NamedTuple):
    price: Price | None = None
    minutes: int | None = None
    depends_on: tuple[str, ...] = ()  # unknown facts that would narrow the price
    length_varies: bool = False  # with an unknown fact; `minutes` is the longest
    per: str | None = None  # `price` is that of one item
    remark: str | None = None

    def times(self, count: int | None) -> "Estimate":
        """For so many. Of an unknown number of items, only the least price is known."""
        if count:
            return self._replace(price=total([self.price] * count), per=None, remark=None)
        if self.per and self.price:
            return self._replace(price=Price(low=self.price.low, high=None), per=None)
        return self


class PriceList(Value):
    """A tenant names the file. The rest is read from it, and stored with the catalog."""

    file: str
    is_from_data: bool = False  # then `file` is no file, but names its key: `data.prices`
    currency: str = ""
    services: dict[str, Service] = {}
    facts: dict[str, Fact] = {}
    """By the path at which a dialog keeps each, in the order of the columns."""

    def estimate(
        self,
        code: str,
        context: Mapping[str, Any],
        staff: str | None = None,
        beside: Collection[str] = (),
    ) -> Estimate:
        """While a fact or the member of staff is unknown, it spans every row that may yet hold.

        `beside` are the visit's other services, with which it may cost less.
        """
        known = {**context, STAFF: staff}
        possible = [(_with(row, beside), unknown) for row, unknown in self._possible(code, known)]
        rows = _until_certain(possible)
        timed = _until_certain([each for each in possible if each[0].minutes])
        prices = {row.price for row, _ in rows}
        estimate = Estimate(
            price=_spanning([row.price for row, _ in rows]),
            minutes=max((row.minutes or 0 for row, _ in timed), default=None),
            depends_on=rows[0][1][-1:] if len(prices) > 1 else (),
            length_varies=len({row.minutes for row, _ in timed}) > 1,
            per=next((row.per for row, _ in rows if row.per), None),
            remark=rows[0][0].remark if len(rows) == 1 else None,
        )
        if estimate.per and isinstance(count := value_at(context, ITEMS), int):
            return estimate.times(count)._replace(remark=f"(× {count})")
        return estimate

    def facts_of(self, codes: Sequence[str]) -> set[str]:
        """The paths on which these services' prices or lengths depend."""
        rows = [row for code in codes if code in self.services for row in self.services[code].rows]
        return {path for row in rows for path in (*row.when, *([ITEMS] if row.per else []))}

    @property
    def item_words(self) -> list[str]:
        """What is counted where a price is for each: the "nail" of "per nail"."""
        rows = (row for service in self.services.values() for row in service.rows)
        return sorted({word.text for row in rows if row.per for word in split(row.per)[-1:]})

    def next_question(
        self, codes: Sequence[str], context: Mapping[str, Any]
    ) -> FactQuestion | None:
        """The first of the list's own `facts` that is unknown and would choose between rows."""
        open_rows = [each for c in codes for each in _until_certain(self._possible(c, context))]
        for path, fact in self.facts.items():
            if keys := {
                key for row, unknown in open_rows if path in unknown for key in row.when[path]
            }:
                has_catch_all = any(path not in row.when for row, _ in open_rows)
                options = (each for each in fact.values if has_catch_all or key_of(each) in keys)
                return FactQuestion(path, fact.label, tuple(options))
        return None

    def _possible(self, code: str, context: Mapping[str, Any]) -> list["_Possible"]:
        return list(_possible(self.services[code].rows, context)) if code in self.services else []


NamedPriceList = Annotated[
    PriceList,
    BeforeValidator(
        lambda written: {"file": written} if isinstance(written, str) else written,
        json_schema_input_type=str,
    ),
]


def key_of(value: object) -> str:
    return "".join(fold(str(value)).split())


def spelled_out(text: str) -> list[str]:
    """What a text with a range stands for: "R16-R18" is R16, R17 and R18. Else nothing."""
    found = _RANGE.search(text)
    numbers = range(int(found["low"]), int(found["high"]) + 1) if found else range(0)
    if not found or not 1 < len(numbers) <= _MOST_IN_RANGE:
        return []
    head, tail = text[: found.start("low")], text[found.end() :]
    return [f"{head}{number}{tail}" for number in numbers]


def total(prices: Sequence[Price | None]) -> Price | None:
    """Unknown unless every price is known."""
    known = [price for price in prices if price]
    if not known or len(known) < len(prices):
        return None
    highs = [price.high for price in known if price.high is not None]
    return Price(
        low=round(sum(price.low for price in known), 3),
        high=round(sum(highs), 3) if len(highs) == len(known) else None,
    )


_Possible = tuple[Row, tuple[str, ...]]  # with the unknown facts that it rests on


def _possible(rows: Sequence[Row], context: Mapping[str, Any]) -> Iterator[_Possible]:
    for row in rows:
        known = {path: value for path in row.when if is_filled(value := value_at(context, path))}
        if all(key_of(value) in row.when[path] for path, value in known.items()):
            yield row, tuple(path for path in row.when if path not in known)


def _with(row: Row, others: Collection[str]) -> Row:
    price = next((row.beside[code] for code in others if code in row.beside), None)
    return row.model_copy(update={"price": price, "remark": None}) if price else row


def _until_certain(rows: list[_Possible]) -> list[_Possible]:
    certain = next((index for index, (_, unknown) in enumerate(rows) if not unknown), len(rows))
    return rows[: certain + 1]


def _spanning(prices: Sequence[Price | None]) -> Price | None:
    known = [price for price in prices if price]
    if not known:
        return None
    highs = [price.high for price in known if price.high is not None]
    return Price(
        low=min(price.low for price in known),
        high=max(highs) if len(highs) == len(prices) else None,
    )
