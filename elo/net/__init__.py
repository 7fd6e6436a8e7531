"""Outgoing HTTP: deadlines, allowed hosts and signatures."""
