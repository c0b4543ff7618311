"""Matrix products, attention and rotary embedding."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from opcert.backend import DTYPES, Node, Shape, Tensor
from opcert_opencl.attributes import FLAG, NOT_NEGATIVE, NUMBER, Attribute, one_of, whole
from opcert_opencl.axes import along, broadcast, plain, with_free_lane
from opcert_opencl.limits import ACTIVATION
from opcert_opencl.operator import Lowering, Operand, Operator, one_sweep, present, require, zero
from opcert_opencl.operators.products import product
from opcert_opencl.operators.weighted import RESULT, bias_operand, in_product_units, weighted
from opcert_opencl.signatures import FLOATS, REALS, Signatures, signatures
from opcert_opencl.templates import Template, template

_TRANSPOSES = {"transpose_a": FLAG, "transpose_b": FLAG}
_BYTES = ("QASYMM8", "QASYMM8_SIGNED")


def _fully_connected(node: Node) -> Lowering:
    x, weights = present(node)[:2]
    require(len(weights.shape) == 2, "the weights are not a matrix")
    units, terms = weights.shape
    require(x.shape[-1:] == (terms,), "the last axis of x differs from that of the weights")
    last = len(x.shape) - 1
    inputs = [
        with_free_lane(x, range(last), last),
        with_free_lane(weights, along(weights, last).axes, 1),
        bias_operand(node, units, 0, lane=last),
    ]
    return one_sweep((*x.shape[:-1], units), inputs, terms=terms, columns=units)


@dataclass(frozen=True, slots=True)
class _Factor:
    """An operand of a matrix product, by the parts that its axes play."""

    tensor: Tensor
    summed: int
    kept: tuple[int, ...]
    """The axis of the result's rows or columns. A vector has none."""

    @property
    def batch(self) -> Shape:
        return self.tensor.shape[:-2]

    def operand(self, batch_rank: int, before: int, after: int) -> Operand:
        """The other factor's kept axis takes a lane before or after this one's."""
        batch = broadcast(self.tensor, batch_rank + 2).axes[:batch_rank]
        return with_free_lane(self.tensor, [*batch, *[None] * before, *self.kept, *[None] * after], self.summed)


def _factor(tensor: Tensor, sums_last: bool) -> _Factor:
    last = len(tensor.shape) - 1
    require(last >= 0, f"{tensor.name} is a scalar")
    if not last:
        return _Factor(tensor, 0, ())
    return _Factor(tensor, last, (last - 1,)) if sums_last else _Factor(tensor, last - 1, (last,))


def _product(node: Node, others: Sequence[Operand] = ()) -> Lowering:
    first, second = present(node)[:2]
    a, b = _factor(first, not node.attrs.get("transpose_a")), _factor(second, node.attrs.get("transpose_b", False))
    terms = first.shape[a.summed]
    require(second.shape[b.summed] == terms, "the inner sizes of a and b differ")
    require(not second.dtype.per_channel or (second.channel_axis,) == b.kept, "b's scales do not run along its columns")
    pairs = list(zip_longest(a.batch[::-1], b.batch[::-1], fillvalue=1))[::-1]
    require(all(1 in pair or pair[0] == pair[1] for pair in pairs), "the batch axes do not broadcast")
    batch = [right if left == 1 else left for left, right in pairs]
    shape = (*batch, *(each.tensor.shape[axis] for each in (a, b) for axis in each.kept))
    inputs = [a.operand(len(batch), 0, len(b.kept)), b.operand(len(batch), len(a.kept), 0), *others]
    return one_sweep(shape, inputs, terms=terms, columns=shape[-1] if b.kept else 1)


def _expanded(tensor: Tensor, shape: Shape) -> Operand:
    """A tensor that broadcasts to a shape, and does not enlarge it."""
    sizes = zip(tensor.shape[::-1], shape[::-1], strict=False)
    fits = len(tensor.shape) <= len(shape) and all(size in (1, full) for size, full in sizes)
    require(fits, f"{tensor.name} does not broadcast to {shape}")
    return broadcast(tensor, len(shape))


def _gemm(node: Node) -> Lowering:
    a, b, *c = present(node)
    require(len(a.shape) == len(b.shape) == 2, "an operand is not a matrix")
    quantized = a.dtype.kind == "quantized"
    if not c:
        return _product(node, [zero(DTYPES["S32"] if quantized else a.dtype)])
    require(not quantized or in_product_units(c[0], a, b), "c needs the scale of a times that of b")
    require(not b.dtype.per_channel or c[0].shape == node.outputs[0].shape[1:], "c needs one value for each scale of b")
    return _product(node, [_expanded(c[0], node.outputs[0].shape)])


def _matmul_integer(node: Node) -> Lowering:
    a, b = present(node)[:2]
    require(min(len(a.shape), len(b.shape)) >= 2, "an operand has fewer than two axes")
    rank = max(len(a.shape), len(b.shape))
    a_point, b_point = (*node.inputs[2:], None, None)[:2]
    return _product(node, [_zero_point(a_point, a, -2, rank), _zero_point(b_point, b, -1, rank)])


