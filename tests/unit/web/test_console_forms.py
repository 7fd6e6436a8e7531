import pytest

from elo.domain.dialog.state import Source
from elo.domain.incoming import Refused
from elo.web.console.facts import Fact, marked
from elo.web.console.inputs import Correction, inputs_for
from tests.support.tenants import shipped


@pytest.mark.parametrize(
    ("tenant", "path", "value", "types"),
    [
        ("travel", "trip.start_date", "2031-01-02", ["date"]),
        ("travel", "trip.travelers", 3, ["number"]),
        ("travel", "trip.interests", ["art", "food"], ["text"]),
        ("repair", "problem.type", "screen", ["select"]),
        ("repair", "device.model", "13", ["text"]),
        ("repair", "greeting", False, ["select"]),
    ],
)
def test_a_value_comes_back_from_its_form_as_it_went_in(tenant, path, value, types):
    inputs = inputs_for(shipped(tenant), path, value, "")
    assert [each.type for each in inputs] == types
    form = Correction(path=path, **{each.name: each.value for each in inputs})
    assert form.changes(shipped(tenant)) == {path: value}


def test_choices_are_named_as_the_page_names_their_values():
    (problem,) = inputs_for(shipped("repair"), "problem.type", None, "")
    (warranty,) = inputs_for(shipped("repair"), "device.under_warranty", None, "")
    assert problem.choices["water"] == "water damage"
    assert warranty.choices == {"true": "yes", "false": "no"}


def test_an_object_that_a_rule_reads_is_edited_in_words():
    budget = {"amount": 1500, "currency": "EUR"}
    (field,) = inputs_for(shipped("travel"), "trip.budget", budget, "€1,500")
    form = Correction(path="trip.budget", **{field.name: field.value})
    assert form.changes(shipped("travel")) == {"trip.budget": "€1,500"}


@pytest.mark.parametrize("typed", ["three", "NaN", "1e999", '"\\u0000"', "[" * 5000])
def test_what_is_no_storable_number_stays_text_for_the_schema_to_refuse(typed):
    form = Correction(path="trip.travelers", value=typed)
    assert form.changes(shipped("travel")) == {"trip.travelers": typed}


def test_an_empty_form_is_refused_rather_than_ignored():
    with pytest.raises(Refused, match="needs a value"):
        Correction(path="trip.budget").changes(shipped("travel"))


def test_words_are_marked_whole_and_may_overlap():
    def fact(label, words, seq=1):
        return Fact(label, label, "", Source(seq=seq, words=words, by="rule"), True, [], None)

    facts = [fact("brand", "iphone"), fact("model", "iphone 2"), fact("count", "3")]
    assert marked("13? iPhone 2, 3", 1, [*facts, fact("elsewhere", "13", seq=2)]) == [
        ("13? ", ""),
        ("iPhone", "brand, model"),
        (" 2", "model"),
        (", ", ""),
        ("3", "count"),
    ]
