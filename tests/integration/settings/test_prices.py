"""The price list, edited as a table or uploaded."""

import io

from openpyxl.styles import Font

from tests.support.documents import workbook

PRICES = "salon/settings/prices"


def prices_of(tenant):
    services = tenant.settings.price_list.services.items()
    return {code: (each.rows[0].price.low, each.rows[0].minutes) for code, each in services}


def saved(sheet):
    sheet.parent.save(content := io.BytesIO())
    return {"file": ("Prices.xlsx", content.getvalue())}


def test_a_change_is_shown_first_and_counts_once_agreed(owner, running):
    form = owner.form(PRICES, "table")
    drop = form.cell("Blow-dry").replace("cell", "drop").removesuffix("-0")
    changes = {form.cell("30"): "35", drop: "on", "cell-new0-0": "Perm", "cell-new0-1": "60"}
    assert form.send(changes).status_code == 428
    assert prices_of(running())["haircut"] == (30, 45)
    preview = form.save(changes)
    assert "Haircut: $30, 45 minutes → $35, 45 minutes" in preview
    assert "Blow-dry: $20, 30 minutes → removed" in preview
    assert "Colour" not in preview
    assert prices_of(running()) == {"haircut": (35, 45), "colour": (80, 120), "perm": (60, None)}


def test_each_mistake_names_its_row_and_nothing_is_saved(owner, running):
    form, before = owner.form(PRICES, "table"), running()
    refused = form.send({form.cell("30"): "dear", form.cell("2h"): "long"})
    assert refused.status_code == 422
    for row in ("Haircut", "Colour"):
        assert f'data-field="{form.cell(row)}"' in refused.text
    assert running() is before


def test_an_upload_shows_all_that_was_read_and_can_then_be_edited(owner, running):
    sheet = workbook(
        ["Our prices"],
        ["Service", "Price"],
        ["Hair"],
        ["Haircut", 30],
        ["Extensions", (1500, '"from "#,##0')],
        ["Nails"],
        ["Manicure", 25.5],
    )
    sheet["A3"].font = sheet["A6"].font = Font(bold=True)
    preview = owner.form(PRICES, "upload").save(files=saved(sheet))
    assert "Extensions: from $1,500" in preview
    form = owner.form(PRICES, "table")
    preview = form.save({form.cell("30"): "35", form.cell("30")[:-1] + "2": "1h"})
    assert preview.count("<li") == 1
    assert prices_of(running()) == {
        "haircut": (35, 60),
        "extensions": (1500, None),
        "manicure": (25.5, None),
    }


def test_a_file_that_is_no_price_list_is_refused_beside_its_field(owner):
    for name, content in [("a.xlsx", b"not a workbook"), ("a.csv", b""), ("a.exe", b"MZ")]:
        refused = owner.form(PRICES, "upload").send(files={"file": (name, content)})
        assert (refused.status_code, 'data-field="file"' in refused.text) == (422, True), name


def test_a_long_list_is_edited_a_page_at_a_time(owner, running):
    rows = "".join(f"Style {chr(97 + n // 26)}{chr(97 + n % 26)}x,{n + 1}\n" for n in range(120))
    owner.form(PRICES, "upload").save(files={"file": ("a.csv", f"Service,Price\n{rows}")})
    for url, old in [(f"{PRICES}?skip=100", "110"), (f"{PRICES}?q=STYLE+abx", "2")]:
        form = owner.form(url, "table")
        assert "1" not in form.values()
        form.save({form.cell(old): "500"})
    prices = [low for low, _ in prices_of(running()).values()]
    assert prices == [500 if n in (2, 110) else n for n in range(1, 121)]


def test_other_words_are_typed_into_a_list_that_has_no_column_for_them(owner, running):
    form = owner.form(PRICES, "table")
    words = form.cell("Haircut").removesuffix("0") + "3"
    assert "Haircut, also called: trim" in form.save({words: "trim"})
    assert owner.form(PRICES, "table").cell("trim").endswith("-3")


def test_a_doubt_about_a_heading_names_it(owner):
    sent = {"file": ("prices.csv", b"Service,Price,Length\nCUTS,,\nTrim,10,15 min")}
    assert "“CUTS” is taken for" in owner.form(PRICES, "upload").save(files=sent)


def test_a_short_first_heading_among_others_in_capitals_is_not_doubted(owner):
    table = b"Service,Price,Length\nCUTS\nTrim,10,15m\nCOLOUR\nMOT\nTint,50,1h"
    preview = owner.form(PRICES, "upload").save(files={"file": ("prices.csv", table)})
    assert ("“CUTS”" in preview, "“MOT”" in preview) == (False, True)


def test_a_note_below_the_prices_is_left_out_with_a_warning_that_names_its_row(owner, running):
    sent = {"file": ("prices.csv", b"Service,Price\nTrim,10\n,\nAll prices include VAT,")}
    preview = owner.form(PRICES, "upload").save(files=sent)
    assert "Row 4: “All prices include VAT” is taken for a note" in preview
    assert [*prices_of(running())] == ["trim"]


def test_a_rouble_salons_few_russian_words_are_read_and_outlast_an_edit(signed_in, running):
    admin, english = signed_in(), "Highlights,900\nBlow dry,500\nFull head colour,800\n"
    policies = "Parking\n\nParking is free behind the salon. Ask for Лев at the desk."
    sent = {
        "prices": ("a.csv", f"Service,Price\n{english}Cut with Лев,700".encode("cp1251")),
        "policies": ("a.txt", policies.encode("cp1251")),
    }
    basics = {"name": "Yana", "timezone": "Europe/Moscow", "currency": "RUB"}
    preview = admin.form("new-business", "new-business").save(basics, sent)
    assert "Cut with Лев: " in preview and "Ask for Лев" in preview
    form = admin.form("yana/settings/prices", "table")
    form.save({form.cell("700"): "750"})
    assert prices_of(running("yana"))["cut with лев"] == (750, None)
    assert "Ask for Лев" in admin.get("yana/settings/answers/file?path=knowledge/yana/a.txt").text


def test_what_may_surprise_is_said_when_it_is_new_and_not_again(owner):
    table = b"Service,Price,Length,Notes\nTrim,10,15m,ring\nWedding,POA\nAll prices include VAT"
    doubts = ["Customers do not see the column “Notes”", "1 hour is booked for: Wedding.", "a note"]
    preview = owner.form(PRICES, "upload").save(files={"file": ("prices.csv", table)})
    assert [each for each in doubts if each in preview] == doubts
    form = owner.form(PRICES, "table")
    assert "warning" not in form.save({form.cell("10"): "12"})
    form = owner.form(PRICES, "table")
    assert doubts[0] in form.save({form.cell("ring"): "patch test"})