def _zero_point(point: Tensor | None, owner: Tensor, axis: int, rank: int) -> Operand:
    if not point:
        return zero(owner.dtype)
    require(point.shape in ((), (owner.shape[axis],)), f"{point.name} does not fit {owner.name}")
    return along(point, rank + axis) if point.shape else plain(point)


def _attention(node: Node) -> Lowering:
    q, k, v, *mask = present(node)
    require(all(len(each.shape) == 4 for each in (q, k, v)), "q, k and v need four axes")
    (batch, heads, queries, depth), (_, kv_heads, keys, width) = q.shape, v.shape
    require(v.shape[0] == batch and k.shape == (batch, kv_heads, keys, depth), "k does not fit q and v")
    require(depth, "the depth is zero")
    require(kv_heads and not heads % kv_heads, "the heads of k do not divide those of q")
    inputs = [
        *(with_free_lane(each, range(3), 3) for each in (q, k)),
        plain(v),
        _expanded(mask[0], (batch, heads, queries, keys)) if mask else zero(q.dtype),
    ]
    return one_sweep(
        (batch, heads, queries, width),
        inputs,
        keys=keys,
        depth=depth,
        group=heads // kv_heads,
        lead={"none": keys, "top_left": 0, "bottom_right": keys - queries}[node.attrs["causal"]],
        boolean=inputs[-1].tensor.dtype.kind == "bool",
    )


def _rotary_embedding(node: Node) -> Lowering:
    x, cos, sin, *positions = present(node)
    axis = node.attrs["sequence_axis"]
    require(len(x.shape) == 4 and axis <= 2, "x needs four axes, with the sequence on the second or the third")
    tokens, by_token = (x.shape[0], x.shape[axis]), (0, 1, None) if axis == 1 else (0, None, 1)
    require(cos.shape == sin.shape, "the tables differ in shape")
    if positions:
        require(len(cos.shape) == 2, "the tables are not matrices")
        require(positions[0].shape == tokens, "each token needs one position")
        inputs = [with_free_lane(each, (None, None, None, 1), 0) for each in (cos, sin)]
        inputs.append(Operand(positions[0], by_token))
    else:
        require(cos.shape[:-1] == tokens, "the tables need a row for each token")
        inputs = [*(Operand(each, (*by_token, 2)) for each in (cos, sin)), zero(DTYPES["S32"])]
    require(0 < 2 * cos.shape[-1] <= x.shape[3], "the tables' pairs do not fit the last axis of x")
    return one_sweep(x.shape, [plain(x), *inputs], pairs=cos.shape[-1])


def _plain(left: str, right: str, result: str) -> Template:
    term = f"${left}.units[term] * ${right}.units[term]"
    return template("matmul", product=term, result=result, sum="total", column="item % columns")


def _matrices(
    inputs: str, types: Signatures, lower: Callable[[Node], Lowering], result: str, **attributes: Attribute
) -> Operator:
    names, attributes = inputs.split(), _TRANSPOSES | attributes
    code, tiled = _plain("a", "b", result), product("a", "b", result)
    return Operator(names, types, code, lower, attributes, optional=len(names) - 2, scheme="product", tiled_code=tiled)


OPERATORS = {
    "fully_connected": replace(
        weighted(_plain("x", "weights", RESULT), _fully_connected, activation=ACTIVATION),
        scheme="product",
        tiled_code=product("x", "weights", RESULT),
    ),
    "matmul": _matrices(
        "a b",
        signatures("T T T", (*REALS, "S64", "S32")) | signatures("T QSYMM8_PER_CHANNEL T", _BYTES),
        _product,
        "$sum * $a.scale * $b.scale[$column]",
    ),
    "gemm": _matrices(
        "a b c",
        signatures("T T T T", FLOATS)
        | signatures("T T S32 T", _BYTES)
        | signatures("T QSYMM8_PER_CHANNEL S32 T", _BYTES),
        _gemm,
        "($alpha * $sum + ($beta == 0 ? 0 : $beta * $c.units)) * $a.scale * $b.scale[$column]",
        alpha=NUMBER,
        beta=NUMBER,
    ),
    "matmul_integer": Operator(
        ("a", "b", "a_zero_point", "b_zero_point"),
        signatures("T U8 T U8 S32", ("U8", "S8")) | signatures("T S8 T S8 S32", ("U8", "S8")),
        template("matmul", product="($a[term] - $a_zero_point[at]) * ($b[term] - $b_zero_point[at])", result="total"),
        _matmul_integer,
        optional=2,
    ),
    "attention": Operator(
        ("q", "k", "v", "mask"),
        signatures("T T T T T", FLOATS) | signatures("T T T BOOL T", FLOATS),
        template("attention"),
        _attention,
        {
            "scale": NOT_NEGATIVE,
            "causal": one_of("none", "top_left", "bottom_right"),
            "masked_rows": one_of("unspecified", "zeros"),
        },
        optional=1,
    ),
    "rotary_embedding": Operator(
        ("x", "cos", "sin", "positions"),
        signatures("T T T S32 T", FLOATS) | signatures("T T T S64 T", FLOATS),
        template("rotary_embedding"),
        _rotary_embedding,
        {"interleaved": FLAG, "sequence_axis": whole(1)},
        optional=1,
    ),
}
