"""Prints the loaded tenants' channels that are polled, for `elo up`."""

from elo import poller

if __name__ == "__main__":
    print(*poller.polled())
