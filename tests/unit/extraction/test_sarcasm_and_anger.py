import pytest

from benchmarks.language.evaluations import shipped_tenant
from elo.domain.dialog.requests import requests_in


def sure_of(text):
    tenant = shipped_tenant("repair")
    offer = next(stage for stage in tenant.funnel.stages if stage.calls_to_action)
    return {each.code for each in requests_in(tenant, offer.code, text) if each.stance == "sure"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("yeah", {"agree"}),
        ("yeah right", set()),
        ("yeah right now please", {"agree"}),
        ("your guy was rude to me", {"complaint"}),
        ("yes but I need to ask my wife first", set()),
        ("ну да, конечно, разбежалась", set()),
        ("да, но спрошу у мужа", set()),
        ("this is a scam you took my money", {"complaint"}),
        ("вы мошенники", {"complaint"}),
    ],
)
def test_a_mocking_yes_agrees_to_nothing_and_an_accusation_is_a_complaint(text, expected):
    assert sure_of(text) == expected
