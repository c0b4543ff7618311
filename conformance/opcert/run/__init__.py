"""Runs cases on a backend, in a process of its own. Nothing is judged here."""
