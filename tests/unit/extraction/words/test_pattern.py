import pytest

from elo.extraction.rules import rule_of
from tests.unit.extraction.words.shipped import custom, value, vet


def order(**options):
    rule = {"use": "pattern", "field": "number", "patterns": r"ord ?\d{4}", **options}
    return custom(rule, number={"type": "string"})


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (order(), "about ord 1234 please", "ORD1234"),
        (order(), "ord1234, sorry, ord1243", "ORD1243"),
        (order(), "not ord1234 but ord1243", "ORD1243"),
        (order(), "record 1234", None),
        (order(patterns=r"#(\d+)"), "it's #77", "77"),
        (order(when_asked=r"\d{4}"), "1234", None),
        (order(when_asked=r"\d{4}", cues=["order"]), "my order is 1234", "1234"),
        ("imei", "imei 35 693803 564380 9", "356938035643809"),
        ("imei", "8 916 123 45 67", None),
        ("plate", "номер а 123 вс 77", "А123ВС77"),
        ("plate", "plate is abc-1234", "ABC1234"),
        ("vehicle_year", "camry 2015", 2015),
        ("vehicle_year", "212 555 2015", None),
        ("vehicle_year", "25.12.2026", None),
        ("vehicle_year", "давайте за 2000", None),
    ],
)
def test_a_code_is_found_and_normalised(kind, text, expected):
    assert value(kind, text) == expected


def test_a_misshapen_answer_is_a_doubt_but_another_remark_is_not():
    assert value("imei", "35693803", asked=True).reason == "invalid"
    assert value("imei", "give me 5 minutes", asked=True) is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"patterns": "ord(["}, "`ord\\(\\[` is not a regular expression"),
        ({"patterns": []}, "needs"),
    ],
)
def test_a_wrong_pattern_names_its_mistake(options, cause):
    with pytest.raises(ValueError, match=cause):
        rule_of(order(**options))


def test_a_models_code_must_fit_and_stand_in_the_message():
    assert vet(order(), "it is ord-12-34", "number", "ord1234") == "ORD1234"
    assert vet(order(), "it is ord-12-34", "number", "ord1235") is None
    assert vet(order(), "it is 1234", "number", "1234") is None
