"""The web process: the API, the console and the web chat."""
