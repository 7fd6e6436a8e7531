"""Processor time and memory for 500 and 5,000 passages of words at Zipf's frequencies."""

import csv
import tracemalloc
from datetime import UTC, datetime
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.questions.tenants import knowing
from elo import knowledge
from elo.extraction.languages import word_list
from elo.knowledge.trial import Trial

VOCABULARY = 20_000
QUESTIONS = 300
MOST_GROWTH, MOST_MILLISECONDS = 12, 20


class Writer:
    def __init__(self) -> None:
        self.random = Random(1)
        self._words = self.random.sample(sorted(word_list("words")), VOCABULARY)
        self._weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))

    def words(self, count: int) -> str:
        return " ".join(self.random.choices(self._words, cum_weights=self._weights, k=count))

    def table(self, passages: int) -> list[tuple[str, str]]:
        """Two questions and two sentences to a passage."""
        answers = [f"{self.words(12)}. {self.words(12)}." for _ in range(passages)]
        return [(f"{self.words(7)}?", answer) for answer in answers for _ in range(2)]

    def reworded(self, question: str) -> str:
        """With a word more and a letter less."""
        slip = self.random.randrange(len(question) - 1)
        return f"{self.words(1)} {question[:slip]}{question[slip + 1 :]}"


def measure(writer: Writer, passages: int, file: Path) -> tuple[float, float]:
    rows = writer.table(passages)
    with file.open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows([("question", "answer"), *rows])
    began = process_time()
    tenant = knowing([file])
    read = process_time()
    knowledge.index_of(tenant)
    indexed = process_time()

    times, right = [], 0
    for question, answer in writer.random.sample(rows, QUESTIONS):
        asked, at = writer.reworded(question), process_time()
        right += Trial(tenant, asked, datetime.now(UTC)).answer == answer
        times.append((process_time() - at) * 1000)
    p95 = quantiles(times, n=20)[-1]

    tracemalloc.start()
    tenant = knowing([file])
    before = tracemalloc.get_traced_memory()[0]
    knowledge.index_of(tenant)
    megabytes = (tracemalloc.get_traced_memory()[0] - before) / 2**20
    tracemalloc.stop()
    print(
        f"{passages:>5} passages: configuration {read - began:.2f} s, index {indexed - read:.2f} s "
        f"and {megabytes:.1f} MB; a question {p95:.1f} ms at p95, {right}/{QUESTIONS} answered"
    )
    return indexed - began, p95


def main() -> int:
    writer = Writer()
    knowing([])  # so that neither size pays for imports
    with TemporaryDirectory() as folder:
        few, _ = measure(writer, 500, Path(folder, "faq.csv"))
        many, p95 = measure(writer, 5_000, Path(folder, "faq.csv"))
    print(f"Ten times the passages load in {many / few:.1f} times the time")
    return int(many / few > MOST_GROWTH or p95 > MOST_MILLISECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
