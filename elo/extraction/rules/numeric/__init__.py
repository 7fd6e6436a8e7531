"""The rules that read the number grammar: `dates`, `moment`, `money` and `count`."""
