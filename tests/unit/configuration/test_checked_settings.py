"""A business's data is read as meant or refused with its line, and no file hangs a load."""

import re

import pytest

from elo.configuration import ConfigError, read, read_with_warnings
from elo.domain.catalog.tenant import Tenant
from elo.domain.text.templates import render
from tests.support.conversations import Conversation

TENANT = """\
id: 00000000-0000-4000-8000-00000000000a
vertical: shop
data:
  opens: "08:00"
  closes: "18:00"
  closed_weekdays: [7]
  currency: USD
  prices:
    oil: 60
    veneer: 900
  minutes: {oil: 30, veneer: 90}
"""
VERTICAL = """\
domains: [contact]
data_types: {minutes: minutes}
context_types:
  job:
    description: The work.
    schema: {type: object, properties: {kind: {enum: [oil, veneer]}}}
    rule: {use: vocabulary, field: kind, values: {oil: [oil], veneer: [veneer]}}
stages:
  - code: ask
    behavior_type: COLLECT
    fields: [{path: job.kind, ask: "What?"}]
  - code: offer
    behavior_type: COLLECT
    say: "{{ data.prices[job.kind] | money(data.currency) }}, {{ data.minutes[job.kind] }} min."
    fields:
      - {path: booking.date, ask: "Which day?"}
      - {path: booking.time, ask: "What time?"}
  - {code: end, behavior_type: TERMINAL, say: Booked.}
"""


@pytest.fixture
def load(tmp_path):
    def write(old="", new="", vertical=VERTICAL, reader=read):
        assert old in TENANT
        for folder, text in (("tenants", TENANT.replace(old, new)), ("verticals", vertical)):
            (tmp_path / folder).mkdir(exist_ok=True)
            (tmp_path / folder / "shop.yaml").write_text(text)
        return reader(tmp_path)

    return write


def saying(template):
    return VERTICAL.replace("say: Booked.", f"say: {template!r}")


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("$60", "$60"),
        ("1 200", "$1,200"),
        ('"3,200"', "$3,200"),
        ("1,200", "$1,200"),
        ('"1260.5"', "$1,260.50"),
        ("59,90", "$59.90"),
        ("1.260,50 USD", "$1,260.50"),
        ("0", "$0"),
    ],
)
def test_a_price_is_quoted_as_meant(load, typed, quoted):
    tenant = Tenant.of(load("oil: 60", f"oil: {typed}"), "shop")
    assert Conversation("oil", tenant=tenant).reply.startswith(f"{quoted}, 30 min.")


