"""Faults of the operators that cut, join, repeat and reorder tensors."""

import math

import numpy as np

from proof.planted.answers import answer
from proof.planted.indexing import as_dense, channels_first, flat_index, in_layout, nhwc, tail
from proof.planted.interpreter import Interpreter
from proof.planted.registration import FLOATS, Q8, faults_of, having


def pieces(node, x):
    return np.split(x, np.cumsum(node.attrs["sizes"])[:-1], node.attrs["axis"])


def slices(node, x):
    return [np.array(each) for each in np.moveaxis(x, node.attrs["axis"], 0)]


@faults_of("misread definition")("split")
def split_offset_is_index_times_size(x, *, node):
    """Piece i starts at i times its own size, which is right for equal pieces only."""
    axis, sizes = node.attrs["axis"], node.attrs["sizes"]
    return [x.take(np.arange(size) + index * size, axis, mode="wrap") for index, size in enumerate(sizes)]


@faults_of("layout, strides")("split")
def split_checks_only_the_first_output_for_gaps(x, *, node, outs):
    """If the first output is dense, all are written as if they were."""
    for out, piece in zip(outs, pieces(node, x), strict=True):
        (out if node.outputs[0].row_gap else as_dense(out))[...] = piece


@faults_of("negative index")("stack", when=lambda node: node.attrs["axis"] < 0 and node.inputs[0].shape)
def stack_counts_a_negative_axis_in_the_input(*xs, node):
    """The input's rank is added to a negative axis, so the elements interleave one axis early."""
    return np.stack(xs, max(node.attrs["axis"] + xs[0].ndim, 0)).reshape(node.outputs[0].shape)


@faults_of("kernel chosen by shape")("stack")
def stack_restarts_after_eight_inputs(*xs, node, out):
    """A launch takes 8 pointers, and each launch writes from the output's start."""
    for index, x in enumerate(xs):
        np.moveaxis(out, node.attrs["axis"], 0)[index % 8] = x


@faults_of("misread definition")("unstack")
def unstack_orders_its_outputs_as_text(x, *, node):
    """Outputs are bound in the order of their names, so the eleventh comes before the third."""
    found = slices(node, x)
    return [found[index] for index in np.argsort(sorted(range(len(found)), key=str))]


@faults_of("vector tail")("unstack", ("U8", "S8", *Q8), lambda node: len(node.outputs) == 3)
def deinterleaving_tail_swaps_planes(x, *, node):
    """After structure loads of 16 pixels, the scalar loop stores three channels in the opposite order."""
    found = slices(node, x)
    if node.attrs["axis"] % x.ndim != x.ndim - 1 or found[0].size < 16:
        return found
    left_over = tail(found[0].size, 16).reshape(found[0].shape)
    return [np.where(left_over, wrong, right) for wrong, right in zip(found[::-1], found, strict=True)]


@faults_of("negative index")("slice", when=lambda node: not node.inputs[1])
def backward_slice_never_reaches_the_first_element(x, origin, *, node):
    """The end is clamped to 0 for either sign of the step."""
    limits = zip(node.attrs["axes"], node.attrs["ends"], node.attrs["steps"], strict=True)
    return answer(node, x, None, ends=tuple(0 if step < 0 and end < -x.shape[a] else end for a, end, step in limits))


@faults_of("integer arithmetic")("slice", when=lambda node: not node.inputs[1])
def slice_end_is_narrowed_to_32_bits(x, origin, *, node):
    """The largest 64-bit integer, which exporters write for 'to the end', becomes -1."""
    return answer(node, x, None, ends=tuple((end + 2**31) % 2**32 - 2**31 for end in node.attrs["ends"]))


@faults_of("misread definition")("slice", when=lambda node: node.inputs[1])
def slice_origin_is_read_in_axis_order(x, origin, *, node):
    """The axes are sorted when compiling, and the run-time starts are not permuted to match."""
    axes = np.array(node.attrs["axes"], int) % max(x.ndim, 1)
    ranks = np.argsort(np.argsort(axes))
    if (ranks == np.arange(axes.size)).all():
        return answer(node, x, origin)
    y = x
    for axis, start, step in zip(axes, origin[ranks].tolist(), node.attrs["steps"], strict=True):
        y = y.take(start + step * np.arange(node.outputs[0].shape[axis]), axis, mode="wrap")
    return y


@faults_of("stale state")("slice", when=lambda node: node.inputs[1] and node.inputs[1].role == "input")
class SliceOriginIsReadOnce(Interpreter):
    """The window's address is worked out in the first run, as for a constant origin."""

    def kernel(self, job, node, x, origin):
        return answer(node, x, job.kept.setdefault("origin", origin))


