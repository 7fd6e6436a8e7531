"""Fetches the encoder and learns the examples ahead of their use, as a build does."""

from elo.extraction.requests import training

training.prepare()
