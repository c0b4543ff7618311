"""Correct implementations in working precision, written apart from the reference."""
