"""Sample questions for the usual headings of a policy page, which comes with none of its own."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

import yaml

from elo.domain.text.words import find, mentions, split
from elo.domain.values import Value


class _Topic(Value):
    headings: tuple[str, ...]
    questions: tuple[str, ...]


class _Topics(Value):
    fillers: tuple[str, ...]
    topics: dict[str, _Topic]


def questions_under(heading: str, small_words: Collection[str]) -> list[str]:
    """Returns the questions of the topics that a heading names, if it says nothing else."""
    known, words = _topics(), split(heading)
    named = [(topic, list(find(topic.headings, words))) for topic in known.topics.values()]
    places = [*find(known.fillers, words), *(place for _, found in named for place in found)]
    explained = {index for place in places for index in place}
    if all(index in explained or word.text in small_words for index, word in enumerate(words)):
        return [question for topic, found in named if found for question in topic.questions]
    return []


def names_other_topics(question: str, section: str) -> bool:
    """Says whether a question names topics, such as a deposit, and a section none of them."""
    asked = [each for each in _topics().topics.values() if mentions(each.headings, question)]
    return bool(asked) and not any(mentions(each.headings, section) for each in asked)


def topic_by_question() -> dict[str, str]:
    return {each: code for code, topic in _topics().topics.items() for each in topic.questions}


@cache
def _topics() -> _Topics:
    return _Topics.model_validate(
        yaml.safe_load(Path(__file__).with_name("topics.yaml").read_bytes())
    )
