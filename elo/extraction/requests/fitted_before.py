"""A mark that the examples have been fitted on this machine, which is quick to look for."""

from hashlib import sha256
from pathlib import Path

from elo import encoder
from elo.extraction import languages


def mark() -> Path:
    """A stale one costs only time, since a worker fits whatever it lacks."""
    files = [*languages.FOLDER.glob("*/examples/*.yaml"), *Path(__file__).parent.glob("*.py")]
    inputs = [encoder.chosen(), *(each.read_bytes() for each in sorted(files))]
    return (
        encoder.cache_folder() / f"examples-{sha256(repr(inputs).encode()).hexdigest()[:16]}.done"
    )
