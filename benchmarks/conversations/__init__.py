"""Whole conversations with a scripted customer, judged by the diary at the end."""
