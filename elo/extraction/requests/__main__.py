"""Fetches the encoder and learns the examples ahead of their use, as a build does."""

from contextlib import suppress

from elo import encoder
from elo.extraction.requests import fitted_before, training

training.prepare()
if encoder.current() or not encoder.chosen():
    with suppress(OSError):
        fitted_before.mark().touch()
