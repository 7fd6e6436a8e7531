"""A visit's length and price, by the customer's facts and by who does the work."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial

from elo.domain.prices.price_list import AgreedPrice, Estimate, PriceList, total
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.schedule import Schedule, Service
from elo.domain.values import Json


def priced_visit(
    schedule: Schedule,
    price_list: PriceList | None,
    codes: Sequence[str],
    facts: Json,
    counts: Mapping[str, int] | None = None,
) -> Service:
    """The service to look for times for. Each slot found for it has its own length and price.

    `counts` multiply a price, and also the length unless the price is for each item.
    """
    whole = schedule.visit_for(codes)
    if not price_list:
        return whole
    parts = {
        code: _priced(
            schedule,
            price_list,
            code,
            partial(price_list.estimate, code, facts, beside=codes),
            (counts or {}).get(code),
        )
        for code in codes
    }
    timed = tuple(parts.get(part.code, part) for part in whole.parts)
    priced_for = {code for part in parts.values() for code in part.prices}
    return replace(
        whole,
        parts=timed,
        length=sum((part.length for part in timed), timedelta()),
        lengths={
            code: sum((part.length_with([code]) for part in timed), timedelta())
            for code in {code for part in timed for code in part.lengths}
        },
        price=sum_of([part.price for part in parts.values()]),
        prices={c: sum_of([part.price_with([c]) for part in parts.values()]) for c in priced_for},
    )


def service_of(schedule: Schedule, price_list: PriceList | None, visit: Appointment) -> Service:
    """The service to look for another time for.

    The visit keeps its length and price, but with staff who have other rows in the price list.
    """
    listed = priced_visit(schedule, price_list, schedule.parts_of(visit.service), visit.facts)
    team = visit.resources or visit.was_with
    length, price = listed.length_with(team), listed.price_with(team)
    lengths = {c: visit.length if own == length else own for c, own in listed.lengths.items()}
    return replace(
        listed,
        code=visit.service,
        length=max(lengths.values(), default=visit.length),
        lengths=lengths,
        price=visit.price,
        prices={c: visit.price if own == price else own for c, own in listed.prices.items()},
    )


def sum_of(prices: Sequence[AgreedPrice | None]) -> AgreedPrice | None:
    """Unknown unless every price is known."""
    if len(prices) == 1:
        return prices[0]
    whole = total(prices)
    return prices[0].model_copy(update=dict(whole)) if whole and prices[0] else None


def _priced(
    schedule: Schedule,
    price_list: PriceList,
    code: str,
    estimate_with: Callable[[str | None], Estimate],
    count: int | None,
) -> Service:
    service = schedule.service(code)
    if not (listed := price_list.services.get(code)):
        return service
    # The schedule holds the list's longest length, unless its author wrote another, which wins.
    longest = timedelta(minutes=max(row.minutes or 0 for row in listed.rows))

    def with_staff(staff: str | None) -> tuple[timedelta, AgreedPrice | None]:
        estimate = estimate_with(staff)
        own = estimate.minutes if service.length == longest else None
        length = timedelta(minutes=own) if own else service.length
        price = estimate.times(count).price
        return (
            length * (1 if estimate.per else count or 1),
            AgreedPrice(**dict(price), currency=price_list.currency) if price else None,
        )

    length, price = with_staff(None)
    staff = (
        c for c, each in schedule.resources.items() if each.is_staff and each.does(service.code)
    )
    each_ones = {who: with_staff(who) for who in staff} if listed.staff else {}
    lengths = {who: own for who, (own, _) in each_ones.items()}
    return replace(
        service,
        length=max(lengths.values(), default=length),
        lengths=lengths,
        price=price,
        prices={who: own for who, (_, own) in each_ones.items()},
    )
