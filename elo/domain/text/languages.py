"""The one language that the code names."""

OWN_LANGUAGE = "en"
"""Of the console, the API's errors and bundled data, and where a text lacks another."""
