import pytest

from elo.domain.catalog.behaviours import kind_of
from elo.domain.catalog.stages import Stage
from elo.domain.dialog.decision import masks_of
from elo.domain.incoming import Refused
from elo.services.stateless_funnel import evaluate
from tests.support.tenants import MONDAY, repair_with, shipped

DEVICE = {"device": {"brand": "Apple", "model": "iPhone 13"}}
KNOWN = DEVICE | {
    "problem": {"type": "screen"},
    "owner": {"label": "Olga", "phone": "+14155550134"},
}


def decide(stage, context, text=None, tenant=None):
    return evaluate(tenant or shipped("repair"), stage, context, text, MONDAY)


@pytest.mark.parametrize(
    ("behavior_type", "kind"),
    [
        ("COLLECT_REQUIRED", "collect"),
        ("iterative-questions", "collect"),
        ("BATCH", "collect"),
        ("SEND_PROMO", "send"),
        ("PRESENT_OFFER", "send"),
        ("WAIT_EXTERNAL", "wait"),
        ("CTA", "wait"),
        ("TERMINAL_CANCEL", "terminal"),
        ("SUCCESS", "terminal"),
        ("ESCALATE_TO_REPRESENTATIVE", "escalate"),
        ("OPERATOR", "escalate"),
        ("AWAITING_PARTS", "default"),
    ],
)
def test_a_behaviour_is_matched_by_whole_tokens(behavior_type, kind):
    assert kind_of(behavior_type) == kind


def test_a_name_of_two_families_needs_a_kind():
    with pytest.raises(ValueError, match="could be wait or escalate"):
        Stage(code="hold", behavior_type="WAIT_OPERATOR")
    assert Stage(code="hold", behavior_type="WAIT_OPERATOR", kind="wait").behaviour == "wait"


def test_the_mask_shows_what_is_filled_and_the_first_gap_is_asked():
    funnel = decide("details", DEVICE).funnel
    assert funnel.masks.as_json() == {"current": "11000", "filled_count": 2, "required_count": 4}
    assert (funnel.response.type, funnel.response.field) == ("ask", "problem.type")
    assert not funnel.changed


def test_an_optional_field_does_not_make_up_for_a_required_one():
    funnel = decide("details", KNOWN | {"owner": {"phone": "+14155550134"}}).funnel
    assert (funnel.masks.current, funnel.masks.filled_count) == ("11101", 3)
    assert funnel.response.field == "owner.label"


def test_false_and_zero_count_as_filled():
    fields = shipped("repair").funnel.stage("details").fields
    context = {"device": {"brand": False, "model": 0}, "problem": {"type": ""}}
    assert masks_of(fields, context).current == "11000"


def test_advancing_sends_the_offer_and_asks_the_next_question_in_one_reply():
    decision = decide("details", KNOWN)
    assert (decision.funnel.previous_stage, decision.funnel.current_stage) == (
        "details",
        "agreement",
    )
    assert decision.reply.splitlines() == [
        "iPhone 13, screen: the repair costs $149, parts included.",
        "Shall I book you in?",
    ]


@pytest.mark.parametrize(
    ("text", "stage"),
    [
        ("yes", "booking"),
        ("no problem, book it", "booking"),
        ("ok, how long does it take?", "booking"),
        ("Да, запишите", "booking"),
        ("don't book", "cancelled"),
        ("да нет", "cancelled"),
        ("записывать не надо", "cancelled"),
        ("I'm not sure", "agreement"),
        ("I would never book that", "cancelled"),
        ("ok, too expensive", "cancelled"),
        ("is that ok?", "agreement"),
        ("I saw it on facebook yesterday", "agreement"),
        ("не согласен", "cancelled"),
        ("please don't cancel", "agreement"),
    ],
)
def test_calls_to_action_match_words_and_respect_negation(text, stage):
    assert decide("agreement", KNOWN, text).funnel.current_stage == stage


BRANCHING = """
- code: details
  behavior_type: COLLECT
  fields: [{path: problem.type, ask: "What is wrong?"}]
  transitions: [{when: "problem.type == 'water'", to: expert}]
- {code: parts, behavior_type: ORDER_PARTS, say: Ordering.}
- {code: done, behavior_type: SUCCESS, say: Done.}
- {code: expert, behavior_type: ESCALATE, say: An expert will answer.}
"""


def test_a_transition_is_taken_when_its_condition_holds():
    decision = decide("details", {"problem": {"type": "water"}}, tenant=repair_with(BRANCHING))
    assert (decision.state.stage, decision.state.mode) == ("expert", "operator")
    assert [action.type for action in decision.funnel.actions] == ["notify_operator"]
    assert decision.reply == "An expert will answer."


def test_an_unknown_behaviour_speaks_and_moves_on_at_the_next_message():
    tenant = repair_with(BRANCHING)
    first = decide("details", {"problem": {"type": "screen"}}, tenant=tenant)
    second = decide("parts", {}, "good", tenant=tenant)
    assert (first.state.stage, first.reply) == ("parts", "Ordering.")
    assert (second.state.stage, second.funnel.response.type) == ("done", "end")


def test_a_stage_that_only_sends_is_sent_when_the_caller_starts_at_it():
    assert decide("offer", KNOWN).reply.startswith("iPhone 13, screen: the repair costs $149")


def test_no_text_is_not_taken_for_an_attachment():
    assert decide("details", DEVICE).reply == "What is wrong with your iPhone 13?"


def test_a_jobs_body_is_filled_in_but_not_its_address_and_its_headers_are_not_shown():
    tenant = repair_with("""
    - code: done
      behavior_type: SUCCESS
      actions:
        - type: webhook_call
          config:
            webhook_url: "http://crm/{{ owner.label }}"
            headers: {Authorization: secret}
            payload: {name: "{{ owner.label }}"}
    """)
    (action,) = decide(None, KNOWN, tenant=tenant).funnel.actions
    assert action.config["headers"] == {"Authorization": "secret"}
    assert action.as_json()["config"] == {
        "webhook_url": "http://crm/{{ owner.label }}",
        "payload": {"name": "Olga"},
    }


def test_a_customers_words_are_never_run_as_a_template():
    context = {"device": {"brand": "Apple", "model": "{{ 7 * 7 }}"}}
    assert decide("details", context).reply == "What is wrong with your {{ 7 * 7 }}?"


@pytest.mark.parametrize(
    ("stage", "context", "field"),
    [
        ("nowhere", {}, "current_stage"),
        ("details", {"problem": {"type": 5}}, "context.problem.type"),
    ],
)
def test_a_stage_or_context_that_cannot_be_is_refused(stage, context, field):
    with pytest.raises(Refused) as refusal:
        decide(stage, context)
    assert refusal.value.field == field
