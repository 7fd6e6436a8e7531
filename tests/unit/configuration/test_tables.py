import openpyxl
import pytest

from elo.configuration import ConfigError, tables

COLUMNS = {"question": ["вопрос"], "answer": ["ответ"]}
ROWS = [("Parking?", "Yes, free;\nbehind us."), ("Cards?", "All")]


def read(tmp_path, saved, name="faq.csv"):
    (tmp_path / name).write_bytes(saved.encode() if isinstance(saved, str) else saved)
    return tables.read_table(tmp_path / name, COLUMNS)


def pairs(rows):
    return [(row.cells["question"], row.cells["answer"]) for row in rows]


@pytest.mark.parametrize(
    "saved",
    [
        'question,answer\nParking?,"Yes, free;\nbehind us."\nCards?,All',
        '\ufeffВопрос;Ответ\r\nParking?;"Yes, free;\r\nbehind us."\r\n;\r\nCards?;All\r\n',
        'Our FAQ, 2026\n\n Question \tANSWER:\t\nParking?\t"Yes, free;\nbehind us."\nCards?\tAll\t',
        'sep=;\n;answer;note;question\n1;"Yes, free;\nbehind us.";;Parking?\n2;All;new;Cards?',
        'question, answer\rParking?, "Yes, free;\rbehind us."\rquestion,answer\rCards? , All',
    ],
)
def test_a_table_reads_alike_however_it_was_saved(tmp_path, saved):
    assert pairs(read(tmp_path, saved)) == ROWS


@pytest.mark.parametrize(
    ("answer", "encoding"),
    [
        *(("Да, во дворе.", each) for each in ("cp1251", "utf-16", "utf-16-be", "utf-8-sig")),
        ("ТОЛЬКО НА УЛИЦЕ", "cp1251"),
        ("It’s £2 – by the café.", "cp1252"),
    ],
)
def test_text_is_decoded_as_windows_saves_it(tmp_path, answer, encoding):
    saved = f"Question;Answer\r\nParking?;{answer}\r\n".encode(encoding)
    assert pairs(read(tmp_path, saved)) == [("Parking?", answer)]


def test_a_header_that_comes_again_names_the_columns_below_it(tmp_path):
    assert pairs(read(tmp_path, "question,answer\na,b\nanswer,question\nd,c")) == [
        ("a", "b"),
        ("c", "d"),
    ]


def test_rows_are_numbered_as_a_spreadsheet_shows_them(tmp_path):
    rows = read(tmp_path, 'FAQ\n\nquestion,answer\na,"b\nc"\n\nd,e\n')
    assert [row.number for row in rows] == [4, 6]
    assert str(rows[1].mistake("is wrong")).endswith("faq.csv:6: is wrong")


def test_a_workbook_gives_each_visible_table_and_keeps_its_numbers(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    for title, rows in {"Shop": ROWS, "Fees": [("Fee?", 59.9)], "Old": [("Fax?", "Yes")]}.items():
        sheet = book.create_sheet(title)
        for row in [["Our FAQ"], [], ["Question", "Answer"], *rows]:
            sheet.append(row)
    book["Old"].sheet_state = "hidden"
    book.save(tmp_path / "faq.xlsx")

    rows = tables.read_table(tmp_path / "faq.xlsx", COLUMNS, {"title": []})

    assert pairs(rows) == [*ROWS, ("Fee?", "59.9")]
    assert (rows[2].typed, rows[2].cells["title"]) == ({"answer": 59.9}, "")
    assert str(rows[2].mistake("is wrong")).endswith("faq.xlsx:4: Fees: is wrong")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("", "has no header that names the columns `question` and `answer`"),
        ("question|answer\na|b", "has no header"),
        ("question,answer,Ответ\na,b,c", ":1: has two columns `answer`"),
        ("question,answer\nParking?,Yes, free", ":2: “free” is under no heading"),
        ('question,answer\na,"b\nc,d\n', ":2: a quote is not closed"),
        ("question,answer\na,#REF!", ":2: answer: is a broken formula"),
        ("question,answer\na,#ССЫЛКА!", ":2: answer: is a broken formula"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "is not text"),
        ("question,answer\n" + "a,b\n" * tables.MOST_ROWS, "has over 20,000 rows"),
        (b" " * (11 << 20), "is over 10 MB"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_what_cannot_be_read_as_meant_is_refused_with_its_cause(tmp_path, saved, cause):
    with pytest.raises(ConfigError, match=cause):
        read(tmp_path, saved)


def test_text_named_as_a_workbook_is_refused(tmp_path):
    with pytest.raises(ConfigError, match="is not an xlsx workbook"):
        read(tmp_path, "question,answer", "faq.xlsx")
