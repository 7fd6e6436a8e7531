import pytest

from elo.domain.facts.entities import Doubt
from elo.extraction.rules import rule_of
from tests.unit.extraction.words.shipped import cases, custom, read, reading, value

VALUES = {"cleaning": ["cleaning", "чистка"], "heel_repair": ["new heel", "набойка"]}


def job(schema=None, **options):
    rule = {"use": "vocabulary", "field": "type", "values": VALUES, **options}
    return custom(rule, type=schema or {"type": "string"})


@pytest.mark.parametrize(
    ("text", "expected"),
    cases(
        {
            "cleaning": """CLEANING please | claening | нужна чистка
                запишите на чистку | cleaning is fine""",
            "heel_repair": "new heels | набойки | not cleaning, new heels | не чистку, а набойки",
            None: "hello | no cleaning | без чистки | meaning | i dont need cleaning",
        }
    ),
)
def test_a_plain_list_of_words_handles_case_typos_inflection_and_negation(text, expected):
    assert value(job(), text) == expected


def test_two_values_are_a_doubt_that_each_option_settles():
    doubt = value(job(), "cleaning or new heels")
    assert isinstance(doubt, Doubt)
    assert [value(job(), option, asked=True) for option in doubt.options] == list(VALUES)


@pytest.mark.parametrize(
    ("text", "known", "expected"),
    [
        ("чистка и набойки", [], ["cleaning", "heel_repair"]),
        ("new heels too", ["cleaning"], ["cleaning", "heel_repair"]),
        ("not cleaning, new heels", ["cleaning"], ["heel_repair"]),
        ("actually new heels", ["cleaning"], ["heel_repair"]),
    ],
)
def test_many_keeps_a_list(text, known, expected):
    assert value(job({"type": "array"}, many=True), text, known={"type": known}) == expected


@pytest.mark.parametrize(
    ("text", "asked", "expected"),
    [
        ("it's still under warranty", False, True),
        ("it's not under warranty", False, False),
        ("уже не на гарантии", False, False),
        ("гарантия закончилась", False, False),
        ("yes", True, True),
        ("нет", True, False),
        ("yes", False, None),
        ("do you give a warranty?", False, None),
    ],
)
def test_a_denied_boolean_is_false_and_yes_counts_only_when_asked(text, asked, expected):
    assert value("warranty", text, asked=asked) is expected


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"values": {"a": ["$missing word"]}}, "not among `terms`"),
        ({"values": {"a": [" "]}}, "empty"),
        ({"values": {}}, "at least 1"),
    ],
)
def test_a_wrong_vocabulary_names_its_mistake(options, cause):
    with pytest.raises(ValueError, match=cause):
        rule_of(job(**options))


def test_only_a_cue_is_worth_a_model_call():
    kind = job(cues=["shoe"])
    assert rule_of(kind).may_hold(reading(kind, "my shoes look sad"))
    assert not rule_of(kind).may_hold(reading(kind, "hello"))


@pytest.mark.parametrize(
    ("text", "expected"),
    cases(
        {
            "greeting": "hiii | Good morning | добрый вечер | здраствуйте | приветик",
            "goodbye": """ok thanks | thank you so much | bye
                спасибо большое | ну пока | до свидания""",
            "question": """how much is it | сколько стоит
                do you fix tablets | where are you | really?
                а где вы находитесь | можно ли сегодня | hm whats the price | is there parking""",
            "complaint": "i want a refund | никто не отвечает | you guys broke my phone",
            None: """his phone | пока не знаю
                when i plug it in nothing happens | Will | как обычно
                thanks to the rain it died
                когда звоню, меня не слышно | is broken | какой-то шум""",
        }
    ),
)
def test_small_talk_is_told_apart(text, expected):
    heard = [code for code in ("greeting", "goodbye", "question", "complaint") if read(code, text)]
    assert heard == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("sentiment", "awesome, love it", "positive"),
        ("sentiment", "i'm not happy", "negative"),
        ("sentiment", "это ужасно", "negative"),
        ("urgency", "need it asap", "high"),
        ("urgency", "it's not urgent", "low"),
        ("urgency", "мне не срочно", "low"),
        ("storage", "iphone 13 256gb", "256 GB"),
        ("part_quality", "только оригинал, не копию", "original"),
        ("service_way", "can you send a courier", "courier"),
        ("service", "need an oil change", "oil_change"),
        ("service", "brakes are fine, it's a flat tire", "tires"),
        ("service", "скрипят тормоза", "brakes"),
        ("service", "the a/c blows warm", "air_conditioning"),
        ("service", "горит чек", "diagnostics"),
    ],
)
def test_the_other_shipped_vocabularies(code, text, expected):
    assert value(code, text) == expected


@pytest.mark.parametrize(
    ("schema", "expected"),
    [({"enum": [1, 2]}, 2), ({"type": ["integer", "null"]}, 2), ({"enum": ["1", "2"]}, "2")],
)
def test_a_value_takes_its_type_from_an_enum_or_a_nullable_schema(schema, expected):
    assert value(job(schema, values={"1": ["single"], "2": ["double"]}), "a double") == expected
