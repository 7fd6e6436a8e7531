"""A price list is read as people save it, or refused with its row."""

import re
from datetime import date, time, timedelta

import openpyxl
import pytest

from elo.configuration import ConfigError, read, read_with_warnings
from elo.configuration.prices.cells import minutes_in, price_in
from elo.configuration.prices.table import Table
from elo.store.catalog.rows import taken_apart
from tests.support.tenants import shipped


def rows_of(tenant):
    return {
        code: [(row.price and (row.price.low, row.price.high), row.minutes) for row in each.rows]
        for code, each in tenant.settings.price_list.services.items()
    }


@pytest.mark.parametrize(
    ("cell", "currency", "low", "high"),
    [
        ("60", "USD", 60, 60),
        ("$ 1,200", "USD", 1200, 1200),
        ("$60", "CAD", 60, 60),
        ("1,200.50 usd", "USD", 1200.5, 1200.5),
        ("59,90 €", "EUR", 59.9, 59.9),
        ("1.260,50", "EUR", 1260.5, 1260.5),
        ("60,-", "EUR", 60, 60),
        ("1\N{NO-BREAK SPACE}200 рублей", "RUB", 1200, 1200),
        ("CHF 1'200", "CHF", 1200, 1200),
        ("1,20,000", "INR", 120000, 120000),
        ("From $60", "USD", 60, None),
        ("от 1 500 р.", "RUB", 1500, None),
        ("60+", "USD", 60, None),
        ("$40 – $60", "USD", 40, 60),
        ("40 to 60", "USD", 40, 60),
        ("от 1 000 до 2 500 руб.", "RUB", 1000, 2500),
        ("Free", "USD", 0, 0),
        ("1.5E+3", "USD", 1500, 1500),
        ("5,99E+01", "EUR", 59.9, 59.9),
        ("12 500", "RUB", 12500, 12500),
        ("150\N{NO-BREAK SPACE}250", "RUB", 150250, 150250),
        ("500-2 000", "RUB", 500, 2000),
        ("25 000-30 000", "RUB", 25000, 30000),
    ],
)
def test_a_price_is_read_as_meant(cell, currency, low, high):
    price = price_in(cell, currency, None)
    assert (price.low, price.high) == (low, high)


@pytest.mark.parametrize("cell", ["", "on request", "—", "Договорная"])
def test_a_price_may_be_unknown(cell):
    assert price_in(cell, "USD", None) is None


@pytest.mark.parametrize(
    "cell",
    [
        *("1.200", "1,200", "-60", "$-5", "(60)", "€60", "60-40", "up to 60", "60/hour", "1.5k"),
        *("25-30 000", "1-2 000", "от 1,5 до 2 000", "50\n100", "5\n500", "80 120", "900 700"),
        *(
            "60 80",
            "1,2,3",
            ".5",
            "1e9",
            "1E+99",
            "9" * 5000,
            "60%",
            "nan",
            date(2030, 10, 20),
            True,
        ),
    ],
    ids=lambda cell: str(cell)[:12],
)
def test_a_price_that_could_be_misread_is_refused(cell):
    with pytest.raises(ValueError, match=r"\w"):
        price_in(cell, "USD", None)


@pytest.mark.parametrize(
    ("cell", "minutes"),
    [
        *[("30", 30), ("30 min", 30), ("30 мин.", 30), ("полчаса", 30), ("30-45 min", 45)],
        *[("1h", 60), ("1,5 ч", 90), ("1 час 30 минут", 90), ("1:30", 90), ("01:30:00", 90)],
        *[(time(0, 45), 45), (timedelta(hours=2), 120), (45.0, 45), ("", None)],
        ("4.5E+01", 45),
    ],
)
def test_a_length_is_read_as_meant(cell, minutes):
    assert minutes_in(cell, None) == minutes


@pytest.mark.parametrize("cell", ["2", "1,5", "30:00", "soon", "-30", "1,200"])
def test_a_length_that_could_be_misread_is_refused(cell):
    with pytest.raises(ValueError, match=cell):
        minutes_in(cell, None)


def test_a_table_as_a_russian_spreadsheet_saves_it(shop):
    table = (
        "Прайс-лист;;;\n;;;\n№;НАИМЕНОВАНИЕ;Цена, руб.;Длительность (ч)\n"
        "1;Стрижка;1.200;1\n;;;\n2;Окрашивание;2 500,50;1,5\n;Итого;3 700,50;\n"
    )
    assert rows_of(shop(table, currency="RUB")) == {
        "стрижка": [((1200, 1200), 60)],
        "окрашивание": [((2500.5, 2500.5), 90)],
    }


@pytest.mark.parametrize(
    ("table", "services"),
    [
        ("Service,Price,Length\nLadies,,\nCut,40,60 min", ["cut"]),
        ("Service,Price\nHair,\nCut,40\nNails,\nGel,30\nNail art,", ["cut", "gel", "nail art"]),
        ("Service,Price\nCut,40\nNAILS,\nGel,30\nFace:,\nPeel,9", ["cut", "gel", "peel"]),
        ("Service,Price\nCut,40\n,\nAll prices include VAT.,\n* from age 5,", ["cut"]),
        ("Service,Price\nCut,40\nPerm,\nPrices may change without notice,", ["cut", "perm"]),
        ("No,Service,Price\nHair,,\n1,Cut,40", ["cut"]),
        ("Service,Price\nCut,40\nPerm,\nGel,30", ["cut", "perm", "gel"]),
        ("Service,Price\nLadies,\nCut,40\nMen,\nCut,20", ["cut (ladies)", "cut (men)"]),
        ("Category,Service,Price\nDogs,Bath,40\nCats,Bath,20", ["bath (dogs)", "bath (cats)"]),
    ],
)
def test_a_sections_heading_is_no_service(tmp_path, table, services):
    (tmp_path / "prices.csv").write_text(table)
    assert list(Table(tmp_path / "prices.csv", shipped("repair"), "USD").services) == services


