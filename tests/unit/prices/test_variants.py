"""Prices and lengths by member of staff and by a list's own columns, and words after a price."""

from datetime import UTC, datetime
from uuid import uuid4

import pytest

from elo import configuration
from elo.configuration.prices.remarks import split_off
from elo.domain.catalog.quotes import Quoter
from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Book, Move
from elo.domain.scheduling.memory import MemoryDiary
from elo.domain.scheduling.pricing import priced_visit, service_of

PRICES = """\
Service,Staff,Coat,Warranty,Price,Length,Due again
Trim,Ada,,a week,30,30 min,6 weeks
Trim,Bo,,a month,20,1h,
Wash,,short,,10,15 min,
Wash,,long,,25,45 min,
Beads,Cy,,,2 per bead,15 min,
Perfume,,,,8 (5 with wash),5 min,
"""
TEN = datetime(2030, 3, 4, 10, tzinfo=UTC)


def read(folder, prices=PRICES):
    (folder / "tenants").mkdir()
    (folder / "prices.csv").write_text(prices)
    (folder / "tenants/pets.yaml").write_text(
        f"{{id: {uuid4()}, vertical: services, languages: [en], price_list: prices.csv,"
        " data: {currency: USD}, schedule: {hours: 9-18, staff: [Ada Lee, Bo, Cy]}}"
    )
    return Tenant.of(configuration.read(folder), "pets")


@pytest.fixture(scope="module")
def pets(tmp_path_factory):
    return read(tmp_path_factory.mktemp("pets"))


@pytest.fixture
def diary(pets):
    return MemoryDiary(pets.settings.schedule, "UTC", datetime(2030, 3, 1, tzinfo=UTC))


@pytest.mark.parametrize(
    ("codes", "coat", "staff", "counts", "expected"),
    [
        (["trim"], None, None, {}, (("ada lee",), "10:30", 30, 30)),
        (["trim"], None, "bo", {}, (("bo",), "11:00", 20, 20)),
        (["wash"], "short", None, {}, (("ada lee",), "10:15", 10, 10)),
        (["wash"], None, None, {}, (("ada lee",), "10:45", 10, 25)),
        (["wash", "perfume"], "long", None, {}, (("ada lee",), "10:50", 30, 30)),
        (["beads"], None, None, {}, (("cy",), "10:15", 2, None)),
        (["trim", "beads"], None, "bo", {"beads": 6}, (("bo", "cy"), "11:15", 32, 32)),
    ],
)
def test_a_slot_has_the_length_and_price_of_its_own_rows(
    pets, diary, codes, coat, staff, counts, expected
):
    facts = {"details": {"coat": coat}}
    service = priced_visit(diary.schedule, pets.settings.price_list, codes, facts, counts)
    slot = diary.slot_at(service, TEN, staff=staff)
    assert (slot.resources, f"{slot.end:%H:%M}", slot.price.low, slot.price.high) == expected


def test_a_colleague_takes_their_own_time_at_the_agreed_price(pets, diary):
    prices = pets.settings.price_list
    (visit,) = diary.apply(
        [Book(slot=diary.slot_at(priced_visit(diary.schedule, prices, ["trim"], {}), TEN))]
    )
    slot = diary.slot_at(service_of(diary.schedule, prices, visit), TEN, staff="bo")
    (moved,) = diary.apply([Move(id=visit.id, slot=slot)])
    assert (f"{moved.end:%H:%M}", slot.price.low, moved.price.low) == ("11:00", 20, 30)


def test_only_a_column_that_tells_rows_apart_is_asked_and_only_where_it_matters(pets):
    prices = pets.settings.price_list
    assert prices.next_question(["trim", "wash"], {}) == ("details.coat", "coat", ("short", "long"))
    assert prices.next_question(["trim"], {}) is None
    assert prices.next_question(["wash"], {"details": {"coat": "long"}}) is None
    assert [path for path in pets.fields if path.startswith("details")] == [
        "details.coat",
        "details.items",
    ]
    assert pets.settings.schedule.services["trim"].due_again.days == 42


def test_a_quote_names_each_ones_price_and_keeps_the_owners_words(pets):
    quote = Quoter(pets, {}, "en")
    assert "(Ada Lee — $30, Bo — $20)" in quote("trim").lines
    assert [str(quote("beads")), str(quote("perfume"))] == ["$2 per bead", "$8 (5 with wash)"]
    assert str(quote("trim", staff="bo")) == "$20"


@pytest.mark.parametrize(
    ("cell", "parts"),
    [
        ("£60 for both", ("£60", None, "for both")),
        ("150 руб. за зуб", ("150 руб.", "за зуб", None)),
        ("from $5/tire", ("from $5", "/tire", None)),
        ("60 or so", ("60 or so", None, None)),
    ],
)
def test_known_words_after_a_price_are_parted_from_it(cell, parts):
    assert split_off(cell)[:3] == parts


def test_a_member_of_staff_whom_the_schedule_lacks_is_refused_with_the_row(tmp_path):
    with pytest.raises(configuration.ConfigError, match=r'prices.csv:3.*"Bob" is not one of'):
        read(tmp_path, PRICES.replace("Bo,", "Bob,"))
