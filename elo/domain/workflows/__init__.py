"""Defines workflows and their steps, and decides how a run goes on."""
