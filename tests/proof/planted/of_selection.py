"""Faults of arg_max, arg_min and top_k."""

import numpy as np

import opcert
from proof.planted.answers import answer
from proof.planted.registration import faults_of, having

FROM_FLOATS = ("F32-*", "F16-*", "BF16-*")


def length(node):
    return node.inputs[0].shape[node.attrs["axis"]]


def rows_of(node, x):
    return np.moveaxis(x, node.attrs["axis"], -1)


def as_output(node, indices):
    return np.asarray(indices).reshape(node.outputs[0].shape).astype(node.outputs[0].dtype.storage)


def ranks(rows):
    """Whole numbers in the order of the elements, with NaN last."""
    comparable = rows if rows.dtype.kind in "iub" else rows.astype(np.float32)
    return np.unique(comparable, return_inverse=True)[1].reshape(rows.shape)


def ordered_bits(x):
    """The integer keys of a radix sort, in which -0 lies below 0 and a NaN with its sign set below all."""
    bits = np.ascontiguousarray(x).view(f"i{x.itemsize}").astype(np.int64)
    return np.where(bits < 0, bits ^ (2 ** (8 * x.itemsize - 1) - 1), bits)


def top(node, x, keys, candidates=True):
    """The values and the indices of the k best candidates of each row, by these keys."""
    order = np.where(candidates, -keys if node.attrs["largest"] else keys, 2**62)
    indices = np.moveaxis(np.argsort(order, -1, kind="stable")[..., : node.attrs["k"]], -1, node.attrs["axis"])
    return np.take_along_axis(x, indices, node.attrs["axis"]), indices.astype(node.outputs[1].dtype.storage)


@faults_of("vector tail")("arg_max", when=lambda node: length(node) >= 16 and not node.attrs["last"])
def tie_goes_to_the_lowest_lane(x, *, node):
    """Each of 8 lanes keeps its first maximum, and the lanes are merged without comparing indices."""
    order = np.argsort(np.arange(length(node)) % 8, kind="stable")
    return as_output(node, order[answer(node, x.take(order, node.attrs["axis"]))])


@faults_of("narrow intermediate")("arg_max", ("F16-*",))
def index_is_carried_in_half(x, *, node):
    """The index travels beside the value in a half2, and is rounded above 2048."""
    return as_output(node, np.minimum(answer(node, x), 65504).astype(np.float16))


@faults_of("NaN, infinity")("arg_max", FROM_FLOATS, having(last=False), allowance="finite_only")
def later_nan_replaces_the_first(x, *, node):
    """The test is x > best or isnan(x), without asking whether the best is NaN."""
    any_nan = np.isnan(rows_of(node, x)).any(-1).reshape(node.outputs[0].shape)
    return np.where(any_nan, answer(node, x, last=True), answer(node, x))


@faults_of("misread definition")("arg_max", FROM_FLOATS)
def positive_zero_beats_negative_zero(x, *, node):
    """The value and the index are packed into one integer key."""
    keys = rows_of(node, np.where(np.isnan(x), 2**40, ordered_bits(x)))
    return as_output(node, length(node) - 1 - keys[..., ::-1].argmax(-1) if node.attrs["last"] else keys.argmax(-1))


@faults_of("integer arithmetic")("arg_min", ("S32-*", "S64-*"))
def least_integer_is_sought_among_floats(x, *, node):
    """Neighbours above 2^24 tie."""
    keys = rows_of(node, x).astype(np.float32)
    return as_output(node, length(node) - 1 - keys[..., ::-1].argmin(-1) if node.attrs["last"] else keys.argmin(-1))


@faults_of("empty, unwritten")("arg_min", ("U8-*", "S8-*", "QASYMM8*"), having(last=False))
def row_of_the_greatest_code_has_no_index(x, *, node):
    """The search starts from the type's limit and index -1, and a saturated row never improves on it."""
    saturated = (rows_of(node, x) == np.iinfo(x.dtype).max).all(-1).reshape(node.outputs[0].shape)
    return as_output(node, np.where(saturated, -1, answer(node, x)))


@faults_of("threads")("arg_min", when=having(last=True))
def blocks_are_merged_in_favour_of_the_first(x, *, node):
    """`last` holds inside each block of 256, but not between blocks."""
    at = np.arange(length(node))
    order = np.argsort(-(at // 256), kind="stable")
    return as_output(node, order[answer(node, x.take(order, node.attrs["axis"]))])


@faults_of("misread definition")("top_k")
def tied_values_repeat_their_first_index(x, *, node):
    """The values are selected first, and each is then looked up in its row."""
    keys = ranks(rows_of(node, x))
    values, indices = top(node, x, keys)
    chosen = rows_of(node, indices)
    fresh = np.diff(np.take_along_axis(keys, chosen, -1), axis=-1, prepend=-1) != 0
    chosen[...] = np.take_along_axis(chosen, np.maximum.accumulate(fresh * np.arange(chosen.shape[-1]), -1), -1)
    return values, indices


@faults_of("kernel chosen by shape")("top_k", when=lambda node: node.attrs["k"] > 64)
def large_selection_is_not_sorted(x, *, node):
    """Above k = 64 a radix select replaces the heap, and leaves the elements in their own order."""
    indices = np.sort(opcert.evaluate(node, x)[1], node.attrs["axis"])
    return np.take_along_axis(x, indices, node.attrs["axis"]), indices


@faults_of("NaN, infinity")("top_k", FROM_FLOATS, allowance="finite_only")
def nan_with_its_sign_set_sorts_lowest(x, *, node):
    """The radix key has no case for NaN, and x86 makes 0 / 0 with the sign set."""
    return top(node, x, rows_of(node, ordered_bits(x)))


@faults_of("threads")("top_k", when=lambda node: length(node) > 1024 and 8 < node.attrs["k"] <= length(node) // 32)
def each_tile_offers_eight_candidates(x, *, node):
    """Of a long row, each tile of 256 passes on its 8 best, although it may hold more of the winners."""
    keys = ranks(rows_of(node, x))
    tiles = np.split(-keys if node.attrs["largest"] else keys, range(256, length(node), 256), -1)
    return top(node, x, keys, np.concatenate([each.argsort(-1).argsort(-1) < 8 for each in tiles], -1))
