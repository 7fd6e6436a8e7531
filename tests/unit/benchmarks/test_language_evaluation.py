import json

import pytest

from benchmarks.language import __main__ as command
from benchmarks.language.cases import Entity
from benchmarks.language.evaluations import amount_check, date_check
from benchmarks.language.scoring import (
    Check,
    Figure,
    checks_of,
    mistakes,
    score_of_contexts,
    score_of_fields,
)
from elo.domain.facts.entities import Outcome, Usage
from elo.extraction import extract_batch as real_extract


def counts(score):
    return [(figure.part, figure.whole) for figure in score.figures]


def test_a_wrong_value_counts_against_both_precision_and_recall():
    labels = {"right": 1, "wrong": 2, "missing": 3, "also_missing": 4}
    context = {"right": 1, "wrong": 9, "invented": 9, "unscored": 9}

    score = score_of_fields(checks_of("case", labels, context, also=["invented", "absent"]))

    precision, recall, f1 = (figure.share for figure in score.figures)
    assert counts(score)[:2] == [(1, 3), (1, 4)]
    assert f1 == pytest.approx(2 * precision * recall / (precision + recall))


def test_expected_and_forbidden_values_are_counted_apart():
    labels = {"a.right": 1, "a.missing": 2, "a.zero": None, "a.empty": None, "b.absent": None}
    context = {"a": {"right": 1.0, "zero": 0, "empty": "", "unlabelled": 5}}

    assert counts(score_of_contexts(checks_of("case", labels, context))) == [(1, 2), (1, 3)]


def test_wrong_missed_and_unsure_values_and_needless_questions_are_counted_apart():
    labels = {"right": 1, "wrong": 1, "missed": 1, "asked": 1, "saved": 1, "absent": None}
    checks = checks_of("", labels, {"right": 1, "wrong": 2}, unsure=[{"asked": 1}, {"saved": 2}])
    figures = mistakes(checks, turns=10)
    assert [(each.part, each.whole) for each in figures] == [(1, 5), (1, 5), (2, 5), (1, 10)]


def test_reading_nothing_misses_the_thresholds():
    score = score_of_fields(checks_of("case", {"a": 1}, {}))

    assert [figure.is_missed for figure in score.figures] == [True, False, True]


@pytest.mark.parametrize(
    ("figure", "is_missed"),
    [
        (Figure("", 19, 20, at_least=0.95), False),
        (Figure("", 9499, 10000, at_least=0.95), True),
        (Figure("", 1, 50, at_most=0.02), False),
        (Figure("", 1, 49, at_most=0.02), True),
    ],
)
def test_a_threshold_includes_its_edge_and_is_not_rounded_to(figure, is_missed):
    assert figure.is_missed is is_missed


@pytest.mark.parametrize(
    ("path", "expected", "found", "is_right"),
    [
        ("trip.origin.city", "New York", "New York City", True),
        ("trip.origin.city", "Washington, D.C.", "Washington", True),
        ("trip.origin.city", "York", "New York", False),
        ("owner.label", "Mexico", "Mexico City", False),
        ("device.model", "iPhone 12 mini", "iPhone 12 Mini", True),
        ("trip.travelers", 2, "2", False),
    ],
)
def test_only_letter_case_and_a_citys_suffix_are_forgiven(path, expected, found, is_right):
    assert Check("case", path, expected, found).is_right is is_right


MAY, JUNE = "2028-05-01", "2028-06-01"


@pytest.mark.parametrize(
    ("expected", "start", "end", "is_right"),
    [
        (Entity(date=MAY), MAY, None, True),
        (Entity(date=MAY), None, MAY, True),
        (Entity(date=MAY), MAY, JUNE, False),
        (Entity(start=MAY, end=JUNE, explicit=True), MAY, JUNE, True),
        (Entity(start=MAY, end=JUNE, explicit=True), JUNE, MAY, False),
        (Entity(start=MAY, end=JUNE, explicit=True), MAY, None, False),
        (Entity(), None, None, True),
        (Entity(), None, MAY, False),
    ],
)
def test_dates_are_right_only_when_none_is_missing_or_added(expected, start, end, is_right):
    context = {"trip": {"start_date": start, "end_date": end}}

    assert date_check("case", expected, context).is_right is is_right


@pytest.mark.parametrize(("iso", "is_right"), [(None, True), ("USD", True), ("CAD", False)])
def test_a_currency_counts_where_it_is_labelled(iso, is_right):
    context = {"trip": {"budget": {"amount": 15, "currency": "USD"}}}

    assert amount_check("case", Entity(amount=15, iso=iso), context).is_right is is_right


@pytest.fixture
def own_cases(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "OWN", tmp_path)
    monkeypatch.setattr(command, "SHARED", tmp_path / "absent")
    return tmp_path / "mine.jsonl"


@pytest.mark.parametrize(("brand", "exit_code"), [("Apple", 0), ("Nokia", 1)])
def test_the_command_skips_absent_sets_and_fails_on_a_miss(own_cases, capsys, brand, exit_code):
    case = {"id": "one", "tenant": "repair", "messages": ["iphone 12"]}
    own_cases.write_text(json.dumps(case | {"expect": {"device.brand": brand}}))

    assert command.main(["--misses"]) == exit_code

    printed = capsys.readouterr().out
    assert "sgd_flights: skipped" in printed
    assert ("device.brand: expected 'Nokia', read 'Apple'" in printed) is bool(exit_code)


def test_model_calls_are_counted_and_a_failed_one_fails_the_run(own_cases, capsys, monkeypatch):
    def extract(kinds, message, mode, **options):
        if (kinds[0].code, message.text) == ("greeting", "hi"):
            return [Outcome(code="greeting", error="the model timed out", usage=Usage(calls=1))]
        return real_extract(kinds, message, mode, **options)

    monkeypatch.setattr("elo.extraction.extract_batch", extract)
    case = {"id": "one", "tenant": "repair", "messages": ["hi", "iphone 12"]}
    own_cases.write_text(json.dumps(case | {"expect": {"device.brand": "Apple"}}))

    assert command.main(["mine"]) == 1

    printed = " ".join(capsys.readouterr().out.split())
    assert "model calls a message 0.500 1/2 FAILED x1 greeting: the model timed out" in printed


def test_a_malformed_case_is_reported_with_its_line(own_cases):
    own_cases.write_text('\n{"id": "one"}\n')

    with pytest.raises(SystemExit, match=r"mine\.jsonl:2"):
        command.main([])
