"""What dot products with weights and an optional bias share."""

from collections.abc import Callable

import numpy as np

from opcert.backend import DTYPES, Node, Tensor
from opcert_opencl.attributes import Attribute
from opcert_opencl.axes import along
from opcert_opencl.operator import Lowering, Operand, Operator, present, require, zero
from opcert_opencl.signatures import FLOATS, signatures
from opcert_opencl.templates import Template

RESULT = "($sum + $bias.units) * $x.scale * $weights.scale[$column]"
_BIASES = {"QASYMM8": "S32", "QASYMM8_SIGNED": "S32", "QSYMM16": "S64"}
_SIGNATURES = signatures("T T T T", FLOATS).union(
    *(signatures(f"{x} T {bias} {x}", (x, "QSYMM8", "QSYMM8_PER_CHANNEL")) for x, bias in _BIASES.items())
)


def bias_operand(node: Node, filters: int, filter_axis: int | None, lane: int) -> Operand:
    """Also checks that the weights' and the bias's scales let a filter be summed in integers."""
    x, weights, *biases = present(node)
    quantized = x.dtype.kind == "quantized"
    if weights.dtype.per_channel:
        require(weights.channel_axis == filter_axis, "the weights' scales do not run along the filters")
    if not biases:
        return zero(DTYPES[_BIASES.get(x.dtype.name, x.dtype.name)])
    (bias,) = biases
    require(bias.shape == (filters,), "the bias needs one value for each output channel")
    require(not quantized or in_product_units(bias, x, weights), "the bias needs the scale of x times the weights'")
    return along(bias, lane)


def in_product_units(bias: Tensor, x: Tensor, weights: Tensor) -> bool:
    scale, x_scale, weight_scale = (np.array(tensor.scale, float) for tensor in (bias, x, weights))
    if bias.zero_point or scale.shape != weight_scale.shape:
        return False
    return bool((abs(x_scale * weight_scale - scale) <= scale * 2.0**-22).all())


def weighted(code: Template, lower: Callable[[Node], Lowering], **attributes: Attribute) -> Operator:
    return Operator(("x", "weights", "bias"), _SIGNATURES, code, lower, attributes, optional=1)
