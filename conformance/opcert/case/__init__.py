"""Turns a row of a spec into a graph and its stimuli."""
