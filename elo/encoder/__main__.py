"""Fetches the encoder ahead of its use, as a build does: `python -m elo.encoder`."""

import sys

from elo import encoder

try:
    if name := encoder.chosen():
        encoder.fetch(name)
except encoder.EncoderError as error:
    sys.exit(str(error))
