"""What a customer is told that one or several services cost."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from elo.domain.catalog.tenant import Tenant
from elo.domain.prices.price_list import STAFF, AgreedPrice, Estimate, Price, total
from elo.domain.prices.wording import PriceWording
from elo.domain.text import display
from elo.domain.text.templates import in_language, render


@dataclass(frozen=True)
class Quote:
    """Prints as its price in words, which is never blank. It is true if the price is known."""

    name: str
    text: str
    low: float | None
    high: float | None
    minutes: int | None
    length: str
    length_varies: bool
    depends_on: tuple[str, ...]  # the labels of facts that would narrow the price
    parts: tuple["Quote", ...]
    by_staff: tuple[tuple[str, str], ...]  # names and prices, where who does it matters
    _wording: PriceWording

    @property
    def lines(self) -> str:
        """Each service with its price, and the total of several."""
        lines = [part._line for part in self.parts or [self]]
        if self and len(lines) > 1:
            lines.append(render(self._wording.together, {"total": self}))
        return "\n".join(lines)

    @property
    def _line(self) -> str:
        line = render(self._wording.line, {"service": self})
        each_ones = ", ".join(f"{name} — {price}" for name, price in self.by_staff)
        return line.replace(self.text, f"{self.text} ({each_ones})", 1) if each_ones else line

    def __str__(self) -> str:
        return self.text

    def __bool__(self) -> bool:
        return self.low is not None


@dataclass(frozen=True, repr=False)
class Quoter:
    """`quote` in a template."""

    _tenant: Tenant
    _context: Mapping[str, Any]
    _language: str
    _staff: str | None = None  # whose prices they are, unless a call says

    def __call__(
        self,
        *services: Any,
        amounts: Sequence[float] = (),
        counts: Mapping[str, int] | None = None,
        staff: str | None = None,
    ) -> Quote:
        """Takes codes and lists of codes. `amounts` price them for a tenant with no price list."""
        codes, counts = list(dict.fromkeys(_codes(services))), counts or {}
        if self._tenant.settings.price_list:
            estimates = [self._estimate(code, staff or self._staff, codes) for code in codes]
        else:
            given = [Estimate(Price(low=amount, high=amount)) for amount in amounts]
            estimates = given if len(given) == len(codes) else [Estimate()] * len(codes)
        counted = [each.times(counts.get(c)) for each, c in zip(estimates, codes, strict=True)]
        parts = tuple(
            self._part(code, each, counts.get(code))
            for code, each in zip(codes, estimates, strict=True)
        )
        lengths = [each.minutes or 0 for each in estimates]
        whole = Estimate(
            price=total([each.price for each in counted]),
            minutes=sum(lengths) if lengths and all(lengths) else None,
            depends_on=tuple(dict.fromkeys(path for each in estimates for path in each.depends_on)),
            length_varies=any(each.length_varies for each in estimates),
        )
        if len(parts) == 1:
            return replace(parts[0], parts=parts)
        return self._quote(" + ".join(part.name for part in parts), whole, parts)

    def _estimate(self, code: str, staff: str | None, beside: Sequence[str] = ()) -> Estimate:
        """A member of staff who does not do this service leaves its price open."""
        price_list, schedule = self._tenant.settings.price_list, self._tenant.settings.schedule
        who = schedule.resources.get(staff or "") if schedule else None
        staff = staff if who and who.does(code) else None
        return price_list.estimate(code, self._context, staff, beside) if price_list else Estimate()

    def _part(self, code: str, estimate: Estimate, count: int | None) -> Quote:
        name = f"{count} × " * ((count or 1) > 1) + self._name(code)
        quote = self._quote(
            name, estimate.times(count) if count and (count > 1 or estimate.per) else estimate
        )
        if STAFF not in estimate.depends_on:
            return quote
        return replace(quote, by_staff=tuple(self._by_staff(code, count or 1)))

    def _by_staff(self, code: str, count: int) -> Iterator[tuple[str, str]]:
        schedule = self._tenant.settings.schedule
        for each in schedule.resources.values() if schedule else ():
            if each.is_staff and each.does(code):
                price = self._estimate(code, each.code).times(count).price
                yield each.name(self._language), self.in_words(price)

    def _quote(self, name: str, estimate: Estimate, parts: tuple[Quote, ...] = ()) -> Quote:
        price, minutes = estimate.price, estimate.minutes
        return Quote(
            name=name,
            text=" ".join(filter(None, [self.in_words(price), estimate.per, estimate.remark])),
            low=price.low if price else None,
            high=price.high if price else None,
            minutes=minutes,
            length=display.length(minutes, self._language) if minutes else "",
            length_varies=estimate.length_varies,
            depends_on=tuple(self._label(path) for path in estimate.depends_on if path != STAFF),
            parts=parts,
            by_staff=(),
            _wording=self._tenant.wordings[self._language].prices,
        )

    def in_words(self, price: Price | None) -> str:
        """Says any price, such as the one that an appointment holds."""
        settings, wording = self._tenant.settings, self._tenant.wordings[self._language].prices
        if price is None:
            return render(wording.unknown, {})
        priced_in = price if isinstance(price, AgreedPrice) else settings.price_list
        currency = priced_in.currency if priced_in else settings.data["currency"]
        low = display.money(price.low, currency, self._language)
        if price.high is None:
            return render(wording.starting, {"low": low})
        if price.high == price.low:
            return low if price.low else render(wording.free, {"low": low})
        high = display.money(price.high, currency, self._language)
        return render(wording.between, {"low": low, "high": high})

    def _name(self, code: str) -> str:
        tenant, price_list = self._tenant, self._tenant.settings.price_list
        known = [tenant.details[path].names.get(code) for path in tenant.service_fields]
        if price_list and code in price_list.services:
            known.append(price_list.services[code].names)
        return next((in_language(names, self._language) for names in known if names), code)

    def _label(self, path: str) -> str:
        label = self._tenant.details[path].label
        return in_language(label, self._language) if label else path.rpartition(".")[2]


def _codes(services: Sequence[Any]) -> Iterator[str]:
    for each in services:
        if isinstance(each, list | tuple):
            yield from _codes(each)
        elif each:
            yield str(each)
