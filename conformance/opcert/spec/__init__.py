"""Reads YAML specs, and expands them into the recipes of cases. No tensor is made here."""
