"""The poller, by the name that older copies of the Procfile have for it."""

import runpy

runpy.run_module("elo.poller", run_name="__main__")
