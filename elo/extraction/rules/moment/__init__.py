"""The `moment` rule: the day and the time of an appointment."""
