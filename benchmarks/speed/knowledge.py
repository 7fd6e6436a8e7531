"""The encoder's memory and time, and knowledge of 500 and 5,000 passages, by processor time."""

import csv
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from itertools import accumulate
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import process_time

import psutil

from benchmarks.questions.tenants import knowing
from benchmarks.speed.rig import Options, Rig
from benchmarks.speed.verdicts import Verdict, print_table
from elo import encoder
from elo.extraction.languages import word_list
from elo.knowledge import prepare
from elo.knowledge.trial import Trial

PASSAGES = 5_000
VOCABULARY = 20_000
QUESTIONS = 300
SENTENCES = Path(__file__).parents[1] / "questions/pages"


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


def knowledge(rig: Rig, options: Options) -> list[Verdict]:
    """Measures in a new process, which has loaded nothing and has no vectors on disk."""
    encoder.current()
    cache = rig.servers.folder / "cache"
    (cache / "elo").mkdir(parents=True)
    (cache / "elo/encoders").symlink_to(encoder.cache_folder() / "encoders")
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_measure, cache, round(PASSAGES * options.size)).result()


def _measure(cache: Path, passages: int) -> list[Verdict]:
    os.environ["XDG_CACHE_HOME"] = str(cache)
    of_the_encoder, writer = _the_encoder(), Writer()
    prepare(knowing([SENTENCES.parent / "russian/faq.csv"]))  # so that no size pays for imports
    rows = {size: _table_of(writer, size, cache / "faq.csv") for size in (passages // 10, passages)}
    print_table(
        ("Passages", "First load, s", "Unchanged, s", "A question at p95, ms", "Answered"),
        ((f"{size:,}", *(f"{cell:.2f}" for cell in row)) for size, row in rows.items()),
    )
    few, many = rows.values()
    return [
        *of_the_encoder,
        Verdict("Ten times the passages, times the first load", many[0] / few[0], at_most=12),
        Verdict("Ten times the passages, times a later load", many[1] / few[1], at_most=12),
        Verdict("A question among the most passages, ms at p95", many[2], at_most=40),
    ]


def _the_encoder() -> list[Verdict]:
    pages = (file.read_text("utf-8").splitlines() for file in sorted(SENTENCES.glob("*.csv")))
    sentences = dict.fromkeys(row["text"] for lines in pages for row in csv.DictReader(lines))
    before = psutil.Process().memory_info().rss
    loaded = encoder.load(encoder.chosen())
    times = _milliseconds(lambda sentence: loaded.encode([sentence]), sentences)
    added = (psutil.Process().memory_info().rss - before) / 1e6
    print(f"A sentence is encoded in {median(times):.1f} ms at the median\n")
    return [
        Verdict("The encoder's MB, numpy included", added, at_most=160),
        Verdict("Encoding a sentence, ms at p95", _p95(times), at_most=15),
    ]


def _table_of(writer: Writer, passages: int, file: Path) -> tuple[float, float, float, float]:
    rows = writer.table(passages)
    with file.open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows([("question", "answer"), *rows])
    first, again = _milliseconds(lambda each: prepare(knowing([each])), [file, file])
    prepare(tenant := knowing([file]))
    right = []

    def ask(row: tuple[str, str]) -> None:
        right.append(Trial(tenant, writer.reworded(row[0]), datetime.now(UTC)).answer == row[1])

    times = _milliseconds(ask, writer.random.choices(rows, k=QUESTIONS))
    return first / 1000, again / 1000, _p95(times), sum(right) / QUESTIONS


def _milliseconds(work: Callable[..., object], inputs: Iterable[object]) -> list[float]:
    times = []
    for each in inputs:
        began = process_time()
        work(each)
        times.append((process_time() - began) * 1000)
    return times


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]
