"""Customer chat in; checked facts, a funnel and agent workflows out."""
