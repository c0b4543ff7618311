"""Softmax and normalizations."""

import math
from collections.abc import Callable

from opcert.backend import DTYPES, Node, Shape, Tensor
from opcert_opencl.attributes import FLAG, LAYOUT, NOT_NEGATIVE, POSITIVE, Attribute, one_of, whole
from opcert_opencl.axes import along, as_nhwc, broadcast, is_nchw, normalized, padded_shape, plain
from opcert_opencl.limits import ACTIVATION
from opcert_opencl.operator import Lowering, Operand, Operator, Sweep, one_sweep, present, require, zero
from opcert_opencl.operators.formulas import formula
from opcert_opencl.operators.rows import along_axis
from opcert_opencl.signatures import FLOATS, QUANTIZED, REALS, signatures
from opcert_opencl.templates import Template, template

_CHANNEL_LAYOUT = one_of("NHWC", "NCL", "NCHW", "NCDHW")


def _channel_lane(node: Node) -> int:
    return normalized(1 if is_nchw(node) else -1, present(node)[0])


def _batch_norm(node: Node) -> Lowering:
    x, *vectors = present(node)
    lane = _channel_lane(node)
    require(all(each.shape == (x.shape[lane],) for each in vectors), "a parameter needs one value for each channel")
    return one_sweep(x.shape, [plain(x), *(along(each, lane) for each in vectors)])


def _tiled(node: Node, extent: Shape, row: Shape, wanted: Shape, laid: Callable[[Tensor], Operand]) -> Lowering:
    """A work item for each row. The scale and the offset have the shape `wanted`, and `laid` puts them on lanes."""
    x, *given = present(node)
    require(all(each.shape == wanted for each in given), f"the scale and the offset need the shape {wanted}")
    absent = zero(x.dtype if x.dtype.kind == "float" else DTYPES["F32"])
    _, scale, offset, *_ = *node.inputs, None, None
    affine = [laid(each) if each else absent for each in ([scale] if node.op == "rms_norm" else [scale, offset])]
    parameters = {"row": padded_shape(row), "count": math.prod(row), "scaled": scale is not None}
    return Lowering([x.shape], [Sweep(extent, [plain(x), *affine], parameters)])


def _from_axis(node: Node) -> Lowering:
    x = present(node)[0]
    first, rank = normalized(node.attrs["axis"], x), len(x.shape)
    extent, row = x.shape[:first] + (1,) * (rank - first), (1,) * first + x.shape[first:]
    return _tiled(node, extent, row, x.shape[first:], lambda each: broadcast(each, rank))


def _by_group(node: Node) -> Lowering:
    """Without `groups`, each channel is one."""
    shape, least = present(node)[0].shape, 2 if "groups" in node.attrs else 3
    require(len(shape) >= least, f"x needs at least {least} axes")
    lane = _channel_lane(node)
    groups = node.attrs.get("groups", max(shape[lane], 1))
    require(shape[lane] % groups == 0, f"{groups} groups do not divide {shape[lane]} channels")
    extent, row = [shape[0], *[1] * (len(shape) - 1)], [1, *shape[1:]]
    extent[lane], row[lane] = groups, shape[lane] // groups
    return _tiled(node, tuple(extent), tuple(row), (shape[lane],), lambda each: along(each, lane))


def _local_response_norm(node: Node) -> Lowering:
    (x,), radius = present(node), node.attrs["radius"]
    nhwc = as_nhwc(node, x).axes
    spanned = nhwc[3:] if node.attrs["window"] == "across" else nhwc[1:3]
    factor = node.attrs["alpha"] / ((2 * radius + 1) ** len(spanned) if node.attrs["averaged"] else 1)
    reach = [radius * (axis in spanned) for axis in range(4)]
    return one_sweep(x.shape, [plain(x)], size=x.shape, reach=reach, factor=factor)


def _along_axis(code: Template, **attributes: Attribute) -> Operator:
    attributes = {"axis": whole(), **attributes}
    return Operator(["x"], signatures("T T", REALS), code, along_axis, attributes, reach="row", scheme="team")


def _moments(centred: bool, spread: str, result: str, parameters: str = "") -> Template:
    blanks = {"centred": str(int(centred)), "spread": spread, "result": result, "parameters": parameters}
    return template("moments", **blanks, deviation="(held[slot][lane] - means[lane])")


def _standardizing(centred: bool) -> Template:
    result = "$deviation * gains[lane] * (scaled ? $scale : 1)" + " + $offset" * centred
    return _moments(centred, "squares[lane] / count + epsilon", result, "int scaled")


def _softmax(result: str) -> Template:
    return template("softmax", result=result, exponent="beta * (held[slot][lane] - largest[lane])")


def _centred(lower: Callable[[Node], Lowering], **attributes: Attribute) -> Operator:
    return Operator(
        ["x", "scale", "offset"],
        signatures("T T T T", FLOATS) | signatures("T F32 F32 T", QUANTIZED),
        _standardizing(centred=True),
        lower,
        {"epsilon": NOT_NEGATIVE, **attributes},
        reach="row",
        scheme="team",
        optional=2,
    )


OPERATORS = {
    "softmax": _along_axis(_softmax("exp($exponent) * (1 / totals[lane])"), beta=POSITIVE),
    "log_softmax": _along_axis(_softmax("$exponent - log(totals[lane])"), beta=POSITIVE),
    "l2_norm": _along_axis(
        _moments(False, "MAXIMUM(squares[lane], epsilon)", "$deviation * gains[lane]"), epsilon=NOT_NEGATIVE
    ),
    "layer_norm": _centred(_from_axis, axis=whole()),
    "instance_norm": _centred(_by_group, layout=_CHANNEL_LAYOUT),
    "group_norm": _centred(_by_group, layout=_CHANNEL_LAYOUT, groups=whole(1)),
    "rms_norm": Operator(
        ["x", "scale"],
        signatures("T T T", FLOATS),
        _standardizing(centred=False),
        _from_axis,
        {"axis": whole(), "epsilon": NOT_NEGATIVE},
        reach="row",
        scheme="team",
        optional=1,
    ),
    "local_response_norm": Operator(
        ["x"],
        signatures("T T", REALS),
        template("local_response_norm"),
        _local_response_norm,
        {
            "radius": whole(0),
            "window": one_of("across", "within"),
            "averaged": FLAG,
            "alpha": POSITIVE,
            "beta": POSITIVE,
            "bias": POSITIVE,
            "layout": LAYOUT,
        },
    ),
    "batch_norm": formula(
        "x mean variance scale offset",
        "($x - $mean) * (rsqrt($variance + $epsilon) * $scale) + $offset",
        signatures("T T T T T T", FLOATS) | signatures("T F32 F32 F32 F32 T", QUANTIZED),
        _batch_norm,
        epsilon=NOT_NEGATIVE,
        layout=_CHANNEL_LAYOUT,
        activation=ACTIVATION,
    ),
}
