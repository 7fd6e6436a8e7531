"""`--include` it in a worker whose stop a test cannot wait for."""

from elo.tasks.worker import stopping

stopping.LONGEST_STOP = 1
