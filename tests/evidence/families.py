"""Finds a source's table, which is spread over a file for each family."""

import importlib
import pkgutil


def merged(package, table):
    """The union of the dictionaries of this name in the package's modules."""
    rows = {}
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        own = getattr(importlib.import_module(f"{package}.{module.name}"), table)
        assert not own.keys() & rows.keys(), f"{package} has {own.keys() & rows.keys()} twice"
        rows |= own
    return rows
