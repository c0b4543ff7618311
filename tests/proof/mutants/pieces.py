"""The pieces of C from which the backend writes its kernels, and how to put other text in the place of one."""

from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from unittest.mock import patch

from opcert_opencl.operators import OPERATORS
from opcert_opencl.storage import STORAGE
from opcert_opencl.templates import Template, opening
from proof.mutants import library


def _codes():
    for op, operator in OPERATORS.items():
        for index, code in enumerate(operator.codes):
            name = f"{op}.{index}" if index else op
            if isinstance(code, dict):
                yield from ((op, f"{name}.{kind}", formula) for kind, formula in code.items())
            else:
                yield op, name, code
        if operator.tiled_code:
            yield op, f"{op}.tiled", operator.tiled_code


def _text(code):
    return code.body if isinstance(code, Template) else code


@cache
def owners(text):
    """The operators of which this is a template or a formula."""
    return {op for op, _, code in _codes() if _text(code) == text}


def pieces():
    """The name of each text. One that operators or types share has the name of the first."""
    named = [*library.definitions().items(), *((_text(code), name) for _, name, code in _codes())]
    openings = {code.opening for _, _, code in _codes() if isinstance(code, Template)}
    named += [(opening(name).body, f"{name}.opening") for name in openings]
    for dtype, storage in STORAGE.items():
        named += [(storage.units, f"{dtype.name}.units"), (storage.encode, f"{dtype.name}.encode")]
    return dict(reversed(named))


@contextmanager
def replaced(old, new):
    """Within this, kernels are written with another template, opening, formula or encoding.

    For the library, see `library.rewritten`.
    """

    def swapped(code):
        if isinstance(code, Template):
            return replace(code, body=swapped(code.body))
        if isinstance(code, tuple):
            return tuple(map(swapped, code))
        if isinstance(code, dict):
            return {kind: swapped(formula) for kind, formula in code.items()}
        return new if code == old else code

    operators = {
        name: replace(
            OPERATORS[name], code=swapped(OPERATORS[name].code), tiled_code=swapped(OPERATORS[name].tiled_code)
        )
        for name in owners(old)
    }
    storage = {
        dtype: replace(each, units=swapped(each.units), encode=swapped(each.encode)) for dtype, each in STORAGE.items()
    }
    with (
        patch.dict(OPERATORS, operators),
        patch.dict(STORAGE, storage),
        patch("opcert_opencl.source.opening", lambda name: swapped(opening(name))),
    ):
        yield
