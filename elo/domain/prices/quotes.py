"""What a customer is told that one or several services cost."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from elo.domain.catalog.tenant import Tenant
from elo.domain.prices.price_list import Estimate, Price, total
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
    _wording: PriceWording

    @property
    def lines(self) -> str:
        """Each service with its price, and the total of several."""
        lines = [render(self._wording.line, {"service": part}) for part in self.parts or [self]]
        if self and len(lines) > 1:
            lines.append(render(self._wording.together, {"total": self}))
        return "\n".join(lines)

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

    def __call__(
        self, *services: Any, amounts: Sequence[float] = (), counts: Mapping[str, int] | None = None
    ) -> Quote:
        """Takes codes and lists of codes. `amounts` price them for a tenant with no price list."""
        codes = list(dict.fromkeys(_codes(services)))
        if price_list := self._tenant.settings.price_list:
            estimates = [price_list.estimate(code, self._context) for code in codes]
        else:
            given = [Estimate(Price(low=amount, high=amount)) for amount in amounts]
            estimates = given if len(given) == len(codes) else [Estimate()] * len(codes)
        times = [(counts or {}).get(code, 1) for code in codes]
        estimates = [each.times(n) for each, n in zip(estimates, times, strict=True)]
        names = [f"{n} × " * (n > 1) + self._name(c) for c, n in zip(codes, times, strict=True)]
        parts = tuple(map(self._quote, names, estimates))
        lengths = [each.minutes or 0 for each in estimates]
        whole = Estimate(
            price=total([each.price for each in estimates]),
            minutes=sum(lengths) if lengths and all(lengths) else None,
            depends_on=tuple(dict.fromkeys(path for each in estimates for path in each.depends_on)),
            length_varies=any(each.length_varies for each in estimates),
        )
        return self._quote(" + ".join(part.name for part in parts), whole, parts)

    def _quote(self, name: str, estimate: Estimate, parts: tuple[Quote, ...] = ()) -> Quote:
        price, minutes = estimate.price, estimate.minutes
        return Quote(
            name=name,
            text=self._in_words(price),
            low=price.low if price else None,
            high=price.high if price else None,
            minutes=minutes,
            length=display.length(minutes, self._language) if minutes else "",
            length_varies=estimate.length_varies,
            depends_on=tuple(map(self._label, estimate.depends_on)),
            parts=parts,
            _wording=self._tenant.wordings[self._language].prices,
        )

    def _in_words(self, price: Price | None) -> str:
        settings, wording = self._tenant.settings, self._tenant.wordings[self._language].prices
        if price is None:
            return render(wording.unknown, {})
        currency = (
            settings.price_list.currency if settings.price_list else settings.data["currency"]
        )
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
