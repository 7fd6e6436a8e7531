import pytest

from elo.services.replay.masking import Mask
from tests.support.tenants import repair_with

KNOWN = [
    {"owner": {"label": "Ольга Берг"}, "device": {"imei": "490154203237518"}},
    {"owner": {"label": "Alice"}},
]


@pytest.mark.parametrize(
    ("written", "masked"),
    [
        ("это ольга берг, запишите Ольгу", "это Анна Иванова, запишите Анна"),
        ("ALICE's phone", "Johnson's phone"),
        ("+1 (415) 867-5309 or 8 903 765 43 21", "+1 (415) 555-0123 or 8 903 555 01 23"),
        ("imei 490154203237518", "imei 111155555550123"),
        (
            "o.berg@mail.ru, @oberg, t.me/oberg",
            "customer@example.com, @customer, https://example.com",
        ),
        ("iphone 13 on 2030-03-04 or 04.03.2030 at 15:30, $4000", None),
    ],
)
def test_personal_details_are_replaced_and_nothing_else(written, masked):
    assert Mask(repair_with(), KNOWN, [])(written) == (masked or written)
