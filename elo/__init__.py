"""Customer chat in; checked facts, a funnel and agent workflows out."""

__version__ = "0.2.0"
