"""What customers ask about prices and what they are told, in one language."""

from elo.domain.text.phrases import Phrases
from elo.domain.text.templates import Source
from elo.domain.values import Value


class PriceWording(Value):
    """The defaults serve a language that has no words for prices yet."""

    how_much: Phrases = ()
    how_long: Phrases = ()
    comparing: Phrases = ()
    """Ask for each service's price apart."""
    what_is_offered: Phrases = ()
    what_is_there: Phrases = ()
    """Ask what the business has, which may be a service and may be a toilet."""
    price_hints: Phrases = ()
    """Ask for a price only beside a service's name and nothing else."""
    fees: Phrases = ()
    """Make a question about cancelling one about money, which only the business can answer."""
    the_order: Phrases = ()
    """Make a question one about the service that is already chosen."""
    neutral_words: Phrases = ()
    """Do not make another thing of the service that they stand beside."""
    small_words: Phrases = ()
    """Name no service, whether in a question or in a service's name."""
    general_words: Phrases = ()
    """Stand in a service's name, and are never its main word: "session"."""
    before_a_remark: Phrases = ()
    """End the part of a name that has its main word: "Manicure with gel"."""
    objects: Phrases = ()
    """Name what the work is done to, without which a main word is unsure."""
    particles: Phrases = ()
    """Belong to the word before them: "follow up"."""
    verbs: dict[str, tuple[str, ...]] = {}
    """By a noun's ending, the endings of verbs that name the same service."""
    verbs_with_object: dict[str, tuple[str, ...]] = {}
    """The same for verbs that name it only beside another of its words: "clean" and "ears"."""
    audiences: Phrases = ()
    """Say whom a service is for, and not what it is."""
    idioms: Phrases = ()
    """Have a word of a service's name, and mean no service."""
    kindred: tuple[Phrases, ...] = ()
    """Families of words that stand for one another in a service's name."""
    counts: dict[str, int] = {}
    """Numbers in words, as in "two fillings"."""
    starting: Source = "{{ low }}+"
    between: Source = "{{ low }}–{{ high }}"
    free: Source = "{{ low }}"
    unknown: Source = "?"
    line: Source = "{{ service.name }}: {{ service }}"
    length: Source = "{{ service.name }}: {{ service.length }}"
    nearest: str = "≈"
    together: Source = "= {{ total }}"
    listing: Source = "{{ lines }}{{ '\n…' if more }}"
