"""The decorator that each module of faults uses, and the groups of types and operators that they name."""

import numpy as np

from proof.subjects import planted

FLOATS = ("F32", "F16", "BF16")
HALVES = ("F16", "BF16")
INTEGERS = ("S32", "S16", "U8")
Q8 = ("QASYMM8*",)
QUANTIZED = ("Q*",)
PER_CHANNEL = ("*PER_CHANNEL*",)
TO_QUANTIZED = ("Q*", "*-to-Q*")

CONVOLUTIONS = ("conv2d", "depthwise_conv2d")
WEIGHTED = (*CONVOLUTIONS, "fully_connected")
POOLS = ("max_pool2d", "avg_pool2d")
REDUCTIONS = ("reduce_sum", "reduce_mean")


def faults_of(kind):
    """`planted` for one kind. A function runs without floating-point warnings; a class learns what it claims."""

    def fault(operators, types=("*",), when=None, allowance=""):
        def register(target):
            if isinstance(target, type):
                target.claims = ((operators,) if isinstance(operators, str) else operators, types, when)
            else:
                target = np.errstate(all="ignore")(target)
            return planted(kind, operators, types, when, allowance)(target)

        return register

    return fault


def having(**attrs):
    """A `when` that picks the nodes with these attribute values."""
    return lambda node: all(node.attrs.get(name) == value for name, value in attrs.items())
