"""Guessing at the administrator's key is slowed, and a short key is refused."""

import asyncio
import os
import time
from uuid import uuid4

import pytest

from elo import preflight
from elo.net.guessing import FREE_TRIES, TooManyGuesses, is_right

KEY = "a key of some length"


def tried(address, *keys):
    """All at once."""

    async def together():
        tries = (is_right(key, KEY, address) for key in keys)
        return await asyncio.gather(*tries, return_exceptions=True)

    return [type(each) if each not in (True, False) else each for each in asyncio.run(together())]


@pytest.fixture
def guesser():
    address = str(uuid4())
    assert not any(tried(address, *map(str, range(FREE_TRIES.amount))))
    return address


def test_past_its_free_tries_an_address_waits_for_each_key_but_is_not_locked_out(guesser):
    began = time.monotonic()
    assert tried(guesser, "wrong") == [TooManyGuesses]
    assert tried(guesser, KEY) == [True]
    assert time.monotonic() - began >= 1


def test_guessing_in_parallel_gains_nothing_and_slows_no_other_address(guesser):
    assert set(tried(guesser, *map(str, range(50)), KEY)) == {TooManyGuesses}
    assert tried("another", "wrong", KEY) == [False, True]


def test_repeating_one_revoked_key_is_not_guessing():
    assert tried(str(uuid4()), *["revoked"] * 50, KEY) == [False] * 50 + [True]


@pytest.mark.parametrize("key", ["x", "changeme", "x" + " " * 20])
def test_a_short_key_is_refused_by_name(key):
    os.environ["ELO_API_KEY"] = key
    with pytest.raises(SystemExit, match="ELO_API_KEY: must have at least 16 characters"):
        preflight.require()
