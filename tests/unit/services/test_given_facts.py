"""What an operator types for a fact is read as a customer's answer, or else kept as typed."""

import pytest

from elo.domain.dialog.state import DialogState
from elo.domain.incoming import Refused
from elo.services import given_facts
from tests.support.tenants import shipped


def typed(path, value, warnings):
    facts = given_facts.read(
        shipped("repair"), DialogState(), {path: value}, "", "operator", warnings
    )
    return {each.path: each.value for each in facts}[path]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("owner.label", "Nguyen Van An"),
        ("owner.label", "Precious"),
        ("owner.label", "Moss and Sons Ltd"),
        ("device.model", "Shiftphone 8"),
    ],
)
def test_what_cannot_be_read_whole_is_kept_as_typed(path, value):
    assert typed(path, value, []) == value


def test_keeping_it_takes_a_warning_and_reading_it_takes_none():
    warnings = []
    assert typed("device.model", "iphone 14 pro", warnings) == "iPhone 14 Pro"
    assert not warnings
    typed("device.model", "banana", warnings)
    assert warnings == ["“banana” is kept just as you typed it."]


def test_with_nobody_to_warn_it_is_refused():
    with pytest.raises(Refused, match="cannot be read as the model"):
        typed("device.model", "banana", None)
