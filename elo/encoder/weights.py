"""Reads a safetensors file in place. The library of that name would copy it into each process."""

import json
import mmap
import os
import weakref
from collections.abc import Sequence
from math import prod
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
        self._mapped = mmap.mmap(self._file, 0, access=mmap.ACCESS_READ)
        self._start = _LENGTH_BYTES + int.from_bytes(self._mapped[:_LENGTH_BYTES], "little")
        if self._start > len(self._mapped):
            raise ValueError(f"{path.name} is not a safetensors file")
        self._header = json.loads(self._mapped[_LENGTH_BYTES : self._start])

    def tensor(self, name: str) -> Matrix:
        """Returns a view of the file, whose memory all processes share."""
        offset, shape = self._place_of(name)
        return np.frombuffer(self._mapped, np.float32, prod(shape), offset).reshape(shape)

    def rows(self, name: str, numbers: Sequence[int]) -> Matrix:
        """Copies rows of a table. A view would map the pages around each, and soon all of it."""
        offset, (_, width) = self._place_of(name)
        size = width * _FLOAT_BYTES
        read = b"".join(os.pread(self._file, size, offset + number * size) for number in numbers)
        return np.frombuffer(read, np.float32).reshape(-1, width)

    def _place_of(self, name: str) -> tuple[int, list[int]]:
        entry = self._header.get(name)
        if entry is None or entry["dtype"] != "F32":
            raise ValueError(f"its weights have no {name} in 32-bit floats")
        begin, end = entry["data_offsets"]
        if self._start + end > len(self._mapped):
            raise ValueError("its file of weights is cut short")
        return self._start + begin, entry["shape"]