@pytest.mark.parametrize(
    ("old", "new", "key", "value"),
    [
        *(('"08:00"', typed, "opens", "08:00") for typed in ("8:00", "8", "8am", "8.00", "8 A.M.")),
        ('"08:00"', "8.30", "opens", "08:30"),
        ("opens:", "Opens:", "opens", "08:00"),
        *(('"18:00"', typed, "closes", "18:00") for typed in ("18.00", "6pm", "18")),
        ('"18:00"', '"24:00"', "closes", "24:00"),
        *(("[7]", typed, "closed_weekdays", [7]) for typed in ("7", "[Sunday]", "sun")),
        ("[7]", "sat-sun", "closed_weekdays", [6, 7]),
        ("USD", "usd", "currency", "USD"),
        ("oil: 30", "oil: 1h 15m", "minutes", {"oil": 75, "veneer": 90}),
    ],
)
def test_hours_and_days_are_read_as_meant(load, old, new, key, value):
    assert load(old, new).tenants["shop"].data[key] == value


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("oil: 30", "oil: 1,200", 11, 'write "1,200" in quotes'),
        ("oil: 30", "oil: 59, 90", 11, 'write "59,90" in quotes'),
        ("oil: 60", "oil: 1.200", 9, "could be 1200 or 1.20"),
        ("oil: 60", "oil: -60", 9, "below zero"),
        ("oil: 60", "oil: €60", 9, "is in EUR, but the currency is USD"),
        ("oil: 60", "oil: sixty", 9, "'sixty' fails in verticals/shop.yaml:14"),
        ("[7]", "[0]", 6, "is not a day of the week"),
        ("[7]", "[Sundy]", 6, "is not a day of the week"),
        ('"08:00"', "early", 4, "early"),
        ('"18:00"', "5", 5, "by day or by night"),
        ('"18:00"', "25:00", 5, "is not a time of day"),
        ("data:", "burst: 99999999999999d\ndata:", 3, "longer than a hundred years"),
        ("data:", "burst: P999999D\ndata:", 3, "burst"),
        ("oil: 60", f"oil: {'9' * 5000}", 9, "over 100 digits"),
        ("oil: 60", "x: &x {<<: *x}", 9, "*x is used inside &x itself"),
        ("oil: 60", f"oil: {'[' * 300}{']' * 300}", 9, "40 levels at most"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_refused_with_its_line(load, old, new, line, cause):
    with pytest.raises(ConfigError, match=rf"tenants/shop\.yaml:{line}: .*{re.escape(cause)}"):
        load(old, new)


@pytest.mark.parametrize(
    ("level", "count", "cause"),
    [
        ("[" + ", ".join(["*a{}"] * 9).replace("{}", "{0}") + "]", 9, "aliases expanded"),
        ("{{<<: *a{0}}}", 500, "aliases expanded|40 levels"),
        ("[*a{0}]", 100, "40 levels"),
    ],
)
def test_aliases_cannot_grow_without_bound(load, level, count, cause):
    levels = [f"  a{n + 1}: &a{n + 1} {level.format(n)}\n" for n in range(count)]
    with pytest.raises(ConfigError, match=cause):
        load("data:\n", "data:\n  a0: &a0 {x: y}\n" + "".join(levels))


def test_a_huge_file_is_refused(load):
    with pytest.raises(ConfigError, match="is over 5 MB"):
        load("data:", f"#{' ' * (5 << 20)}\ndata:")


@pytest.mark.parametrize(
    "template",
    [
        "{{ 9**(9**9) }}",
        "{{ ((99**99)**99)**99 }}",
        '{{ "x" * 10**12 }}',
        "{{ [[0] * 9999] * 9999 }}",
        "{{ range(10**12) | sum }}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        '{% set s = "x" * 999 %}' + "{% for a in s %}" * 5 + "{% endfor %}" * 5,
        '{{ "x" | center(99999999999) }}',
        '{{ "x".ljust(99999999999) }}',
        '{{ "%99999999999d" % 1 }}',
        '{{ "{:>99999999999}".format(1) }}',
        "{{ 1 | round(999999999, 'ceil') }}".replace("'", '"'),
        "{{ [1] | batch(99999999999, 0) | list }}",
        '{% set s = "x" * 99999 %}{{ s | replace("x", s) }}',
        '{% set s = "xx" %}' + "{% set s = s ~ s %}" * 50,
        "{% set s = 1 %}" + "{% set s = [s, s] %}" * 50 + "{{ s }}",
        "{% macro m(n) %}{{ m(n - 1) ~ m(n - 1) if n }}{% endmacro %}{{ m(40) }}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{{ " + "(" * 300 + "1" + ")" * 300 + " }}",
        "{{ " + "1 + " * 2000 + "1 }}",
        "{% if 1 %}" * 300 + "{% endif %}" * 300,
        "{{ " + "9" * 5000 + " }}",
        "{{ 1 / 0 }}",
        '{% include "other" %}',
    ],
    ids=lambda template: template[:40],
)
def test_a_template_that_would_hang_or_fail_is_refused(load, template):
    with pytest.raises(ConfigError, match=r"verticals/shop\.yaml:18: "):
        load(vertical=saying(template))


def test_a_condition_is_bounded_too(load):
    looping = 'transitions: [{when: "9**(9**9)", to: end}]\n    fields: [{'
    with pytest.raises(ConfigError, match=r"shop\.yaml:11: .*over 100 digits"):
        load(vertical=VERTICAL.replace("fields: [{", looping))


def test_a_tenants_wording_is_tried_too(load):
    with pytest.raises(ConfigError, match=r"tenants/shop\.yaml:3: replies\.handoff: .*100 digits"):
        load("data:", 'wording: {en: {replies: {handoff: "{{ 9**999 }}"}}}\ndata:')


@pytest.mark.parametrize(
    "template",
    [
        "{{ run.total | round }} {{ run.day | weekday }}",
        "{{ data.prices[owner.label] * 2 }}",
        '{{ owner.label.split()[0] }} {{ data.motto | default("Hello") }}',
    ],
)
def test_a_template_that_only_a_real_dialog_can_fill_is_not_refused(load, tmp_path, template):
    assert load(vertical=saying(template), reader=read_with_warnings).warnings == []


def test_ordinary_templates_are_not_hindered():
    source = (
        "{% for a, b in pairs %}{{ '%02d' % a }}{{ b | upper }}{{ '-' * 2 if not loop.last }}"
        "{% endfor %} {{ '{:.1f}'.format(2**3) }} {{ pairs | map('last') | join(', ') }}"
    )
    assert render(source, {"pairs": [(1, "a"), (2, "b")]}) == "01A--02B 8.0 a, b"


def test_a_key_that_prints_blank_is_a_warning_and_its_misspelling_is_named(load, tmp_path):
    warnings = [
        str(each) for each in load("veneer: 900", "vener: 900", reader=read_with_warnings).warnings
    ]
    assert len(warnings) == 2
    assert "shop.yaml:8: prices.veneer: is missing, and prints blank" in warnings[0]
    assert "shop.yaml:10: prices.vener: is never read; is it meant to be veneer?" in warnings[1]
    assert load(reader=read_with_warnings).warnings == []


def test_a_missing_key_that_is_computed_with_is_refused_unless_no_dialog_gets_there(load):
    doubling = saying("{{ data.prices[job.kind] * 2 }}")
    with pytest.raises(ConfigError, match=r"shop\.yaml:8: prices\.veneer: is missing"):
        load("veneer: 900", "other: 900", doubling)
    guard = "transitions: [{when: job.kind not in data.prices, to: person}]\n    fields: [{"
    guarded = doubling.replace("fields: [{", guard) + "  - {code: person, behavior_type: TERMINAL}"
    assert load("veneer: 900", "other: 900", guarded)


@pytest.mark.parametrize(
    ("time", "is_taken"), [("10am", True), ("11:30pm", True), ("12:30am", True), ("3am", False)]
)
def test_hours_may_pass_midnight(load, time, is_taken):
    tenant = Tenant.of(load('"18:00"', '"01:00"'), "shop")
    assert (Conversation("oil", "friday", time, tenant=tenant).state.stage == "end") is is_taken


def test_hours_that_no_time_passes_are_refused(load):
    check = "fields: {at: {checks: [{must: data.opens <= job.at < data.closes, otherwise: x}]}}"
    vertical = VERTICAL.replace("{kind: {enum", "{at: {pattern: '^..:..$'}, kind: {enum").replace(
        "    rule:", f"    {check}\n    rule:"
    )
    assert load(vertical=vertical)
    with pytest.raises(ConfigError, match=r"no time of day passes verticals/shop\.yaml:7"):
        load('"18:00"', '"01:00"', vertical)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("wording: {en: {examples: {cancle: [scrap it]}}}", "is it meant to be cancel?"),
        ("wording: {en: {examples: {agree: [deal]}}}", "is it meant to be yes?"),
        ("wording: {en: {examples: {zzz: [deal]}}}", "there are another, any_staff, cancel"),
        ("wording: {en: {examples: {move: ['bump it to {day}']}}}", "{day} in “bump it to {day}”"),
        ("wording: {en: {examples: {move: ['bump it to {when']}}}", "is no placeholder"),
        ("wording: {en: {examples: {move: ['to {{ when }}']}}}", "is no placeholder"),
        ("emergency: 'Call {{ vet.phone }}'", "no context type fills vet.phone"),
        ("emergency: {fr: Appelez le 15}", "has no text in en"),
    ],
)
def test_examples_and_emergency_words_that_could_not_work_are_refused(load, written, cause):
    with pytest.raises(ConfigError, match=rf"(?s)shop.yaml:\d+.*{re.escape(cause)}"):
        load("data:", f"{written}\ndata:")


def test_emergency_words_that_would_print_a_blank_are_warned_of(load, tmp_path):
    (warning,) = load(
        "data:", "emergency: 'Call {{ data.vet }}'\ndata:", reader=read_with_warnings
    ).warnings
    assert "is missing, and prints blank" in str(warning)


def test_sound_examples_and_emergency_words_are_heard_and_said(load):
    examples = "{urgent: [the lathe bit me], yes: [deal], move: ['not {-when} but {when}']}"
    written = f"wording: {{en: {{examples: {examples}}}}}\nemergency: Call 112.\ndata:"
    tenant = Tenant.of(load("data:", written), "shop")
    assert Conversation("the lathe bit me", tenant=tenant).reply.startswith("Call 112.")
