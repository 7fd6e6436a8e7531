"""The `dates`, `money` and `count` rules, and what every reader of the number grammar shares."""
