from hypothesis import given, settings
from hypothesis import strategies as st

from elo.domain.facts.entities import Found
from elo.extraction.rules import rule_of
from tests.unit.extraction.words.shipped import reading, shipped

PIECES = """iphone айфон 13 pro + ( ) 8 916 555 0147
    не not no wait my name is Оля screen fine a с - , . ? * '
    й ² ٣ ß İ ½ ﬁ _ 😀 \u0301 \x00 thanks mini samsung s22 van"""
TEXTS = st.text(max_size=40) | st.lists(
    st.tuples(st.sampled_from(PIECES.split()), st.sampled_from(["", " ", " ", "\n"])), max_size=10
).map(lambda pairs: "".join(piece + gap for piece, gap in pairs))
KNOWN = {"brand": "Apple", "model": "iPhone 13", "label": "Оля", "type": "screen"}


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(TEXTS, TEXTS, st.booleans(), st.booleans())
def test_any_text_gives_only_values_that_fit_the_schema(text, offered, asked, is_later):
    for kind in (kind for kind in shipped().values() if kind.rule["use"] != "moment"):
        rule = rule_of(kind)
        seen = reading(kind, text, asked, KNOWN if is_later else None, just_changed=is_later)
        for field, found in rule.read(seen).items():
            assert not isinstance(found, Found) or not kind.schema_fault(field, found.value)
        rule.may_hold(seen)
        for field in rule.fills:
            for candidate in (offered, text, None, 7, [text]):
                rule.vet(seen, field, candidate, None)
