import pytest

from tests.unit.extraction.words.shipped import cases, value, vet

NUMBERS = {
    "+79161234567": """8 916 123 45 67 | 89161234567
        +7 (916) 123-45-67 | 8(916)123-45-67 | 79161234567
        916 123-45-67 | Оля 8-916-123-45-67
        айфон 13 8 916 123 45 67 | тел.89161234567 | + 7 916 1234567
        8 916 123 45 68, ой, 8 916 123 45 67 | не 89161234568, а 89161234567 | 89161234567 после 18
        8 916 123 45 67 10 утра удобно | заказ 55, телефон 89161234567""",
    "+12125550147": """+1 212 555 0147 | 1-212-555-0147 | (212) 555-0147 | 212.555.0147
        212 555 0146 sorry 212 555 0147 | Sarah Price 2125550147 | tom price, 212-555-0147
        212-555-0147, not 212-555-0146 | call 212-555-0147 or 646-555-0111""",
    "+442079460958": "+44 20 7946 0958 | 442079460958",
    None: """356938035643809 | imei 35 693803 564380 9
        budget 1 500 000 | order 2125550147 | $2125550147 | 2026-12-25 10:00
        25.12.2026 14:30 | 150 000 руб | iphone 13 | no thanks | 4111 1111 1111 1111 | 12345""",
}


@pytest.mark.parametrize("region", ["US", "RU"])
@pytest.mark.parametrize(("text", "number"), cases(NUMBERS))
def test_an_unambiguous_number_is_read_in_any_region(text, number, region):
    assert value("owner_phone", text, region=region) == number


@pytest.mark.parametrize(
    ("text", "region", "number"),
    [
        ("9162345678", "RU", "+79162345678"),
        ("9162345678", "US", "+19162345678"),
        ("916 234 5678", "RU", "+79162345678"),
        ("9261234567", "US", "+79261234567"),
        ("020 7946 0958", "GB", "+442079460958"),
    ],
)
def test_the_region_decides_a_national_number(text, region, number):
    assert value("owner_phone", text, region=region) == number


@pytest.mark.parametrize(
    "text",
    ["12345", "555-0147", "8 916 123 45", "123", "916 123 4567", "+1 000 000 0000", "0000000000"],
)
def test_a_wrong_number_is_a_doubt_only_when_asked(text):
    assert value("owner_phone", text, asked=True).reason == "invalid_phone"
    assert value("owner_phone", text) is None


def test_a_wrong_number_after_a_name_is_a_doubt_unasked():
    assert value("owner_phone", "on Friday, Tom Reed 000 000 0000").reason == "invalid_phone"


@pytest.mark.parametrize(
    "text", ["no wait, 14", "skip", "tomorrow at 10:30", "15000 руб", "25.12.2026"]
)
def test_another_fields_answer_is_no_doubt(text):
    assert value("owner_phone", text, asked=True) is None


def test_a_number_that_is_valid_here_but_written_as_abroad_is_asked_about():
    options = value("owner_phone", "916 234-56-78").options
    assert [value("owner_phone", option) for option in options] == ["+19162345678", "+79162345678"]


@pytest.mark.parametrize(
    ("text", "offered", "vetted"),
    [
        ("212/555/0147", "212 555 0147", "+12125550147"),
        ("212 555 0147", "+12125550148", None),
        ("not 212 555 0147", "+12125550147", None),
        ("order 2125550147", "+12125550147", None),
        ("hello", "+12125550147", None),
    ],
)
def test_a_models_number_must_have_the_messages_digits(text, offered, vetted):
    assert vet("owner_phone", text, "phone", offered) == vetted
