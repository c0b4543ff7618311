"""Arithmetic, logic, unary functions and activations."""

import torch
from torch.nn import functional

from torch_functions import NoSuchFormError

_SAME_NAME = """
    add sub mul maximum minimum pow not_equal greater greater_equal less less_equal logical_and logical_or logical_not
    bitwise_and bitwise_or bitwise_xor bitwise_not abs neg exp log sin cos erf sqrt rsqrt reciprocal square floor ceil
    relu sigmoid tanh
"""


def _floor_div(a, b):
    """On floats PyTorch goes by the remainder, which differs for an infinite operand."""
    return torch.floor(a / b) if a.is_floating_point() else torch.floor_divide(a, b)


def _prelu(a, b):
    a, b = torch.broadcast_tensors(a, b)
    if not a.numel():
        raise NoSuchFormError
    return torch.where(a == 0, 0, functional.prelu(a.reshape(1, -1), b.reshape(-1)).reshape(a.shape))


def _round(x, ties_away):
    if ties_away:
        return torch.where(x.frac().abs() >= 0.5, x.trunc() + x.sign(), x.trunc())
    return torch.round(x)


def _hard_sigmoid(x, alpha, beta):
    return functional.hardsigmoid(6 * (alpha * x + beta) - 3)


def _gated(function):
    """PyTorch gives NaN at infinities, where the reference gives the limit."""
    return lambda x, **attrs: torch.where(x.isinf(), x.relu(), function(x, **attrs))


FUNCTIONS = {
    **{name: (name, getattr(torch, name)) for name in _SAME_NAME.split()},
    "div": ("div", lambda a, b: torch.div(a, b, rounding_mode=None if a.is_floating_point() else "trunc")),
    "floor_div": ("floor_divide, floor", _floor_div),
    "squared_difference": ("square", lambda a, b: torch.square(a - b)),
    "prelu": ("prelu", _prelu),
    "equal": ("eq", torch.eq),
    "select": ("where", lambda condition, a, b: torch.where(condition.bool(), a, b)),
    "sign": ("sign", lambda x: torch.where(x.isnan(), x, torch.sign(x))),
    "round": ("round, trunc", _round),
    "clamp": ("clamp", lambda x, min, max: torch.clamp(x, *map(x.new_tensor, (min, max)))),
    "leaky_relu": ("leaky_relu", lambda x, alpha: functional.leaky_relu(x, alpha)),
    "linear": ("add", lambda x, alpha, beta: torch.add(x.new_tensor(beta), x, alpha=alpha)),
    "elu": ("elu", functional.elu),
    "softplus": ("softplus", lambda x: functional.softplus(x, threshold=50)),
    "gelu": ("gelu", _gated(lambda x, approximate: functional.gelu(x, approximate="tanh" if approximate else "none"))),
    "silu": ("silu", _gated(functional.silu)),
    "hard_sigmoid": ("hardsigmoid", _hard_sigmoid),
    "hard_swish": ("hardswish", _gated(functional.hardswish)),
}
