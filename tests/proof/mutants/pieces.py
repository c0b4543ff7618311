"""The pieces of C from which the backend writes its kernels, and how to put other text in the place of one."""

import re
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from unittest.mock import patch

from opcert_opencl.operators import OPERATORS
from opcert_opencl.source import kernel_source
from opcert_opencl.storage import STORAGE
from opcert_opencl.templates import Template, library

_DEFINITION = re.compile(r"^#define (\w+).*|^\w+ (\w+)\(.*\{\n(?: .*\n)*\}", re.MULTILINE)


@cache
def _definitions():
    return {each[1] or each[2]: each[0] for each in _DEFINITION.finditer(library())}


def _codes():
    for op, operator in OPERATORS.items():
        for index, code in enumerate(operator.codes):
            name = f"{op}.{index}" if index else op
            if isinstance(code, dict):
                yield from ((op, f"{name}.{kind}", formula) for kind, formula in code.items())
            else:
                yield op, name, code.body if isinstance(code, Template) else code


@cache
def owners(text):
    """The operators of which this is a template or a formula."""
    return {op for op, _, own in _codes() if own == text}


def pieces():
    """Each text by name. One that operators or types share has the name of the first."""
    named = [*_definitions().items(), *((name, text) for _, name, text in _codes())]
    for dtype, storage in STORAGE.items():
        named += [(f"{dtype.name}.units", storage.units), (f"{dtype.name}.encode", storage.encode)]
    return {name: text for text, name in {text: name for name, text in reversed(named)}.items()}


@contextmanager
def replaced(old, new):
    """Within this, kernels are written with another template, formula or encoding. For the library, see `rewritten`."""

    def swapped(code):
        if isinstance(code, Template):
            return replace(code, body=swapped(code.body))
        if isinstance(code, tuple):
            return tuple(map(swapped, code))
        if isinstance(code, dict):
            return {kind: swapped(formula) for kind, formula in code.items()}
        return new if code == old else code

    operators = {name: replace(each, code=swapped(each.code)) for name, each in OPERATORS.items()}
    storage = {
        dtype: replace(each, units=swapped(each.units), encode=swapped(each.encode)) for dtype, each in STORAGE.items()
    }
    with patch.dict(OPERATORS, operators), patch.dict(STORAGE, storage):
        yield


def rewritten(old, new, source):
    """The source with another definition of one of the library's functions or macros."""
    return source.replace(old, new) if old in _definitions().values() else source


def reached(recipe):
    """A kernel's text, with as much of the library as it calls."""
    text = kernel_source(recipe).text
    for name, definition in reversed(_definitions().items()):
        if f"{name}(" in text:
            text += definition
    return text
