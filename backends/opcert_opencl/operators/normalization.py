"""Softmax and normalizations."""

from opcert.backend import Node
from opcert_opencl.attributes import LAYOUT, NOT_NEGATIVE, POSITIVE, Attribute, whole
from opcert_opencl.axes import along, broadcast, is_nchw, normalized, plain
from opcert_opencl.limits import ACTIVATION
from opcert_opencl.operator import Lowering, Operator, one_sweep, present, require, zero
from opcert_opencl.operators.formulas import formula
from opcert_opencl.operators.rows import along_axis, rows
from opcert_opencl.signatures import FLOATS, QUANTIZED, REALS, signatures
from opcert_opencl.templates import template


def _batch_norm(node: Node) -> Lowering:
    x, *vectors = present(node)
    lane = normalized(1 if is_nchw(node) else -1, x)
    require(all(each.shape == (x.shape[lane],) for each in vectors), "a parameter needs one value for each channel")
    return one_sweep(x.shape, [plain(x), *(along(each, lane) for each in vectors)])


def _layer_norm(node: Node) -> Lowering:
    x, *affine = present(node)
    first, rank = normalized(node.attrs["axis"], x), len(x.shape)
    require(all(each.shape == x.shape[first:] for each in affine), "the scale and the offset need the shape of a row")
    scale, *offset = (broadcast(each, rank) for each in affine)
    return rows(x.shape, [plain(x), scale, *(offset or [zero(x.dtype)])], range(first, rank))


def _normalization(name: str, **attributes: Attribute) -> Operator:
    return Operator(["x"], signatures("T T", REALS), template(name), along_axis, attributes, reach="row")


OPERATORS = {
    "softmax": _normalization("softmax", axis=whole(), beta=POSITIVE),
    "l2_norm": _normalization("l2_norm", axis=whole(), epsilon=NOT_NEGATIVE),
    "layer_norm": Operator(
        ["x", "scale", "offset"],
        signatures("T T T T", FLOATS),
        template("layer_norm"),
        _layer_norm,
        {"axis": whole(), "epsilon": NOT_NEGATIVE},
        reach="row",
        optional=1,
    ),
    "batch_norm": formula(
        "x mean variance scale offset",
        "($x - $mean) * (rsqrt($variance + $epsilon) * $scale) + $offset",
        signatures("T T T T T T", FLOATS) | signatures("T F32 F32 F32 F32 T", QUANTIZED),
        _batch_norm,
        epsilon=NOT_NEGATIVE,
        layout=LAYOUT,
        activation=ACTIVATION,
    ),
}
