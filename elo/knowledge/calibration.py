"""How likeness becomes a score, and which scores suffice. `make eval` measures any change here."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from elo.encoder.weights import Matrix

RIVAL = 0.5
"""The part of the second best score that is taken off the best, which leaves its lead."""

_AMPLE_QUESTIONS = 9  # to a passage


class Calibration(NamedTuple):
    meaning: float  # its weight in the likeness of two texts; spelling has the rest
    typo: float  # what spelling alone is worth, since a misspelt word has lost its meaning
    agreement: float  # the weight of a passage's share of the mix, against its nearest sample
    allowance: float  # for a tenant with few sample questions, whose right matches score less
    own_allowance: float  # for a passage with few, so that one with many does not crowd it out
    chance: float  # the least that a rival is taken to score, as where there is none
    sure: float  # the lead that gets an answer
    likely: float  # the score that gets a suggestion
    likely_of_document: float  # the same for a section, whose many short texts are near by chance

    def likeness(self, meant: "Matrix", spelt: "Matrix") -> "Matrix":
        return (self.meaning * meant + (1 - self.meaning) * spelt).clip(min=self.typo * spelt)

    def score(self, share: float, similarity: float, usual: float, own: int) -> float:
        """`own` counts the passage's sample questions, and `usual` is the tenant's mean."""
        nearness = share**self.agreement * similarity ** (1 - self.agreement)
        return float(nearness * _lack(usual) ** self.allowance * _lack(own) ** self.own_allowance)


def _lack(questions: float) -> float:
    return max(_AMPLE_QUESTIONS / max(questions, 1), 1)


BY_MEANING = Calibration(
    meaning=0.7,
    typo=0.75,
    agreement=0.25,
    allowance=0.25,
    own_allowance=0.08,
    chance=0.3,
    sure=0.425,
    likely=0.25,
    likely_of_document=0.45,
)
BY_SPELLING = Calibration(
    meaning=0,
    typo=1,
    agreement=0.5,
    allowance=0.25,
    own_allowance=0,
    chance=0,
    sure=0.435,
    likely=0.23,
    likely_of_document=0.3,
)
