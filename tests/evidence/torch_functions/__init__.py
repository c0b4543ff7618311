"""Our operators in PyTorch. Only the `test_torch*` files import this package.

Each family's `FUNCTIONS` maps our operator to PyTorch's name for it and a function. That takes real operands in float64
or int64, channels first, and the attributes other than `layout`, `activation` and `overflow`. A keyword `out_type` gets
the output's type, and `node` the node. It gives a tensor, or a sequence of them.
"""

import torch


class NoSuchFormError(Exception):
    """PyTorch has no function for these attributes or values."""


def cast(x, *, saturate, out_type):
    if not saturate:
        return x.to(out_type)
    least, most = torch.iinfo(out_type).min, torch.iinfo(out_type).max
    # As a float64, the greatest int64 is out of range.
    return x.clamp(least, most).to(out_type).masked_fill(x >= most, most)