def test_five_thousand_services_are_read(tmp_path):
    table = "service,price\n" + "".join(f"Test {n},{n}\n" for n in range(5000))
    (tmp_path / "prices.csv").write_text(table)
    services = Table(tmp_path / "prices.csv", shipped("repair"), "USD").services
    assert (len(services), services["test 4999"].rows[0].price.low) == (5000, 4999)


def test_a_workbooks_numbers_are_not_ambiguous(shop, tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["Service", "Price", "Length"],
        ["Trim", 1.25, time(0, 30)],
        ["Dye", "from 90", 45],
    ):
        book.active.append(row)
    book.save(tmp_path / "prices.xlsx")
    assert rows_of(shop(file="prices.xlsx")) == {
        "trim": [((1.25, 1.25), 30)],
        "dye": [((90, None), 45)],
    }


@pytest.mark.parametrize(
    ("table", "where", "cause"),
    [
        ('service,price\nTrim,20\nDye,"1,200"', ":3", "could be 1200 or 1.20"),
        ('service,price\nTrim,"20,50"\nDye,"1,200"', ":3", "could be 1200 or 1.20"),
        ("service,price\nDye,1,200", ":2", "under no heading"),
        ("service,price,length\nTrim,90,120\nDye,$1,200,", ":3", "may be one price"),
        ("service,price,also\nDye,1,200", ":2", "no name for a service"),
        ("service,price\nTrim,20\n,30", ":3", "has no service"),
        ("service,price\n{{ x }},20", ":2", "no name for a service"),
        ("service,price (EUR)\nTrim,20", "", "has no header"),
        ("Код;Услуга;Цена\nA16;Пломба;30\nA16;Коронка;30", ":3", "also the code of row 2"),
        ("code,service,price\nx,Trim,20\nX,Dye,30", ":3", "also the code of row 2"),
        ("service,price\n", "", "holds no service"),
        (
            "service,price\n" + "".join(f"s{n},1\n" for n in range(10001)),
            "",
            "over 10,000 services",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_told_with_its_row(shop, table, where, cause):
    with pytest.raises(ConfigError, match=rf"prices\.csv{where}: .*{re.escape(cause)}"):
        shop(table)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"file": "absent.csv"}, "is not a file"),
        ({"file": "../prices.csv"}, "must be inside"),
        ({"file": "prices.xls"}, "must be saved as"),
        ({"file": ""}, "takes its values from it"),
        ({"currency": "bucks and cents"}, "is not a currency"),
    ],
)
def test_a_price_list_that_cannot_be_used_is_refused(shop, settings, cause):
    with pytest.raises(ConfigError, match=cause):
        shop(**settings)


def test_the_schedule_gets_services_and_lengths_but_keeps_its_own(shop):
    schedule = shop(
        "service,price,length\nTrim,20,30\nHair dye,90,2h\nWash,5,10",
        more="schedule:\n  hours: 9-18\n  services: {Wash: 15m}\n"
        "  staff: {a: , b: {does: [Hair dye]}}",
    ).settings.schedule
    assert {c: s.length.seconds // 60 for c, s in schedule.services.items()} == {
        "trim": 30,
        "hair dye": 120,
        "wash": 15,
    }


def test_the_list_is_stored_with_the_catalog(shop, tmp_path):
    shop("service,price\nTrim,20")
    _, rows = taken_apart(read(tmp_path))
    (tenant,) = next(each for table, each in rows.items() if table.name == "elo_tenants")
    assert tenant["definition"]["price_list"]["services"]["trim"]["rows"][0]["price"]["low"] == 20


def test_a_missing_list_is_refused_though_a_sample_has_its_name(shop):
    with pytest.raises(ConfigError, match=r"shop.yaml:4: .*prices/repair.csv is not a file in"):
        shop(vertical="repair", file="prices/repair.csv")


def test_prices_in_the_data_become_a_list_and_a_misspelt_service_is_told(shop, tmp_path):
    tenant = shop(vertical="car_service", file="", currency="USD, prices: {oil_change: 60, oyl: 5}")
    assert rows_of(tenant) == {"oil_change": [((60, None), None)]}
    assert "prices.oyl: is never quoted" in str(read_with_warnings(tmp_path).warnings)


def test_what_may_not_be_meant_is_a_warning(shop, tmp_path):
    (tmp_path / "verticals").mkdir()
    (tmp_path / "verticals" / "phones.yaml").write_text(
        "domains: [electronics]\nstages: [{code: end, behavior_type: TERMINAL}]"
    )
    shop("service,model,price,lenght\nScreens,,,\nScreen,S21,90,30", vertical="phones")
    warnings = "\n".join(map(str, read_with_warnings(tmp_path).warnings))
    assert "the column `lenght` is not read" in warnings
    assert re.search("prices.csv:2: “.+” is offered with no price", warnings)
    assert 'prices.csv:3: never holds: elo reads "S21" as "Galaxy S21"' in warnings
