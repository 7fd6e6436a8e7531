"""A workbook's cell means what its owner sees."""

import re

import pytest
from openpyxl.styles import Font

from elo.configuration import ConfigError
from elo.configuration.number_formats import shown
from elo.configuration.prices.table import Table
from tests.support.documents import workbook
from tests.support.tenants import shipped

HEADER = ["Service", "Price", "Length"]


@pytest.fixture
def read(tmp_path):
    def services(sheet, currency="USD"):
        sheet.parent.save(tmp_path / "prices.xlsx")
        table = Table(tmp_path / "prices.xlsx", shipped("repair"), currency)
        return {
            code: (row.price and (row.price.low, row.price.high), row.minutes)
            for code, service in table.services.items()
            for row in service.rows
        }

    return services


@pytest.mark.parametrize(
    ("number", "number_format", "text"),
    [
        (3500, '"от "#,##0" ₽"', "от 3500 ₽"),
        (3500.5, "#\\ ##0.00\\ [$₽-419];[Red]\\-#\\ ##0.00", "3 500.50 ₽"),
        (60, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$60.00"),
        (0, '0;-0;"free"', "free"),
        (0.125, "0%", "13%"),
        (0.1 + 0.2, "General", "0.3"),
        (45, 'General" min"', "45 min"),
        (1.5, "0.##", "1.5"),
        (-5, "0.0", "-5.0"),
        (2079460000, "000\\ 0000\\ 0000", "020 7946 0000"),
        (1.5, "# ?/?", "1.5"),
    ],
)
def test_a_number_is_shown_by_its_format(number, number_format, text):
    assert shown(number, number_format) == text


@pytest.mark.parametrize(
    ("cell", "currency", "price"),
    [
        ((3500, '"от "#,##0" ₽"'), "RUB", (3500, None)),
        ((1200, '"$"#,##0"+"'), "USD", (1200, None)),
        ((1200, "[$€-2]#,##0.00"), "EUR", (1200, 1200)),
        ((59.996, "0.00"), "USD", (60, 60)),
        ((1.25, "0.000"), "KWD", (1.25, 1.25)),
    ],
)
def test_a_price_is_what_its_format_shows(read, cell, currency, price):
    sheet = workbook(HEADER, ["Dye", cell, (1.5, '0.0" h"')])
    assert read(sheet, currency) == {"dye": (price, 90)}


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ((60, "[$€-2]#,##0.00"), "is in EUR, but the currency is USD"),
        ((60, '"£"0'), "is in GBP"),
        ((0.2, "0%"), '"20%" is not a price'),
        ((40, '0" / hour"'), "is not a price"),
        ("=B2*2", "price: is a formula with no saved result"),
        ("=SUM(B2:B2)", "price: is a formula with no saved result"),
    ],
)
def test_a_cell_that_shows_no_price_is_refused_with_its_row(read, cell, cause):
    with pytest.raises(ConfigError, match=rf"prices.xlsx:3: .*{re.escape(cause)}"):
        read(workbook(HEADER, ["Cut", 60, 30], ["Dye", cell, 30]))


def test_a_merged_cell_holds_for_each_of_its_rows(read):
    sheet = workbook(HEADER, ["Men"], ["Cut", 60, 30], ["Shave"], ["Wax", 15])
    for cells in ("A2:C2", "B3:B4", "C3:C5"):
        sheet.merge_cells(cells)
    assert read(sheet) == {"cut": ((60, 60), 30), "shave": ((60, 60), 30), "wax": ((15, 15), 30)}


def test_what_is_hidden_or_struck_out_is_not_offered(read):
    sheet = workbook(["Service", "Price", "Cost"], ["Cut", 60, 9], ["Perm", 25, 9], ["Wax", 5, 9])
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["C"].hidden = True
    sheet["A4"].font = sheet["B4"].font = Font(strike=True)
    assert read(sheet) == {"cut": ((60, 60), None)}


def test_rows_that_a_filter_hides_are_neither_offered_nor_dropped(read):
    sheet = workbook(HEADER, ["Cut", 60], ["Perm", 25])
    sheet.auto_filter.ref = "A1:C3"
    sheet.auto_filter.add_filter_column(0, ["Cut"])
    sheet.row_dimensions[3].hidden = True
    with pytest.raises(ConfigError, match=r":3: .*hidden by a filter"):
        read(sheet)


def test_a_bold_name_alone_is_a_heading(read):
    sheet = workbook(HEADER, ["Cut", 60], ["Nails"], ["Manicure", 30])
    sheet["A3"].font = Font(bold=True)
    assert list(read(sheet)) == ["cut", "manicure"]


def with_sheet(*rows):
    first = workbook(HEADER, ["Cut", 60, 30])
    second = first.parent.create_sheet("Nails")
    for row in rows:
        second.append(row)
    return first


@pytest.mark.parametrize("heading", ["Price, from", "Цена от, $"])
def test_a_sheet_of_starting_prices_is_read_so(read, heading):
    assert read(with_sheet(["Service", heading], ["Gel", 30]))["gel"] == ((30, None), None)


@pytest.mark.parametrize("rows", [[["Service", "Amount"], ["Gel", 30]], [["Gel", "$30"]]])
def test_a_sheet_of_prices_is_never_passed_over(read, rows):
    with pytest.raises(ConfigError, match="Nails: has no header"):
        read(with_sheet(*rows))


def test_a_sheet_of_something_else_is_passed_over(read):
    assert list(read(with_sheet(["Name", "Phone"], ["Anna", "+1 415 555 0134"]))) == ["cut"]


def test_a_merge_of_the_whole_sheet_is_refused_before_it_is_laid_out(read):
    sheet = workbook(HEADER, ["Cut", 60, 30])
    sheet.merged_cells.add("A3:XFD1048576")
    with pytest.raises(ConfigError, match="has over 500,000 cells"):
        read(sheet)
