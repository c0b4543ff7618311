"""Arithmetic, logic, unary functions and activations."""

import torch

FUNCTIONS = {
    **{
        name: (name, getattr(torch, name))
        for name in ("add", "sub", "mul", "maximum", "minimum", "greater", "exp", "rsqrt", "floor", "relu", "sigmoid")
    },
    "div": ("div", lambda a, b: torch.div(a, b, rounding_mode=None if a.is_floating_point() else "trunc")),
    "equal": ("eq", torch.eq),
    "clamp": ("clamp", lambda x, min, max: torch.clamp(x, *map(x.new_tensor, (min, max)))),
}
