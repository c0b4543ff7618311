"""Faults that show only at the far ends of a type's range or precision, or outside `run`."""

from dataclasses import replace

import numpy as np

from opcert import Backend, Description, Unsupported, Workload, evaluate
from proof.subjects import planted


def changed(node, arrays, change):
    return evaluate(node, *(None if each is None else change(each).astype(each.dtype) for each in arrays))


def _through_half(operator):
    def kernel(*arrays, node):
        """BF16 operands take the F16 path."""
        return changed(node, arrays, lambda each: each.astype(np.float32).astype(np.float16).astype(np.float32))

    kernel.__name__ = f"bfloat_{operator}_overflows_in_half"
    planted("narrow intermediate", operator, ["BF16"])(kernel)


for _operator in ("conv2d", "avg_pool2d", "batch_norm", "resize", "reduce_sum", "layer_norm"):
    _through_half(_operator)


@planted("narrow intermediate", "fully_connected", ["F32"])
def small_operands_vanish(*arrays, node):
    """Operands pass through a format that has nothing below 2^-30."""
    return changed(node, arrays, lambda each: np.where(np.abs(each) < 2.0**-30, 0, each))


@planted("naive formula", "softmax", ["F32"])
def running_maximum_starts_at_minus_ten_thousand(x, *, node):
    """So every power in a masked row is zero."""
    return (
        np.where(x.max(node.attrs["axis"], keepdims=True, initial=-np.inf) < -1e4, np.nan, evaluate(node, x))
        if np.isfinite(x).all()
        else evaluate(node, x)
    )


@planted("narrow intermediate", "softmax", ["F16"])
def reciprocal_of_the_sum_is_an_estimate(x, *, node):
    """An estimate good to 1% is not refined."""
    return evaluate(node, x) * np.float16(1.01)


@planted("NaN, infinity", "div", ["F32"], lambda node: not node.changed, allowance="finite_only")
def division_by_zero_is_always_positive(a, b, *, node):
    """The branch for a zero divisor forgets the dividend's sign."""
    right = evaluate(node, a, b)
    return np.where(b == 0, np.abs(right), right)


@planted("integer accumulator", "fully_connected", ["QASYMM8"])
def bias_has_24_bits(x, weights, bias, *, node):
    """The bias is packed beside an 8-bit shift."""
    return evaluate(node, x, weights, None if bias is None else bias << 8 >> 8)


@planted("narrow intermediate", "dequantize", ["QASYMM8-to-F32"])
def scale_has_16_bits(x, *, node):
    """The scale is a 16-bit multiplier and a shift."""
    fraction, exponent = np.frexp(node.inputs[0].scale)
    coarse = replace(node.inputs[0], scale=float(np.ldexp(np.rint(fraction * 2**16), exponent - 16)))
    return evaluate(replace(node, inputs=(coarse,)), x)


class _Plain(Backend, Workload):
    description = Description("plain")

    def check(self, graph):
        if graph.with_role("constant"):
            raise Unsupported("no constants")

    def compile(self, graph):
        (self.node,), self.outputs = graph.nodes, []
        return self

    def bind(self, buffers):
        self.x = buffers["x"].array
        self.outputs.append(buffers["out"].array)

    def run(self):
        self.outputs[-1][...] = evaluate(self.node, self.x)


@planted("vector tail", "relu")
class BindClearsWholeVectors(_Plain):
    """The output is zeroed when it is bound, in blocks of 64 bytes."""

    def bind(self, buffers):
        super().bind(buffers)
        out = buffers["out"]
        out.memory[out.start : out.start - (-out.array.nbytes // 64) * 64] = 0


@planted("stale state", "relu")
class EveryBoundOutputIsWritten(_Plain):
    """Binding adds to a list of destinations, where it should replace the one."""

    def run(self):
        for out in self.outputs:
            out[...] = evaluate(self.node, self.x)
