"""A table's rows, read into services."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from pathlib import Path

from elo.configuration import files, tables
from elo.configuration.prices import cells, columns, remarks, sections, variants
from elo.configuration.prices.amounts import plain, thousands_in
from elo.configuration.yaml_files import ConfigError, Mistake
from elo.domain.catalog.tenant import Tenant
from elo.domain.prices.price_list import STAFF, Price, Row, Service, key_of, spelled_out
from elo.domain.scheduling.schedule import Schedule
from elo.domain.text.templates import ANY_LANGUAGE
from elo.domain.text.translatable import Translatable
from elo.domain.text.words import split

MOST_SERVICES = 10_000

_LONGEST_NAME = 120
_UNREAD = (
    "; elo does not know the column `{}`: give the vertical a field of that name,"
    " or put what differs into the service's name"
)
_MOST_VALUES = 200  # that one row is for, its facts combined
_MOST_MISTAKES = 20
_NAME_AND_AMOUNT = re.compile(r"[^\W\d][^\t?]*\t\D{0,6}\d[\d\s,.]{0,7}\D{0,5}(\t|$)")
_SPLIT = re.compile(r"\D*(?:[1-9],\d{3}|\d+,[05-9]\d\d)")  # too cheap, or too long, to be likely


class Table:
    def __init__(
        self, file: Path, tenant: Tenant, currency: str, schedule: Schedule | None = None
    ) -> None:
        """`schedule` has the staff, where the tenant's own is not read yet."""
        self.tenant, self.currency = tenant, currency
        self.facts = columns.fact_columns(tenant)
        self.required = columns.required_columns(currency)
        schedule = schedule or tenant.settings.schedule
        self.staff = variants.staff_names(schedule) if schedule else {}
        staff_column = {"staff": [*cells.words("columns", "staff")]} if self.staff else {}
        self.optional = columns.optional_columns(tenant) | staff_column | self.facts
        with files.priced_in(currency):
            rows = tables.read_table(file, self.required, self.optional, _NAME_AND_AMOUNT)
        rows = [row for row in rows if not _is_total(row)]
        rows = [row for row in rows if not sections.is_footnote(row)] or rows
        self.notes = sections.notes_below(rows)
        noted = {(row.sheet, row.number) for row in self.notes}
        rows = [row for row in rows if (row.sheet, row.number) not in noted]
        self.headings = sections.headings_among(rows)
        self.rows = sections.services_among(rows, self.headings, [*self.facts, *staff_column])
        self.own_columns: dict[str, str] = {}  # of facts that the funnel lacks, with their paths
        if tenant.asks_price_list_facts:
            self.own_columns = variants.facts_among(
                self.rows, self.unread, [*self.facts, *staff_column]
            )
        try:
            self.own_facts = {
                p: variants.fact_in(self.rows, c) for c, p in self.own_columns.items()
            }
        except ValueError as error:
            raise ConfigError(Mistake(file, 0, str(error))) from None
        self._paths = [*self.facts, *self.own_facts, STAFF]
        self.thousands = thousands_in(r.cells["price"] for r in rows if "price" not in r.typed)
        self.services: dict[str, Service] = {}
        self._codes = self._own_codes()
        self._priced: dict[tuple[str, ...], tuple[int, Row]] = {}
        self._coded: dict[tuple[object, ...], tables.Row] = {}
        self._above: tuple[str, Row] | None = None
        mistakes = list(self._read())
        if len(self.services) > MOST_SERVICES:
            raise ConfigError(
                Mistake(
                    file,
                    0,
                    Translatable("has over %(most)s services", most=format(MOST_SERVICES, ",")),
                )
            )
        if mistakes or not self.services:
            raise ConfigError(
                *mistakes[:_MOST_MISTAKES] or [Mistake(file, 0, Translatable("holds no service"))]
            )

    @property
    def unread(self) -> list[str]:
        known = {
            *self.required,
            *self.optional,
            *self.own_columns,
            *cells.words("columns", "notes"),
            *cells.words("columns", "unused"),
        }
        return [*dict.fromkeys(n for row in self.rows for n in row.cells if n not in known)]

    def _read(self) -> Iterator[Mistake]:
        rows: dict[str, list[Row]] = {}
        for line in self.rows:
            try:
                row = self._row(line)
                code = self._service(line, row)
                self._above = (code, row)
                self._refuse_a_shared_code(line, row)
                self._refuse_a_rival(code, row, line.number)
                rows.setdefault(code, []).append(row)
            except ValueError as error:
                yield line.mistake(str(error))
        for code, own in rows.items():
            ranked = sorted(own, key=self._particularity, reverse=True)
            self.services[code] = self.services[code].model_copy(update={"rows": tuple(ranked)})

    def _row(self, line: tables.Row) -> Row:
        _refuse_a_split_price(line)
        given = line.cells | line.typed
        written = remarks.split_off(given["price"])
        price = cells.price_in(written.price, self.currency, self.thousands)
        lengths = [cells.minutes_in(given[name], u) for name, u in columns.LENGTH_UNITS.items()]
        return Row(
            when={path: keys for path, keys in self._conditions(line) if keys},
            per=written.per,
            remark=written.remark,
            beside=self._beside(*written.beside) if written.beside else {},
            price=cells.under_heading(price, line.headings["price"]),
            minutes=next(filter(None, lengths), None),
        )

    def _conditions(self, line: tables.Row) -> Iterator[tuple[str, tuple[str, ...]]]:
        for path in self.facts:
            yield path, self._fact(path, line.cells[path])
        for column, path in self.own_columns.items():
            cell = line.cells.get(column, "")
            yield (
                path,
                ()
                if plain(cell) in cells.words("any")
                else tuple(map(key_of, cells.listed_in(cell))),
            )
        if self.staff:
            yield STAFF, tuple(map(key_of, variants.staff_in(line.cells["staff"], self.staff)))

    def _beside(self, amount: str, service: str) -> dict[str, Price]:
        """Reads the price in one visit with a service, which is named as a customer might."""
        price = cells.price_in(amount, self.currency, self.thousands)
        named = {
            plain(line.cells["code"])
            or self._codes.get(plain(name))
            or " ".join(name.split()).lower()
            for line in self.rows
            if (name := line.cells["service"])
            if plain(service) in map(plain, (name, *cells.listed_in(line.cells["words"])))
        }
        if not (price and named):
            raise ValueError(
                Translatable(
                    '"%(service)s" is no service\'s name, nor one of its other words',
                    service=service[:40],
                )
            )
        return dict.fromkeys(sorted(named), price)

    def _service(self, line: tables.Row, row: Row) -> str:
        """Among rows with facts, one with no name goes on from above, as under a merged cell."""
        name, languages = " ".join(line.cells["service"].split()), self.tenant.settings.languages
        written = plain(line.cells["code"])
        above = self._above[0] if self._above and (row.when or self._above[1].when) else None
        if not (code := written or self._codes.get(plain(name)) or name.lower() or above):
            raise ValueError(Translatable("has no service"))
        names = {
            each: " ".join(line.cells[columns.name_column(each)].split()) for each in languages
        }
        names = {key: text for key, text in ({ANY_LANGUAGE: name} | names).items() if text}
        word_columns = ["words", *(f"words {each}" for each in languages)]
        words = [word for column in word_columns for word in cells.listed_in(line.cells[column])]
        for text in (*names.values(), *words):
            if len(text) > _LONGEST_NAME or "{" in text or not any(map(str.isalpha, text)):
                raise ValueError(
                    Translatable(
                        '"%(text)s" is no name for a service, which has letters, no braces and '
                        "at most %(most)s characters",
                        text=text[:40],
                        most=_LONGEST_NAME,
                    )
                )
        known = self.services.get(code, Service(names={}, rows=()))
        if not (names := names | known.names):
            raise ValueError(Translatable("has no service"))
        self._codes.setdefault(plain(name) or code, code)
        self.services[code] = Service(
            names=names,
            words=tuple(dict.fromkeys([*known.words, *words])),
            rows=(),
            due_again_days=cells.days_in(line.cells["due_again"]) or known.due_again_days,
        )
        return code

    def _fact(self, path: str, cell: str) -> tuple[str, ...]:
        if not cell or plain(cell) in cells.words("any"):
            return ()
        values = [self.tenant.normalized(path, each) for each in cells.listed_in(cell)]
        if not (choices := self._choices(path)):
            return tuple(key_of(one) for each in values for one in (each, *spelled_out(each)))
        values = [one for each in values for one in _listed_within(each, choices)]
        if unknown := next((each for each in values if plain(each) not in choices), None):
            known = ", ".join(dict.fromkeys(choices.values()))
            raise ValueError(
                Translatable(
                    '"%(unknown)s" is not a value of %(path)s: %(known)s',
                    unknown=unknown[:40],
                    path=path,
                    known=known,
                )
            )
        return tuple(key_of(choices[plain(each)]) for each in values)

    def _refuse_a_shared_code(self, line: tables.Row, row: Row) -> None:
        """Of two services with one code, customers would hear of the first alone."""
        if (code := line.cells["code"]) and (name := line.cells["service"]):
            first = self._coded.setdefault((plain(code), *row.when.items()), line)
            if plain(first.cells["service"]) != plain(name):
                raise ValueError(
                    Translatable(
                        "%(code)s is also the code of row %(number)s; give each service its own, "
                        "or delete the column",
                        code=code,
                        number=first.number,
                    )
                )

    def _refuse_a_rival(self, code: str, row: Row, number: int) -> None:
        """Two rows for the same facts must agree."""
        for count, values in enumerate(
            product(*(row.when.get(path, ("",)) for path in self._paths))
        ):
            if count == _MOST_VALUES:
                raise ValueError(
                    Translatable(
                        "is for over %(most)s values; leave the cell empty for any",
                        most=_MOST_VALUES,
                    )
                )
            first, rival = self._priced.setdefault((code, *values), (number, row))
            if (rival.price, rival.minutes) != (row.price, row.minutes):
                unread = _UNREAD.format(self.unread[0]) if self.unread else ""
                raise ValueError(
                    Translatable(
                        "%(code)s has another price or length in row %(first)s%(unread)s",
                        code=code,
                        first=first,
                        unread=unread,
                    )
                )

    def _particularity(self, row: Row) -> tuple[bool, ...]:
        """A fact that is asked later says more: the model more than the brand."""
        return tuple(path in row.when for path in reversed(self._paths))

    def _own_codes(self) -> dict[str, str]:
        fields = self.tenant.service_fields
        return self._choices(fields[0]) if fields else {}

    def _choices(self, path: str) -> dict[str, str]:
        """A field's listed values, by everything that they are called."""
        (kind, field), names = self.tenant.fields[path], self.tenant.details[path].names
        schema = kind.properties[field]
        listed = ("true", "false") if schema.get("type") == "boolean" else schema.get("enum", ())
        return {
            plain(name): value
            for value in map(str, listed)
            for name in (value, value.replace("_", " "), *names.get(value, {}).values())
        }


def _refuse_a_split_price(row: tables.Row) -> None:
    """Typed without quotes, `1,200` is a price of 1 and a length of 200."""
    after = dict(pairwise(row.cells)).get("price", "")
    joined = f"{row.cells['price']},{row.cells.get(after)}"
    if not row.typed and after in columns.LENGTH_UNITS and _SPLIT.fullmatch(joined):
        raise ValueError(
            Translatable(
                "%(joined)s may be one price; put it in quotes, or give the length a unit",
                joined=joined,
            )
        )


def _is_total(row: tables.Row) -> bool:
    labels = (
        row.cells["service"],
        *(cell for cell in row.cells.values() if not row.cells["service"]),
    )
    return any(" ".join(w.text for w in split(each)) in cells.words("total") for each in labels)


def _listed_within(value: str, choices: dict[str, str]) -> list[str]:
    """The field's values that a range covers, unless it is one of them itself."""
    covered = [each for each in spelled_out(value) if plain(each) in choices]
    return covered if covered and plain(value) not in choices else [value]
