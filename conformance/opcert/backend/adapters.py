"""What every adapter to a runtime needs."""

import importlib
import math
import pkgutil
import shlex
import sys
from importlib.util import find_spec
from typing import Any

from opcert.backend.stages import Unusable
from opcert.vocabulary.graph import Node
from opcert.vocabulary.releases import release

ACTIVATIONS = {"none": (-math.inf, math.inf), "relu": (0, math.inf), "relu6": (0, 6), "relu1": (-1, 1)}
"""For each value of the `activation` attribute, the real range that it clamps to."""


def require(package: str, oldest: str, **others: str) -> None:
    """Raises `Unusable`, with a remedy, unless each package imports and is that release or a later one."""
    wanted = {package: oldest, **others}
    requirements = [f"{name.replace('_', '-')}>={least}" for name, least in wanted.items()]
    remedy = shlex.join([sys.executable, "-m", "pip", "install", *requirements])
    for name, least in wanted.items():
        try:
            version = str(importlib.import_module(name).__version__)
        except ImportError as error:
            raise Unusable(str(error), remedy) from error
        if (release(version) or ()) < (release(least) or ()):
            raise Unusable(f"the adapter needs {name} {least} or later, and this is {version}", remedy)


def rows(package: str) -> dict[str, Any]:
    """An operator table: the `ROWS` of every module in the package that has them."""
    found = find_spec(package)
    modules = pkgutil.iter_modules(found.submodule_search_locations if found else [], f"{package}.")
    return {
        name: row for each in modules for name, row in getattr(importlib.import_module(each.name), "ROWS", {}).items()
    }


def shares_codes(node: Node) -> bool:
    """Whether the node has quantized tensors, and a code means the same in all of them."""
    return len({(each.dtype, each.scale, each.zero_point) for each in node.tensors if each.scale is not None}) == 1


def saturates(node: Node) -> bool:
    """Whether the node asks for an integer result that saturates, in arithmetic or in a cast."""
    asked = node.attrs.get("overflow") == "saturate" or bool(node.attrs.get("saturate"))
    return asked and node.outputs[0].dtype.kind == "integer"


def has_channels_last(node: Node) -> bool:
    """Whether the node's layout differs from channels first."""
    return bool(node.attrs.get("layout", "").endswith("C")) and len(node.outputs[0].shape) > 2


def to_channels_first(rank: int) -> list[int]:
    """The permutation that takes NHWC to NCHW, at any rank from 2."""
    return [0, rank - 1, *range(1, rank - 1)]


def to_channels_last(rank: int) -> list[int]:
    """The inverse of `to_channels_first`."""
    return [0, *range(2, rank), 1]
