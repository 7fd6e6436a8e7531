"""Valid samples, spoilt in a few places, so that most of each still reaches deep."""

import copy
import functools
import os
import random
import re
import signal

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

SEED = int(os.environ.get("FUZZ_SEED", "0"))
TIMES = int(os.environ.get("FUZZ_TIMES", "1"))
HANG_SECONDS = 10  # of this process's CPU, for one example

NUMBERS = [0, -1, 0.5, 13, 24, 60, 367, 9999, 2**31, 2**63, -(2**63) - 1, 10**30, 10**400, 1e308]
FIGURES = [*map(str, NUMBERS), "00", "1e999", "NaN", "inf", "9" * 5000, "²", "٣", "½", "1,2.3"]
CHARACTERS = [*"\0\ud83d\udc00\ufeff\u202e\u0301\u2028\x1c\x85\r\n\t\\\"'%İßﬁ😀,;:.-+*#()[]{}$"]
INCOMPRESSIBLE = random.Random(0).randbytes(3000).hex()  # too long for an index
WORDS = [
    *("", " ", "null", "{{", "{{ x.y }}", "{% if", "../..", "=1/0", "a" * 300, INCOMPRESSIBLE),
    *("0001-01-01", "9999-12-31", "2030-02-30", "24:00", "99:99", "UTC+99"),
]
SCRAPS = st.sampled_from(CHARACTERS) | st.sampled_from(FIGURES) | st.sampled_from(WORDS)
VALUES = st.one_of(
    SCRAPS,
    st.sampled_from([*NUMBERS, float("nan"), float("inf")]),
    st.sampled_from([None, True, False, [], {}, [None], [[]], [{}], {"": None}, {"\0": "\0"}]),
    st.sampled_from([19, 200]).map(lambda n: functools.reduce(lambda x, _: [x], range(n), 0)),
)


def fuzzed(examples, *strategies, **named):
    """The same examples for the same seed. `make fuzz` multiplies their number."""

    def decorate(test):
        @functools.wraps(test)
        def guarded(*args, **kwargs):
            before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("it hangs"))
            signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
            try:
                test(*args, **kwargs)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
                signal.signal(signal.SIGVTALRM, before)

        options = settings(
            max_examples=examples * TIMES,
            deadline=None,
            database=None,
            phases=[Phase.generate],  # a few mutations are small already
            suppress_health_check=list(HealthCheck),
        )
        return seed(SEED)(options(given(*strategies, **named)(guarded)))

    return decorate


@st.composite
def spoilt_text(draw, sample, scraps=SCRAPS):
    pieces = re.findall(r"\d+|\w+|.", sample, re.DOTALL) or [""]
    for _ in range(draw(st.integers(1, 3))):
        figures = [place for place, piece in enumerate(pieces) if piece.isdigit()]
        place = draw(st.sampled_from(range(len(pieces))))
        match draw(st.sampled_from(["figure", "insert", "replace", "repeat", "drop"])):
            case "figure" if figures:
                pieces[draw(st.sampled_from(figures))] = draw(st.sampled_from(FIGURES))
            case "insert" | "figure":
                pieces.insert(place, draw(scraps))
            case "replace":
                pieces[place] = draw(scraps)
            case "repeat":
                run = "".join(pieces[place : place + draw(st.integers(1, 4))])
                pieces[place] = (run * draw(st.sampled_from([2, 40, 2000])))[:7000]
            case "drop":
                pieces[place] = ""
    return "".join(pieces)


@st.composite
def spoilt_tree(draw, sample):
    """Of dicts and lists."""
    tree = copy.deepcopy(sample)
    for _ in range(draw(st.sampled_from([1, 1, 1, 2, 3]))):
        if not (places := list(_places_in(tree))):
            break
        holder, key = draw(st.sampled_from(places))
        match draw(st.sampled_from(["alike", "alike", "any", "borrow", "drop", "rename"])):
            case "alike" if isinstance(holder[key], str):
                holder[key] = draw(spoilt_text(holder[key]))
            case "alike" if isinstance(holder[key], int | float):
                holder[key] = draw(st.sampled_from(NUMBERS))
            case "borrow":
                lender, its_key = draw(st.sampled_from(places))
                holder[key] = copy.deepcopy(lender[its_key])
            case "drop":
                del holder[key]
            case "rename" if isinstance(key, str):
                holder[draw(spoilt_text(key))] = holder.pop(key)
            case _:
                holder[key] = copy.deepcopy(draw(VALUES))
    return tree


@st.composite
def spoilt_bytes(draw, sample):
    start = draw(st.sampled_from(range(len(sample))))
    end = start + draw(st.sampled_from([0, 1, 20, len(sample)]))
    return sample[:start] + draw(st.binary(max_size=4)) + sample[end:]


def _places_in(tree, depth=0):
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list) and depth < 12:
            yield from _places_in(tree[key], depth + 1)
