import csv
import io

from elo.domain.text.spreadsheets import as_csv
from elo.knowledge.grouping import grouped
from tests.support.tenants import shipped


def test_like_questions_are_put_together():
    asked = ["do you have wifi?", "do you have cases?", "is there wifi", "Чехлы есть?", "чехлы?"]
    groups = grouped(asked, shipped("repair").marks.small_words)
    assert groups == [[asked[0], asked[2]], [asked[1]], asked[3:]]


def test_text_never_becomes_a_formula_and_numbers_stay_numbers():
    sheet = as_csv([["=1+1", " @a", "+7 912", 'a;"b"', -5]], ";")
    assert sheet.startswith("\ufeff") and sheet.endswith(";-5\r\n")
    assert next(csv.reader(io.StringIO(sheet[1:]), delimiter=";")) == [
        *("'=1+1", "' @a", "'+7 912", 'a;"b"', "-5")
    ]
