"""Renders the documents as Markdown, and together as one printable page."""

import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from elo.travel import tables
from elo.travel.documents.contents import Paper, Section, Table
from elo.travel.wording import Wording

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&]|^#|^[+=-](?=[\s=-]|$)|(?<=\s)#+$")
_NUMBERING = re.compile(r"^(\d+)([.)])(?=\s|$)")
_MARKERS = {"list": "- ", "day": "- ", "checks": "- [ ] "}


def markdown(paper: Paper) -> str:
    parts = [f"# {_text(paper.title)}", _text(paper.subtitle)]
    for block in paper.blocks:
        if isinstance(block, Table):
            parts.append(_table(block))
        elif isinstance(block, Section):
            parts += _section(block)
    return "\n\n".join(parts) + "\n"


def page(say: Wording, papers: list[Paper]) -> str:
    return _page().render(say=say, papers=papers)


def _section(section: Section) -> list[str]:
    lines = [_text(line) for line in section.lines]
    if marker := _MARKERS.get(section.style):
        lines = ["\n".join(marker + line for line in lines)]
    elif section.style != "text":
        lines = [f"> {line}" for line in lines]
    heading = [f"## {_text(section.heading)}"] if section.heading else []
    return [*heading, *([f"*{_text(section.aside)}*"] if section.aside else []), *lines]


def _table(table: Table) -> str:
    rows = [[_text(cell) for cell in row] for row in (table.header, *table.rows)]
    rows.insert(1, ["---:" if n in table.figures else "---" for n in range(len(table.header))])
    if table.footer:
        rows.append([cell and f"**{_text(cell)}**" for cell in table.footer])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _text(text: str) -> str:
    return _NUMBERING.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text.strip()))


@cache
def _page() -> Template:
    jinja = Environment(
        loader=FileSystemLoader(tables.DATA),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return jinja.get_template("page.html")
