"""Whatever a customer writes, at any point of a conversation, is refused at once or answered."""

import pytest
import yaml
from hypothesis import strategies as st
from pydantic import ValidationError

from elo.domain.dialog.inbound import Inbound
from elo.services.turns.accept import accept
from elo.settings import SHIPPED_CONFIG
from tests.fuzz.mutations import SCRAPS, fuzzed, spoilt_text
from tests.fuzz.turns import finish_turns, forget_dialogs
from tests.support.tenants import MONDAY, shipped

PHRASES = """in 3 weeks | 2 days ago | for 10 nights | on the 31st | February 29 2031 | 12/31/2030
    | at 11:30 pm UTC+3 | half past 9 | 2 hours later | from 5 to 7 | $2.5k each | 100 euros a day
    | 2 adults and 3 kids aged 4, 7 and 9 | the 2nd one | cancel | move it | start over | not
    | через 2 месяца | с 1 по 15 мая | на 14 дней | в 10 утра | 300 тысяч рублей | нас 5
    | перенести"""
PIECES = [f" {each.strip()} " for each in PHRASES.split("|")]


def conversations_of(tenant):
    script = yaml.safe_load((SHIPPED_CONFIG / f"tests/{tenant}.yaml").read_bytes())
    return [
        [str(step["say"]) for step in steps if "say" in step]
        for steps in script["conversations"].values()
    ]


CONVERSATIONS = {name: conversations_of(name) for name in ("repair", "garage", "travel")}


@pytest.mark.parametrize("tenant", CONVERSATIONS)
@fuzzed(4, data=st.data())
def test_any_words_are_answered(store, tenant, data):
    forget_dialogs()
    ids = {"tenant_id": shipped(tenant).id, "dialog_id": "fuzzed", "sent_at": MONDAY}
    for text in data.draw(st.sampled_from(CONVERSATIONS[tenant])):
        if data.draw(st.booleans()):
            sample = data.draw(st.sampled_from([text, text + "{}", "{}"]))
            sample = sample.replace("{}", data.draw(st.sampled_from(PIECES)))
            text = data.draw(spoilt_text(sample, SCRAPS | st.sampled_from(PIECES)))
        try:
            message = Inbound(text=text, **ids)
        except ValidationError:
            continue
        accept(shipped(tenant), message)
        finish_turns()
