"""What is overdue, given up on, spent, old or to be erased."""
