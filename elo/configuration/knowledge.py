"""Question tables and documents, read into passages."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from elo.configuration import tables
from elo.configuration.yaml_files import ConfigError, Mistake, Tree
from elo.domain.catalog.knowledge import Passage
from elo.domain.catalog.levels import Catalog
from elo.domain.text.display import shortened
from elo.domain.text.words import split

MOST_PASSAGES = 20_000  # of a tenant
LONGEST_PASSAGE = 4_000  # characters, which fit in one message of a messenger

_DOCUMENTS = (".md", ".markdown", ".txt")
_COLUMNS = {
    "question": ["questions", "вопрос", "вопросы"],
    "answer": ["answers", "ответ", "ответы"],
}
_TITLE = {"title": ["заголовок"]}
_LONGEST_TITLE = 80
_CUT_AFTER = 1_000  # characters; a longer section is cut between its paragraphs
_MOST_LINES = 100_000
_MOST_MISTAKES = 20
_UNSEEN = re.compile(r"\A---\n\w+:.*?\n---\n|<!--.*?(?:-->|\Z)", re.DOTALL)
_PLAIN_HEADING = re.compile(r"(?![-*•] |[|>`])[*_]*(.{0,79}?[^.,;!*_\s])[*_]*")


class _Block(NamedTuple):
    line: int
    text: str
    is_heading: bool = False


def settle(tree: Tree, catalog: Catalog) -> None:
    """Puts each file's passages beside its path, so that workers need no files."""
    for name, tenant in catalog.tenants.items():
        files: dict[str, list[Passage]] = {}
        for index, file in enumerate(tenant.knowledge):
            place, path = ("tenants", name, "knowledge", index), file.path.replace("\\", "/")
            if cause := _fault_in(tree.root, path):
                raise ConfigError(tree.mistake(place, f"{path} {cause}"))
            files[path] = passages_in(tree.root / path, path)
            if sum(map(len, files.values())) > MOST_PASSAGES:
                raise ConfigError(tree.mistake(place, f"has over {MOST_PASSAGES:,} passages"))
        if files:
            settled = [{"path": path, "passages": passages} for path, passages in files.items()]
            tree.values["tenants"][name]["knowledge"] = settled


def warnings_in(tree: Tree, catalog: Catalog) -> Iterator[Mistake]:
    """A question with two answers gets neither for sure."""
    for tenant in catalog.tenants.values():
        answered: dict[tuple[str, ...], Passage] = {}
        for file in tenant.knowledge:
            for passage in file.passages:
                for question in passage.questions:
                    first = answered.setdefault(tuple(w.text for w in split(question)), passage)
                    if first.text != passage.text:
                        row = int(passage.source.rpartition(":")[2])
                        cause = f'"{question}" has another answer in {first.source}'
                        yield Mistake(tree.root / file.path, row, cause)


def passages_in(file: Path, name: str) -> list[Passage]:
    is_table = file.suffix.lower() in tables.SUFFIXES
    passages = list(_in_table(file, name) if is_table else _in_document(file, name))
    if not passages:
        raise ConfigError(Mistake(file, 0, "holds no answer"))
    return passages


def _fault_in(folder: Path, path: str) -> str | None:
    if Path(path).suffix.lower() not in (*tables.SUFFIXES, *_DOCUMENTS):
        return f"must be saved as one of {', '.join((*tables.SUFFIXES, *_DOCUMENTS))}"
    if Path(path).is_absolute() or ".." in Path(path).parts:
        return "must be inside the configuration folder, and named from there"
    return None if tables.is_file(folder / path) else f"is not a file in {folder}"


def _in_table(file: Path, name: str) -> Iterator[Passage]:
    """Rows with the same answer are one passage."""
    rows = tables.read_table(file, _COLUMNS, _TITLE)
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


def _fault_in_row(row: tables.Row) -> str | None:
    if empty := next((column for column in _COLUMNS if not row.cells[column]), None):
        return f"has no {empty}; fill it in, also where cells are merged, or delete the row"
    if not isinstance(row.typed.get("answer", 0), int):
        return "answer: is kept as a date or a number, not as it is shown; format the cell as text"
    if len(row.cells["answer"]) > LONGEST_PASSAGE:
        return f"answer: is over {LONGEST_PASSAGE:,} characters"
    return None


def _in_document(file: Path, name: str) -> Iterator[Passage]:
    """Text under no heading is cut at each paragraph, and called by its first words."""
    sections: list[tuple[str, list[_Block]]] = []
    heading, is_open = "", False
    for block in _blocks(file):
        if block.is_heading:
            heading, is_open = block.text, False
        elif len(block.text) > LONGEST_PASSAGE:
            cause = f"this paragraph is over {LONGEST_PASSAGE:,} characters; split it"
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


def _has_room(blocks: Sequence[_Block], block: _Block) -> bool:
    length = sum(len(each.text) + 2 for each in blocks)
    goes_on = length < _CUT_AFTER or blocks[-1].text.endswith(":")
    return goes_on and length + len(block.text) <= LONGEST_PASSAGE


def _blocks(file: Path) -> list[_Block]:
    """Headings and paragraphs. Front matter and comments are not for customers."""
    from markdown_it import MarkdownIt  # only where a document is read

    text = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), tables.read_text(file))
    if len(lines := text.split("\n")) > _MOST_LINES:
        raise ConfigError(Mistake(file, 0, f"has over {_MOST_LINES:,} lines"))
    tokens, blocks = MarkdownIt().disable("inline").parse(text), []
    for place, token in enumerate(tokens):
        if token.level or not token.map or token.type == "hr":
            continue
        start, end = token.map
        if token.type == "heading_open":
            blocks.append(_Block(start + 1, tokens[place + 1].content.strip("*_ "), True))
        else:
            written = "\n".join(line.rstrip() for line in lines[start:end])
            blocks.append(_Block(start + 1, written.strip()))
    if sum(block.is_heading for block in blocks) > 1:
        return blocks
    return list(_with_plain_headings(blocks))


def _with_plain_headings(blocks: Sequence[_Block]) -> Iterator[_Block]:
    """In plain text, a heading is a short first line that is no sentence, with text after it."""
    is_under_heading = False
    for block in blocks:
        first, _, rest = block.text.partition("\n")
        is_last_line = block is blocks[-1] and not rest
        is_wrapped = rest[:1].islower()
        heading = _PLAIN_HEADING.fullmatch(first)
        if (
            block.is_heading
            or is_last_line
            or is_wrapped
            or not heading
            or (is_under_heading and not rest)
        ):
            yield block
            is_under_heading = False
        else:
            yield _Block(block.line, heading[1].rstrip(":"), True)
            is_under_heading = not rest
            if rest:
                yield _Block(block.line + 1, rest.strip())
