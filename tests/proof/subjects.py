"""The implementations that the judge is tried on. Modules under planted/ and legal/ register them."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from opcert import Backend, Kernels

KINDS = (
    "vector tail",
    "kernel chosen by shape",
    "broadcast",
    "in place",
    "layout, strides",
    "large size",
    "empty, unwritten",
    "quantized rounding",
    "zero point",
    "per channel",
    "saturation",
    "integer accumulator",
    "integer arithmetic",
    "narrow intermediate",
    "naive formula",
    "NaN, infinity",
    "window geometry",
    "ignored attribute",
    "resize coordinates",
    "pad modes",
    "negative index",
    "stale state",
    "wrong fusion",
    "false claim",
    "threads",
    "misread definition",
)
MAY_RAISE = ("false claim", "kernel chosen by shape", "empty, unwritten")
"""A fault of any other kind that raises has a slip of ours in it, and its catch would prove nothing."""


@dataclass(frozen=True)
class Subject:
    name: str
    operators: tuple[str, ...]
    """The specs whose cases it runs, chains among them."""
    make: Callable[[], Backend]
    types: tuple[str, ...]
    """Globs over the signatures that it may claim."""
    kind: str = ""
    """For a planted fault, one of KINDS."""
    allowance: str = ""
    """The allowance that a legal implementation needs, or that makes a planted fault legal."""


PLANTED: dict[str, Subject] = {}
LEGAL: dict[str, Subject] = {}


def _registrar(registry, operators, types, when, **fields):
    operators = (operators,) if isinstance(operators, str) else tuple(operators)

    def register(target):
        def make():
            if isinstance(target, type):
                return target()
            backend = Kernels(target.__name__)
            for operator in operators:
                backend.op(operator, types, when)(target)
            return backend

        assert target.__name__ not in registry, target.__name__
        registry[target.__name__] = Subject(target.__name__, operators, make, tuple(types), **fields)
        return target

    return register


def planted(kind, operators, types=("*",), when=None, allowance=""):
    """Registers a faulty `Kernels` function, or a `Backend` class that takes no arguments."""
    assert kind in KINDS, kind
    return _registrar(PLANTED, operators, types, when, kind=kind, allowance=allowance)


def legal(operators, types=("*",), when=None, allowance=""):
    """Registers a correct `Kernels` function, or a `Backend` class that takes no arguments."""
    return _registrar(LEGAL, operators, types, when, allowance=allowance)


def load(package):
    """Imports every module of proof.planted or proof.legal, and gives what they registered."""
    found = importlib.import_module(f"proof.{package}")
    for module in pkgutil.iter_modules(found.__path__):
        importlib.import_module(f"{found.__name__}.{module.name}")
    return list({"planted": PLANTED, "legal": LEGAL}[package].values())
