from datetime import UTC, datetime

import pytest

from benchmarks.language.evaluations import shipped_tenant
from elo.domain.facts.entities import Message
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Reading

TYPES = {each.code: each for each in shipped_tenant("travel").context_types.values()}

FAMILY = {"travelers": 4, "children": 2}


def read(text, **known):
    sent_at = datetime(2027, 3, 10, tzinfo=UTC)
    message = Message(text=text, sent_at=sent_at, language="en", context={"trip": known})
    found = {}
    for code in ("party", "children", "dates", "budget"):
        found |= rule_of(TYPES[code]).read(Reading(TYPES[code], message))
    return {field: getattr(finding, "value", "?") for field, finding in found.items()}


def party(travelers, children=None, ages=None):
    fields = {"travelers": travelers, "children": children, "child_ages": ages}
    return {field: value for field, value in fields.items() if value is not None}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("two adults and two children", party(4, 2)),
        ("2 adults and two kids aged 5 and 9", party(4, 2, [5, 9])),
        ("2 adults, 3 kids (4, 7 and 12)", party(5, 3, [4, 7, 12])),
        ("2 kids, 2 adults", party(4, 2)),
        ("me, my wife and kids aged 5 and 9", party(4, 2, [5, 9])),
        ("me and my wife with our 5-year-old son", party(3, 1, [5])),
        ("2 adults and an 18 month old baby", party(3, 1, [1])),
        ("two adults and a 6 year old", party(3, 1, [6])),
        ("2 adults, a teenager and a baby", party(4, 2)),
        ("family of 4, the kids are 7 and 12 years old", party(4, 2, [7, 12])),
        ("me and my son", party(2)),
        ("me and my 25 year old daughter", party(2)),
        ("2 adults, no kids", party(2)),
        ("двое взрослых и двое детей 5 и 9 лет", party(4, 2, [5, 9])),
        ("2 взрослых и ребёнок 4 года", party(3, 1, [4])),
        ("я с мужем и 7-летней дочкой", party(3, 1, [7])),
        ("нас четверо, детям 3 и 11", party(4, 2, [3, 11])),
        ("нас четверо, сыну 6, дочке 10 месяцев", party(4, 2, [6, 0])),
        ("вдвоём, без детей", party(2)),
        ("two adults and twins aged 8", party(4, 2, [8, 8])),
        ("me, my husband and our 8 year old twins", party(4, 2, [8, 8])),
        ("2 adults and triplets, 6", party(5, 3, [6, 6, 6])),
        ("2 adults and two 8 year olds", party(4, 2, [8, 8])),
        ("2 adults and 2 kids, both 8", party(4, 2, [8, 8])),
        ("me, my wife, our 8 year old and our baby", party(4, 2, [8])),
        ("me, my wife, our son aged 8 and a toddler", party(4, 2, [8])),
        ("2 adults, 2 kids and a 16 year old", party(5, 3, [16])),
        ("2 adults and 2 kids: a 5 year old and a 7 year old", party(4, 2, [5, 7])),
        ("2 adults, kids are 7 and 10 so 4 total", party(4, 2, [7, 10])),
        ("2 adults, kids aged 7 and 10, 4 in all", party(4, 2, [7, 10])),
        ("me, my wife and some friends, 6 altogether", party(6)),
        ("двое взрослых и близнецы 8 лет", party(4, 2, [8, 8])),
        ("двое взрослых и двойняшки по 8 лет", party(4, 2, [8, 8])),
        ("я, жена, сын 8 лет и малыш", party(4, 2, [8])),
        ("2 взрослых, детям 7 и 10, всего 4", party(4, 2, [7, 10])),
        ("2 взрослых, детям 7 и 10 итого четверо", party(4, 2, [7, 10])),
        ("they are 13 and 15", {}),
        ("my kid loves dinosaurs", {}),
        ("something for the kids", {}),
        ("a 10 year old passport", {}),
        ("I am 16 years old", {}),
    ],
)
def test_children_and_their_ages_are_read_and_taken_for_nothing_else(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    ["2 adults and 2 kids, 7-10 May", "2 adults 2 kids, 5 nights from May 7, 3000 dollars",
     "2 взрослых и 2 детей на 1 месяц с 7 мая"],
)  # fmt: skip
def test_a_date_a_length_or_a_price_is_no_age(text):
    found = read(text)
    assert (found["children"], found["start_date"]) == (2, "2027-05-07")
    assert "child_ages" not in found


@pytest.mark.parametrize(
    ("text", "known", "expected"),
    [
        ("my son is 5", {"children": 2}, party(None, 2, [5])),
        ("my daughter is 9", {"children": 2, "child_ages": [5]}, party(None, 2, [5, 9])),
        ("one more child", {"travelers": 4, "children": 2}, party(5, 3)),
        ("just me", {"children": 2}, party(1, 0)),
        ("едем без детей", {"children": 2}, party(None, 0)),
        ("5 people", {"children": 2}, party(5)),
        ("they are 13 and 15", FAMILY, party(None, 2, [13, 15])),
        ("they're 17 and 19", FAMILY, party(None, 1, [17])),
        ("they are both 8", FAMILY, party(None, 2, [8, 8])),
        ("the eldest is 15, the youngest is 4", FAMILY, party(None, 2, [15, 4])),
        ("ages 13 and 15", FAMILY, party(None, 2, [13, 15])),
        ("им 13 и 15 лет", FAMILY, party(None, 2, [13, 15])),
        ("им по 8", FAMILY, party(None, 2, [8, 8])),
        ("старшему 15, младшей 4", FAMILY, party(None, 2, [15, 4])),
        ("they are 5 minutes away", FAMILY, {}),
        ("they have 2 bags", FAMILY, {}),
        ("my mother is coming too", FAMILY, party(5)),
        ("my mother is coming too, she is 70", FAMILY, party(5)),
        ("my parents are joining us", FAMILY, party(6)),
        ("we're also bringing my sister and her husband", FAMILY, party(6)),
        ("plus my mum", FAMILY, party(5)),
        ("the baby is coming too", FAMILY, party(5, 3)),
        ("my 5 year old niece is coming with us", FAMILY, party(5, 3, [5])),
        ("my mother is coming too, so 6 of us", FAMILY, party(6)),
        ("my wife can't come", FAMILY, party(3)),
        ("one of the kids is staying home", FAMILY, party(3, 1)),
        ("мама тоже едет", FAMILY, party(5)),
        ("с нами полетят родители", FAMILY, party(6)),
        ("берём с собой бабушку", FAMILY, party(5)),
        ("муж не сможет поехать", FAMILY, party(3)),
        ("my wife and I are going to Rome too", {"travelers": 2}, party(2)),
        ("my mother likes museums too", FAMILY, {}),
        ("my wife is not flying economy", FAMILY, {}),
        ("my wife is not going to like it", FAMILY, {}),
        ("мы с женой тоже едем", {"travelers": 2}, party(2)),
        ("is my mother coming too?", FAMILY, {}),
        ("мама тоже любит музеи", FAMILY, {}),
    ],
)
def test_a_later_message_adds_to_what_is_known_or_takes_it_back(text, known, expected):
    assert read(text, **known) == expected
