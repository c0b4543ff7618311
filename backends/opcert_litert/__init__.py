"""LiteRT's three kernel sets as opcert backends."""
