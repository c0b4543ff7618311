"""Backends that claim what they cannot run, or cannot compute."""

import numpy as np

from proof.planted.answers import (
    answer,
)
from proof.planted.interpreter import Interpreter
from proof.planted.registration import (
    QUANTIZED,
    REDUCTIONS,
    faults_of,
    having,
)

fault = faults_of("false claim")


@fault(("sigmoid", "layer_norm", "reduce_sum"))
def bfloat_is_claimed_without_a_kernel(*xs, node):
    """The support query accepts every float type."""
    if node.types == "BF16":
        raise NotImplementedError("no kernel for BF16")
    return answer(node, *xs)


@fault(("transpose", "add", "pad"))
def any_rank_is_claimed(*xs, node):
    """The kernels stop at rank 4, and the query does not."""
    if len(node.outputs[0].shape) > 4:
        raise ValueError("at most four axes")
    return answer(node, *xs)


@fault("conv2d")
class GroupsWithDilationFailToCompile(Interpreter):
    """Groups and dilation are each supported, but no kernel has both."""

    def compile(self, graph):
        attrs = graph.nodes[0].attrs
        if attrs["groups"] > 1 and attrs["dilation"] != (1, 1):
            raise RuntimeError("no implementation found")
        return super().compile(graph)


@fault("fully_connected")
class RunTimeBiasFailsToCompile(Interpreter):
    """The query does not check that the bias is a constant, which packing needs."""

    def compile(self, graph):
        bias = graph.nodes[0].inputs[2]
        if bias and bias.name not in graph.constants:
            raise KeyError(bias.name)
        return super().compile(graph)


@fault(("relu", "concat", "softmax"))
def empty_launch_is_claimed(*xs, node):
    """An empty tensor is claimed, and the launch of no work items fails."""
    if not node.outputs[0].size:
        raise RuntimeError("invalid global work size")
    return answer(node, *xs)


@fault(("minimum", "cast"))
def unaligned_memory_is_claimed(*xs, node, out):
    """Any strided tensor is claimed, but the runtime can import aligned memory only."""
    if any(tensor.offset for tensor in (*node.inputs, *node.outputs)):
        raise RuntimeError("misaligned buffer")
    out[...] = answer(node, *xs)


@fault("resize", QUANTIZED, having(mode="bilinear"))
def quantized_bilinear_falls_back_to_nearest(x, *, node):
    """A mode without a quantized kernel is silently replaced."""
    return answer(node, x, mode="nearest", nearest="half_up")


@fault(REDUCTIONS)
def scattered_axes_are_claimed(x, *, node):
    """The kernel needs adjacent axes, which the query does not check."""
    if (np.diff(sorted(axis % x.ndim for axis in node.attrs["axes"])) > 1).any():
        raise NotImplementedError("the axes are not adjacent")
    return answer(node, x)


@fault("cast", ("*-to-F16",))
def half_output_comes_back_as_float(x, *, node):
    """F16 is claimed, but the runtime promotes the output to F32."""
    return answer(node, x).astype(np.float32)
