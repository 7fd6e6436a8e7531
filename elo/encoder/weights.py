"""Reads parts of a safetensors file. Its library maps the file, and soon holds most of it."""

import json
import os
import weakref
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

_LENGTH_BYTES = 8  # the file begins with the length of its JSON header
_FLOAT_BYTES = 4


class Weights:
    def __init__(self, path: Path) -> None:
        self._file = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._file)
        length = int.from_bytes(self._read(0, _LENGTH_BYTES), "little")
        if length > path.stat().st_size:
            raise ValueError(f"{path.name} is not a safetensors file")
        self._header = json.loads(self._read(_LENGTH_BYTES, length))
        self._start = _LENGTH_BYTES + length

    def tensor(self, name: str) -> Matrix:
        begin, end, shape = self._place_of(name)
        return np.frombuffer(self._read(begin, end - begin), np.float32).reshape(shape)

    def rows(self, name: str, numbers: Iterable[int]) -> Matrix:
        begin, _, (_, width) = self._place_of(name)
        size = width * _FLOAT_BYTES
        read = b"".join(self._read(begin + number * size, size) for number in numbers)
        return np.frombuffer(read, np.float32).reshape(-1, width)

    def _place_of(self, name: str) -> tuple[int, int, list[int]]:
        entry = self._header.get(name)
        if entry is None or entry["dtype"] != "F32":
            raise ValueError(f"its weights have no {name} in 32-bit floats")
        begin, end = entry["data_offsets"]
        return self._start + begin, self._start + end, entry["shape"]

    def _read(self, offset: int, size: int) -> bytes:
        if len(read := os.pread(self._file, size, offset)) < size:
            raise ValueError("its file of weights is cut short")
        return read
