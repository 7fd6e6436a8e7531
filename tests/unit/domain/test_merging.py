from elo.domain.dialog.commands import Set
from elo.domain.dialog.merging import merge
from elo.domain.dialog.state import DialogState, Source
from tests.support.tenants import MONDAY, shipped


def merged(context, values, tenant="repair"):
    state = DialogState(context=context)
    facts = [Set(path=path, value=value, words="…") for path, value in values.items()]
    return state, merge(shipped(tenant), state, facts, MONDAY, seq=2)


IPHONE = {"device": {"brand": "Apple", "model": "iPhone 13"}}


def test_null_never_erases():
    state, result = merged(IPHONE, {"device.model": None, "device.brand": ""})
    assert (state.context, result.changed) == (IPHONE, [])


def test_a_value_is_normalized_before_it_is_compared():
    state, result = merged(IPHONE, {"device.brand": " APPLE "})
    assert (state.context, result.changed) == (IPHONE, [])


def test_changing_a_field_clears_those_that_depend_on_it():
    state, result = merged(IPHONE, {"device.brand": "Samsung"})
    assert (state.context, result.cleared) == ({"device": {"brand": "Samsung"}}, ["device.model"])


def test_a_dependant_given_in_the_same_message_stays():
    state, _ = merged(IPHONE, {"device.brand": "Google", "device.model": "Pixel 8"})
    assert state.context == {"device": {"brand": "Google", "model": "Pixel 8"}}


def test_a_value_outside_the_schema_is_refused_and_the_old_one_stays():
    state, result = merged({"problem": {"type": "screen"}}, {"problem.type": "haunted"})
    assert state.context == {"problem": {"type": "screen"}}
    assert list(result.refusals) == ["problem.type"]


def test_a_failed_check_gives_its_reason_and_spares_the_other_fields():
    before = {"booking": {"date": "2030-03-05", "time": "11:00"}}
    state, result = merged(before, {"booking.date": "2030-03-06", "booking.time": "23:00"})
    assert state.context == {"booking": {"date": "2030-03-06", "time": "11:00"}}
    assert result.refusals == {"booking.time": "We are open from 9:00 AM to 8:00 PM."}


def test_a_value_that_a_change_makes_impossible_is_cleared_with_the_reason():
    before = {"booking": {"date": "2030-03-05", "time": "09:00"}}
    state, result = merged(before, {"booking.date": "2030-03-04"})
    assert state.context == {"booking": {"date": "2030-03-04"}}
    assert result.refusals == {"booking.time": "That time has passed."}


def test_a_field_keeps_the_turn_and_words_that_it_came_from():
    state, _ = merged({}, {"owner.label": "Olga"})
    assert state.sources == {"owner.label": Source(seq=2, words="…", by="rule")}
