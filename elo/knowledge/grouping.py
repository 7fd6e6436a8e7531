"""Questions that are alike, put together."""

from collections.abc import Collection, Sequence

from elo.knowledge.features import Vector, cosine, runs_of, unit, words_in

_ALIKE = 0.35


def grouped(questions: Sequence[str], small_words: Collection[str]) -> list[list[str]]:
    """Each joins the group whose first question is most like it, so give the commonest first."""
    groups: list[tuple[Vector, list[str]]] = []
    for question in questions:
        words = words_in(question)
        vector = unit(runs_of([w for w in words if w not in small_words] or words, ()))
        likeness, members = max(
            ((cosine(vector, first), members) for first, members in groups), default=(0.0, [])
        )
        if likeness >= _ALIKE:
            members.append(question)
        else:
            groups.append((vector, [question]))
    return [members for _, members in groups]
