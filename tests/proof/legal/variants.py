"""Registers a formula, with some of its options fixed, as a legal implementation."""

import numpy as np

from proof.legal.storage import reals, stored
from proof.subjects import legal


def on_codes(name, operators, types, formula, when=None, allowance="", **options):
    """`formula(node, *arrays, **options)` takes operands as they are stored. `stored` finishes its result."""

    @np.errstate(all="ignore")
    def kernel(*arrays, node, out):
        if out.size:
            result = stored(node, formula(node, *arrays, **options))
            assert result.shape == out.shape
            out[...] = result

    kernel.__name__ = name
    legal(operators, types, when, allowance)(kernel)


def on_reals(name, operators, types, formula, when=None, allowance="", **options):
    """The same for a formula that takes real values in F32."""
    on_codes(
        name, operators, types, lambda node, *arrays: formula(node, *reals(node, arrays), **options), when, allowance
    )