@faults_of("empty, unwritten")("reshape")
def reshape_zero_copies_the_input_size(x, *, node):
    """A 0 keeps the input's size on that axis, as in ONNX without allowzero."""
    shape = [x.shape[axis] if not n and axis < x.ndim else n for axis, n in enumerate(node.outputs[0].shape)]
    return np.resize(x, shape)


@faults_of("layout, strides")("reshape", when=lambda node: node.inputs[0].row_gap and node.outputs[0].row_gap)
def reshape_between_padded_tensors_copies_whole_rows(x, *, node, out):
    """With gaps on both sides rows are copied one to one, although their lengths may differ."""
    if not (x.size and x.ndim and out.ndim):
        out[...] = answer(node, x)
        return
    rows, width = x.reshape(-1, x.shape[-1]), out.shape[-1]
    out[...] = rows.take(range(out.size // width), 0, mode="wrap").take(range(width), 1, mode="wrap").reshape(out.shape)


@faults_of("integer arithmetic")("tile", when=lambda node: node.attrs["repeats"])
def tile_doubles_and_drops_the_rest(x, *, node, out):
    """Copies along the last axis are made by doubling, with one more to finish, so 6 and 7 are left short."""
    repeats = node.attrs["repeats"][-1]
    made = (1 << repeats.bit_length() >> 1) + 1
    out[..., : made * x.shape[-1]] = answer(node, x)[..., : made * x.shape[-1]]


@faults_of("kernel chosen by shape")("tile", when=lambda node: len(node.attrs["repeats"]) > 2)
def tile_of_one_middle_axis_repeats_the_buffer(x, *, node):
    """If a single axis is repeated and it is not the last, the whole buffer is copied, whatever lies outside it."""
    repeats = node.attrs["repeats"]
    flat = repeats[-1] == 1 and sum(each != 1 for each in repeats) == 1
    return np.resize(x, node.outputs[0].shape) if flat else answer(node, x)


@faults_of("vector tail")("reverse", ("U8", "S8", "BOOL", *Q8), lambda node: node.inputs[0].shape)
def byte_reversal_stays_within_half_vectors(x, *, node):
    """The shuffle reverses each 16 bytes of a vector of 32, and the halves are not exchanged."""
    y, index = answer(node, x), np.arange(x.shape[-1])
    if x.ndim - 1 not in [axis % x.ndim for axis in node.attrs["axes"]]:
        return y
    return y[..., np.where(tail(index.size, 32), index, index ^ 16)]


@faults_of("kernel chosen by shape")("reverse", when=lambda node: len(node.attrs["axes"]) > 1)
def reverse_merges_axes_that_are_not_adjacent(x, *, node):
    """Everything from the first reversed axis to the last is treated as one axis."""
    axes = [axis % x.ndim for axis in node.attrs["axes"]]
    return answer(node, x, axes=tuple(range(min(axes), max(axes) + 1)))


@faults_of("broadcast")("broadcast_to")
def broadcast_to_prefers_leading_axes(x, *, node):
    """If x is the start of the new shape, axes are added behind it."""
    shape = node.outputs[0].shape
    if shape[: x.ndim] == x.shape:
        x = x.reshape(x.shape + (1,) * (len(shape) - x.ndim))
    return np.broadcast_to(x, shape).copy()


@faults_of("broadcast")("broadcast_to", ("S64",), lambda node: node.inputs[0].shape[-1:] in ((), (1,)))
def long_splat_keeps_the_low_word(x, *, node):
    """A row of one value is filled by a routine that takes an int."""
    shape = node.outputs[0].shape
    return answer(node, x.astype(np.int32).astype(np.int64) if shape and shape[-1] > 1 else x)


@faults_of("ignored attribute")("gather_nd", when=lambda node: node.attrs["batch_dims"] > 1)
def gather_nd_offsets_by_one_batch_axis(x, indices, *, node):
    """Only the first batch axis moves the base pointer."""
    return answer(node, np.broadcast_to(x[:, :1], x.shape), indices)


@faults_of("negative index")("gather_nd", when=having(negative_indices=True))
def gather_nd_wraps_without_skipping_the_batch(x, indices, *, node):
    """Component k of a tuple has the size of axis k added, not that of axis batch_dims + k."""
    depth, batch = indices.shape[-1], node.attrs["batch_dims"]
    added, sizes = (np.array(x.shape[at : at + depth], int) for at in (0, batch))
    return answer(node, x, np.where(indices < 0, np.clip(indices + added, 0, sizes - 1), indices).astype(indices.dtype))


@faults_of("large size")("gather_nd", when=lambda node: not node.attrs["batch_dims"] and node.inputs[0].size)
def gather_nd_offset_has_16_bits(x, indices, *, node):
    """A tuple's flat position among the slices is held in an unsigned short."""
    depth = indices.shape[-1]
    count = math.prod(x.shape[:depth])
    return answer(node, x.reshape(count, -1)[np.arange(count) % 2**16].reshape(x.shape), indices)


def places(x, indices):
    """The flat position that each tuple names, among the slices of x."""
    sizes = x.shape[: indices.shape[-1]]
    steps = np.array([math.prod(sizes[axis + 1 :]) for axis in range(len(sizes))], int)
    return np.ravel((indices % np.maximum(np.array(sizes, int), 1)) @ steps)


@faults_of("threads")("scatter_nd", when=having(reduction="add"))
def scatter_loses_repeats_within_a_vector(x, indices, updates, *, node):
    """Eight tuples are gathered, added and scattered at once, so of equal ones only the last counts."""
    at = places(x, indices)
    keys = np.stack([np.arange(at.size) // 8, at], -1)
    kept = np.zeros(at.size, bool)
    kept[at.size - 1 - np.unique(keys[::-1], axis=0, return_index=True)[1]] = True
    kept = kept.reshape(indices.shape[:-1] + (1,) * (x.ndim - indices.shape[-1]))
    return answer(node, x, indices, np.where(kept, updates, np.zeros((), x.dtype)))


@faults_of("NaN, infinity")("scatter_nd", FLOATS, having(reduction="max"), allowance="finite_only")
def scatter_max_skips_nan_updates(x, indices, updates, *, node):
    """An update is stored only if it is greater, which NaN never is."""
    return answer(node, x, indices, np.where(np.isnan(updates), np.array(-np.inf, x.dtype), updates))


@faults_of("empty, unwritten")("scatter_nd")
def scatter_of_nothing_skips_the_copy(x, indices, updates, *, node, out):
    """Without updates the kernel returns before x is copied."""
    if updates.size:
        out[...] = answer(node, x, indices, updates)


@faults_of("in place")("scatter_nd", when=lambda node: node.attrs["reduction"] != "none")
def scatter_accumulates_in_its_input(x, indices, updates, *, node, out):
    """The updates are applied to x, which the caller still owns, and x is then copied out."""
    y = answer(node, x, indices, updates)
    if x.flags.writeable and node.inputs[0].role == "input":
        x[...] = y
    out[...] = y


@faults_of("kernel chosen by shape")("channel_shuffle", when=lambda node: node.inputs[0].size)
def shuffle_of_many_groups_is_inverted(x, *, node):
    """Two, three and four groups have kernels of their own. The general one exchanges groups and members."""
    groups = node.attrs["groups"]
    return answer(node, x, groups=groups if groups <= 4 else x.shape[node.attrs["axis"]] // groups)


@faults_of("large size")("channel_shuffle")
def shuffle_table_holds_bytes(x, *, node):
    """The table of source channels has 8-bit entries, and ShuffleNet's later stages have 464 channels."""
    axis = node.attrs["axis"]
    return answer(node, x.take(np.arange(x.shape[axis]) % 256, axis))


@faults_of("zero point")("space_to_batch", Q8)
def space_to_batch_pads_columns_with_code_zero(x, *, node):
    """Rows of padding are filled with the zero point, but the margins of other rows are cleared."""
    top, bottom, left, right = node.attrs["pads"]
    widened = np.pad(nhwc(node, x), ((0, 0), (0, 0), (left, right), (0, 0)))
    return answer(node, in_layout(node, widened), pads=(top, bottom, 0, 0))


@faults_of("misread definition")("space_to_batch", when=lambda node: node.inputs[0].size)
def space_to_batch_keeps_each_image_together(x, *, node):
    """The image is the outer part of the new batch index, which makes no difference to a batch of one."""
    y = answer(node, x)
    return y[flat_index((len(y) // len(x), len(x))).T.ravel()]


@faults_of("kernel chosen by shape")("space_to_depth", when=channels_first)
def space_to_depth_halves_twice_for_a_block_of_four(x, *, node):
    """A block of 4 runs the kernel for 2 twice, which orders the channels differently."""
    if node.attrs["block"] != 4:
        return answer(node, x)
    return answer(node, answer(node, x, block=2), block=2)


@faults_of("layout, strides")("copy", FLOATS)
def strided_copy_flushes_subnormals(x, *, node, out):
    """Where memcpy cannot serve, the copy is the elementwise kernel for x * 1, under flush-to-zero."""
    least = 2.0**-14 if node.types == "F16" else 2.0**-126
    strided = node.inputs[0].row_gap or node.outputs[0].row_gap
    out[...] = np.where(np.abs(x.astype(np.float64)) < least, np.zeros((), x.dtype), x) if strided else x


@faults_of("layout, strides")("copy", when=lambda node: node.outputs[0].offset and not node.outputs[0].row_gap)
def copy_skips_the_unaligned_head(x, *, node, out):
    """A long copy starts at the output's first aligned address, and nothing copies what lies before."""
    head = -node.outputs[0].offset % (16 // out.itemsize) if out.nbytes >= 64 else 0
    np.copyto(out, x, where=flat_index(out.shape) >= head)
