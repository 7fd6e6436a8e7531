"""A dental clinic with three dentists, as its owner would write it."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from elo import configuration
from elo.domain.catalog.tenant import Tenant
from tests.unit.domain.conversation.talk import Talk

TENANT = """
id: 00000000-0000-4000-8000-0000000000cc
vertical: dental
languages: [en, ru]
data: {prices: {cleaning: 90, filling: 150, whitening: 300}}
schedule:
  hours: {mon-fri: 9:00-18:00, sat: 9:00-13:00}
  breaks: {mon-fri: 13:00-14:00}
  services: {cleaning: 30m, filling: 1h, whitening: 1h 30m}
  staff:
    lee: {name: {en: Dr Anna Lee, ru: Анна Ли}}
    patel: {name: {en: Dr Patel, ru: Патель}, days_off: [wed]}
    ivanov: {name: {en: Dr Ivanov, ru: Иванов}, does: [cleaning, filling]}
faq:
  - {phrases: [parking], answer: Parking is free.}
"""
VERTICAL = """
domains: [contact]
context_types:
  treatment:
    description: What the patient needs.
    schema:
      type: object
      properties:
        kind: &kinds {enum: [cleaning, filling, whitening]}
        also: {type: array, items: *kinds}
    fields: {kind: {label: treatment}, also: {label: also, besides: kind}}
    rule:
      use: vocabulary
      field: kind
      values:
        cleaning: [cleaning, чистка]
        filling: [filling, пломба]
        whitening: [whitening, отбеливание]
stages:
  - code: details
    behavior_type: COLLECT
    fields:
      - {path: treatment.kind, ask: "What do you need?"}
      - {path: owner.label, ask: "What is your name?"}
      - {path: owner.phone, ask: "And your number?", required: false}
  - code: offer
    behavior_type: WAIT_CTA
    depends_on: [treatment]
    say: That is ${{ data.prices[treatment.kind] }}. Shall I book you in?
    calls_to_action: [{code: agree, to: booking}, {code: decline, to: cancelled}]
    timeout: {after: 1d, to: cancelled}
  - code: booking
    behavior_type: COLLECT
    fields:
      - {path: booking.date, ask: "Which day and time suit you?"}
      - {path: booking.time, ask: "At what time?"}
  - code: booked
    behavior_type: TERMINAL_SUCCESS
    depends_on: [booking]
    restart_on: [treatment]
    say: See you on {{ booking.date | day }} at {{ booking.time | clock }}, {{ owner.label }}.
  - code: cancelled
    behavior_type: TERMINAL_CANCEL
    say: All right, nothing is booked.
"""


@cache
def clinic():
    with TemporaryDirectory() as folder:
        for name, text in (("tenants/clinic.yaml", TENANT), ("verticals/dental.yaml", VERTICAL)):
            (file := Path(folder, name)).parent.mkdir()
            file.write_text(text)
        return Tenant.of(configuration.read(Path(folder)), "clinic")


@cache
def example():
    return Tenant.of(configuration.read(Path(__file__).parents[4] / "examples/clinic"), "clinic")


def patient(*messages):
    return Talk(*messages, tenant=example())
