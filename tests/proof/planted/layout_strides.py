"""Faults with padded rows, unaligned starts and channels-first data."""

import numpy as np
from numpy.lib.stride_tricks import as_strided

from proof.planted.answers import (
    answer,
)
from proof.planted.indexing import (
    as_dense,
    channels_first,
    in_layout,
    nhwc,
)
from proof.planted.interpreter import Interpreter
from proof.planted.registration import (
    POOLS,
    faults_of,
)

fault = faults_of("layout, strides")


@fault(("add", "relu", "cast"))
def strided_output_is_written_dense(*xs, node, out):
    """The output's pitch is ignored."""
    as_dense(out)[...] = answer(node, *xs)


@fault(("mul", "equal"), when=lambda node: node.inputs[1].row_gap)
def second_operand_is_read_dense(a, b, *, node, out):
    """The check for the flat path looks at the first operand and the output only."""
    flat = not (node.inputs[0].row_gap or node.outputs[0].row_gap)
    out[...] = answer(node, a, as_dense(b) if flat else b)


@fault(("sigmoid", "fill", "quantize"), when=lambda node: node.outputs[0].row_gap and len(node.outputs[0].shape) > 1)
def row_gaps_are_overwritten(*xs, node, out):
    """Each row but the last is stored up to the next multiple of 4, into the gap."""
    y = answer(node, *xs)
    if out.size:
        width = out.shape[-1] + min(-out.shape[-1] % 4, node.outputs[0].row_gap)
        as_strided(out, (*out.shape[:-1], width), out.strides)[..., :-1, :] = 0
    out[...] = y


@fault(("exp", "dequantize", "transpose"))
class InputAddressIsRoundedDown(Interpreter):
    """An aligned load drops the low four bits of the input's address."""

    def read(self, job, tensor):
        buffer = job.buffers[tensor.name]
        x = buffer.array
        start = max(buffer.start - tensor.offset * x.itemsize % 16, 0)
        return np.ndarray(x.shape, x.dtype, buffer.memory, start, x.strides).copy() if x.size else x


@fault(("softmax", "reduce_mean", "l2_norm"), when=lambda node: node.inputs[0].row_gap)
def reduction_steps_by_row_length(x, *, node, out):
    """Rows are found by their length, not by their pitch."""
    out[...] = answer(node, as_dense(x))


@fault("batch_norm", when=lambda node: channels_first(node) and len(node.inputs[0].shape) == 4)
def layout_is_guessed_from_shape(x, *parameters, node):
    """If the last axis is as long as the parameters, it is taken for the channels."""
    return answer(node, x, *parameters, layout="NHWC" if x.shape[-1] == x.shape[1] else "NCHW")


@fault("conv2d", when=channels_first)
def channels_first_weights_are_not_repacked(x, weights, bias, *, node):
    """The data is transposed for a channels-last kernel, and the weights only relabelled."""
    return answer(node, x, in_layout(node, weights.reshape(nhwc(node, weights).shape)), bias)


@fault(POOLS, when=lambda node: channels_first(node) and node.outputs[0].shape[2] == 1)
def single_row_skips_transposing_back(x, *, node):
    """The result of height 1 is taken to be the same in both layouts, which needs width 1 too."""
    return nhwc(node, answer(node, x)).reshape(node.outputs[0].shape)


@fault("concat", when=lambda node: any(tensor.row_gap for tensor in node.inputs))
def concat_copies_later_inputs_flat(*xs, node, out):
    """Only the first input is tested for gaps before the flat copy."""
    out[...] = answer(node, *(xs if node.inputs[0].row_gap else map(as_dense, xs)))


@fault("depth_to_space", when=channels_first)
def channels_first_depth_to_space_has_one_order(x, *, node):
    """The channels-first kernel is a pixel shuffle, whatever the order."""
    return answer(node, x, order="crd")
