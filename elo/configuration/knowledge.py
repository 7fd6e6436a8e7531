"""Reads a tenant's question tables and documents into passages."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from pathlib import Path

from elo.configuration import documents, files, tables
from elo.configuration.documents import Block
from elo.configuration.documents.blocks import with_link
from elo.configuration.yaml_files import ConfigError, Mistake, Tree
from elo.domain.catalog.knowledge import Passage
from elo.domain.catalog.levels import Catalog
from elo.domain.text.display import shortened
from elo.domain.text.translatable import Translatable
from elo.domain.text.words import split

MOST_PASSAGES = 20_000  # of a tenant
LONGEST_PASSAGE = 4_000  # characters, which fit in one message of a messenger
SUFFIXES = tuple(dict.fromkeys([*tables.SUFFIXES, *documents.SUFFIXES]))

COLUMNS = {
    "question": ["questions", "вопрос", "вопросы"],
    "answer": ["answers", "ответ", "ответы"],
}
_TITLE = {"title": ["заголовок"]}
_LONGEST_TITLE = 80
_LONGEST_HEADING = 3  # words, in a table
_CUT_AFTER = 1_000  # characters; a longer section is cut between its paragraphs
_MOST_MISTAKES = 20
_QUESTION_AND_ANSWER = re.compile(r"(\?|^question|^вопрос)\t", re.IGNORECASE)


def settle(tree: Tree, catalog: Catalog) -> None:
    """Puts each file's passages beside its path, so that workers need no files."""
    for name, tenant in catalog.tenants.items():
        read: dict[str, list[Passage]] = {}
        for index, file in enumerate(tenant.knowledge):
            place, path = ("tenants", name, "knowledge", index), file.path.replace("\\", "/")
            if cause := _fault_in(tree.root, path):
                raise ConfigError(tree.mistake(place, f"{path} {cause}"))
            with files.priced_in(tenant.currency):
                read[path] = passages_in(tree.root / path, path)
            if sum(map(len, read.values())) > MOST_PASSAGES:
                raise ConfigError(tree.mistake(place, f"has over {MOST_PASSAGES:,} passages"))
        if read:
            settled = [{"path": path, "passages": passages} for path, passages in read.items()]
            tree.values["tenants"][name]["knowledge"] = settled


def warnings_in(tree: Tree, catalog: Catalog) -> Iterator[Mistake]:
    """Finds each question that has two answers, since a customer would get neither for sure."""
    for tenant in catalog.tenants.values():
        answered: dict[tuple[str, ...], Passage] = {}
        for file in tenant.knowledge:
            for passage in file.passages:
                for question in passage.questions:
                    first = answered.setdefault(tuple(w.text for w in split(question)), passage)
                    if first.text != passage.text:
                        row = int(passage.source.rpartition(":")[2])
                        cause = Translatable(
                            '"%(question)s" has another answer in %(source)s',
                            question=question,
                            source=first.source,
                        )
                        yield Mistake(tree.root / file.path, row, cause)


def passages_in(file: Path, name: str) -> list[Passage]:
    """Reads a question table or a document. `name` is what its passages' sources call it."""
    suffix = file.suffix.lower()
    is_table = tables.has_header(file, COLUMNS) if suffix == ".txt" else suffix in tables.SUFFIXES
    passages = list(_in_table(file, name) if is_table else _in_document(file, name))
    if not passages:
        raise ConfigError(Mistake(file, 0, Translatable("holds no answer")))
    return passages


def _fault_in(folder: Path, path: str) -> str | None:
    if Path(path).suffix.lower() not in SUFFIXES:
        return f"must be saved as one of {', '.join(SUFFIXES)}"
    if Path(path).is_absolute() or ".." in Path(path).parts:
        return "must be inside the configuration folder, and named from there"
    return None if files.is_file(folder / path) else f"is not a file in {folder}"


def _in_table(file: Path, name: str) -> Iterator[Passage]:
    """Rows with the same answer are one passage."""
    rows = tables.read_table(file, COLUMNS, _TITLE, _QUESTION_AND_ANSWER)
    rows = [_with_link(row) for row in rows if row is rows[-1] or not _is_heading(row)]
    if mistakes := [row.mistake(cause) for row in rows if (cause := _fault_in_row(row))]:
        raise ConfigError(*mistakes[:_MOST_MISTAKES])
    by_answer: dict[str, list[tables.Row]] = {}
    for row in rows:
        by_answer.setdefault(" ".join(row.cells["answer"].split()), []).append(row)
    for alike in by_answer.values():
        first, questions = alike[0], [" ".join(row.cells["question"].split()) for row in alike]
        title = next(filter(None, (row.cells["title"] for row in alike)), questions[0])
        yield Passage(
            source=":".join(filter(None, [name, first.sheet, str(first.number)])),
            title=shortened(title, _LONGEST_TITLE),
            text=first.cells["answer"],
            questions=tuple(questions),
        )


def _is_heading(row: tables.Row) -> bool:
    """A section's heading is a few words alone in their row, and no question."""
    text, *others = filter(None, row.cells.values())
    is_short = len(text.split()) <= _LONGEST_HEADING and not text.endswith(("?", "."))
    return is_short and not others and not row.cells["answer"]


def _with_link(row: tables.Row) -> tables.Row:
    answer = with_link(row.cells["answer"], row.links.get("answer", ""))
    return row._replace(cells=row.cells | {"answer": answer})


def _fault_in_row(row: tables.Row) -> str | None:
    if empty := next((column for column in COLUMNS if not row.cells[column]), None):
        return Translatable("has no %(empty)s; fill it in, or delete the row", empty=empty)
    if isinstance(row.typed.get("answer"), date | timedelta):
        return Translatable(
            "answer: is kept as a date, not as it is shown; format the cell as text"
        )
    if len(row.cells["answer"]) > LONGEST_PASSAGE:
        return Translatable(
            "answer: is over %(most)s characters", most=format(LONGEST_PASSAGE, ",")
        )
    return None


def _in_document(file: Path, name: str) -> Iterator[Passage]:
    """Text under no heading is cut at each paragraph, and called by its first words."""
    sections: list[tuple[str, list[Block]]] = []
    heading, is_open = "", False
    for block in documents.blocks_in(file):
        if block.is_heading:
            heading, is_open = block.text, False
        elif len(block.text) > LONGEST_PASSAGE:
            cause = Translatable(
                "this paragraph is over %(most)s characters; split it",
                most=format(LONGEST_PASSAGE, ","),
            )
            raise ConfigError(Mistake(file, block.line, cause))
        elif is_open and _has_room(sections[-1][1], block):
            sections[-1][1].append(block)
        else:
            sections.append((heading or block.text, [block]))
            is_open = bool(heading)
    for title, blocks in sections:
        yield Passage(
            source=f"{name}:{blocks[0].line}",
            title=shortened(title, _LONGEST_TITLE),
            text="\n\n".join(block.text for block in blocks),
        )


def _has_room(blocks: Sequence[Block], block: Block) -> bool:
    length = sum(len(each.text) + 2 for each in blocks)
    goes_on = length < _CUT_AFTER or blocks[-1].text.endswith(":")
    return goes_on and length + len(block.text) <= LONGEST_PASSAGE
