"""Cuts a text into the numbered pieces that a model knows."""

from collections.abc import Callable
from pathlib import Path

from elo.encoder.files import SENTENCEPIECE, TOKENIZER

Tokenize = Callable[[str], list[int]]

_START, _END, _UNKNOWN = 0, 2, 3  # in XLM-R's vocabulary, where other pieces are one further on


def tokenizer_in(folder: Path) -> Tokenize:
    """Prefers SentencePiece, which holds XLM-R's vocabulary in 50 MB where tokenizers takes 340."""
    if (folder / SENTENCEPIECE).is_file():
        from sentencepiece import SentencePieceProcessor

        pieces = SentencePieceProcessor(model_file=str(folder / SENTENCEPIECE))
        return lambda text: [_START, *(n + 1 if n else _UNKNOWN for n in pieces.encode(text)), _END]

    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_str((folder / TOKENIZER).read_text("utf-8")).compile()
    return lambda text: list(tokenizer.encode(text, padding=None).ids)
