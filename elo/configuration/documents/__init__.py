"""Reads a page of policies, in Markdown, plain text, Word or PDF, into headings and paragraphs."""

from importlib import import_module
from pathlib import Path

from elo.configuration.documents.blocks import Block, with_plain_headings

__all__ = ["SUFFIXES", "Block", "blocks_in"]

# Imported on use, because workers read no files and the parsers weigh megabytes.
_READERS = {".md": "text", ".markdown": "text", ".txt": "text", ".docx": "word", ".pdf": "pdf"}
SUFFIXES = tuple(_READERS)


def blocks_in(file: Path) -> list[Block]:
    """Reads a document. If it marks at most one heading, the others are told by their look."""
    blocks: list[Block] = import_module(f"{__name__}.{_READERS[file.suffix.lower()]}").read(file)
    is_marked_up = sum(block.is_heading for block in blocks) > 1
    return blocks if is_marked_up else list(with_plain_headings(blocks))
