"""How likeness becomes a score, and which scores suffice. `make eval` measures any change here."""

from typing import NamedTuple

RIVAL = 0.5
"""The part of the second best score that is taken off the best, which leaves its lead."""


class Calibration(NamedTuple):
    meaning: float  # its weight in the likeness of two texts; spelling has the rest
    typo: float  # what spelling alone is worth, since a misspelt word has lost its meaning
    agreement: float  # the weight of a passage's share of the mix, against its nearest sample
    allowance: float  # for passages with few sample questions, whose right matches score less
    chance: float  # the least that a rival is taken to score, as where there is none
    sure: float  # the lead that gets an answer
    sure_of_prose: (
        float  # the same where a document's statement is nearest, as none is ever as near
    )
    likely: float  # the score that gets a suggestion
    likely_of_document: float  # the same for a section, whose many short texts are near by chance

    def score(self, share: float, similarity: float, sparseness: float) -> float:
        nearness = share**self.agreement * similarity ** (1 - self.agreement)
        return float(nearness * sparseness**self.allowance)


BY_MEANING = Calibration(
    meaning=0.7,
    typo=0.75,
    agreement=0.25,
    allowance=0.25,
    chance=0.2,
    sure=0.43,
    sure_of_prose=0.39,
    likely=0.27,
    likely_of_document=0.42,
)
BY_SPELLING = Calibration(
    meaning=0,
    typo=1,
    agreement=0.5,
    allowance=0.25,
    chance=0,
    sure=0.435,
    sure_of_prose=0.435,
    likely=0.23,
    likely_of_document=0.3,
)
