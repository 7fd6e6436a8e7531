"""A question about one day or place does not get the answer about another."""

from datetime import UTC, datetime

import pytest

from benchmarks.questions.tenants import knowing
from elo import knowledge
from elo.knowledge.trial import Trial

DELIVERY, VISA, BRANCH = "Yes, it costs 10 euros.", "No, not for 90 days.", "At 4 Park Row."
SUNDAY, SHUT, BIRD = "Yes, from 10 to 4.", "We shut in August and December.", "About four hours."
KAZAN, SATURDAY = "Да, за 500 рублей.", "Да, с 10 до 16."
TABLES = {
    "en": {
        "Do you deliver to France?": DELIVERY,
        "Do I need a visa for Turkey?": VISA,
        "Where is your Leeds branch?": BRANCH,
        "are you open on sundays": SUNDAY,
        "Do you close in August?": SHUT,
        "How long does a turkey take to roast?": BIRD,
    },
    "ru": {"Вы доставляете в Казань?": KAZAN, "Вы работаете по субботам?": SATURDAY},
}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    tenants = {}
    for language, rows in TABLES.items():
        table = tmp_path_factory.mktemp(language) / "faq.csv"
        table.write_text("question,answer\n" + "".join(f'{q},"{a}"\n' for q, a in rows.items()))
        knowledge.prepare(tenants.setdefault(language, knowing([table])))
    return lambda language, text: Trial(tenants[language], text, datetime.now(UTC))


@pytest.mark.parametrize(
    ("language", "question", "near"),
    [
        ("en", "can you deliver to germany?", DELIVERY),
        ("en", "can you ship my order to Brazil", DELIVERY),
        ("en", "вы доставляете в Германию?", DELIVERY),
        ("en", "is a visa required for egypt", VISA),
        ("en", "where is your York branch", BRANCH),
        ("en", "are you open on saturdays", SUNDAY),
        ("en", "open on monday?", SUNDAY),
        ("en", "do you close in july", SHUT),
        ("ru", "а в Самару доставляете?", KAZAN),
        ("ru", "вы работаете в воскресенье?", SATURDAY),
        ("ru", "работаете по средам?", SATURDAY),
    ],
)
def test_another_one_is_only_offered_the_title(ask, language, question, near):
    trial = ask(language, question)
    assert trial.answer is None
    assert near in [each.answer for each in trial.suggestions]


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("en", "can you ship my order to france", DELIVERY),
        ("en", "вы доставляете во Францию?", DELIVERY),
        ("en", "is a visa required for turkey", VISA),
        ("en", "what's the address of the leeds branch", BRANCH),
        ("en", "are you open this Sunday?", SUNDAY),
        ("en", "do you close in december", SHUT),
        ("en", "how long do I roast a turkey from Norway", BIRD),
        ("ru", "а в Казань доставляете?", KAZAN),
        ("ru", "в субботу работаете?", SATURDAY),
    ],
)
def test_the_same_one_or_one_that_the_answer_names_is_answered(ask, language, question, answer):
    assert ask(language, question).answer == answer
