"""How well customers are understood: `make eval`.

The conversations in this folder are model-written and model-labelled; no real person is in them.
"""
