"""Reads Markdown or plain text. Front matter and comments are not for customers."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

from elo.configuration import files
from elo.configuration.documents.blocks import Block
from elo.configuration.yaml_files import ConfigError, Mistake

_MOST_LINES = 100_000
_UNSEEN = re.compile(r"\A\s*---[ \t]*\n\w+:.*?\n---[ \t]*\n|<!--.*?(?:-->|\Z)", re.DOTALL)
_LOOSE_HEADING = re.compile(r"^[^\S\n]*(#{1,6})(?:[^\S\n]+|(?=[A-ZА-ЯЁ]))", re.MULTILINE)


def read(file: Path) -> list[Block]:
    text = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), files.read_text(file))
    lines = [line.rstrip() for line in _LOOSE_HEADING.sub(r"\1 ", text).split("\n")]
    if len(lines) > _MOST_LINES:
        raise ConfigError(Mistake(file, 0, f"has over {_MOST_LINES:,} lines"))
    tokens, blocks = MarkdownIt().disable("inline").parse("\n".join(lines)), []
    for place, token in enumerate(tokens):
        if token.level or not token.map or token.type == "hr":
            continue
        start, end = token.map
        if token.type == "heading_open":
            title = " ".join(tokens[place + 1].content.strip("*_ ").split())
            blocks.append(Block(start + 1, title, is_heading=True))
        else:
            blocks.append(Block(start + 1, "\n".join(lines[start:end]).strip()))
    return blocks
