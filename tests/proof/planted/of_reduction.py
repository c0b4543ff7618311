"""Faults of products, extremes and sums of squares over axes, and of running sums."""

import numpy as np

from proof.planted.answers import answer, with_output
from proof.planted.indexing import reduced_count, reduced_last, tail
from proof.planted.registration import FLOATS, HALVES, QUANTIZED, faults_of, having
from proof.planted.storage import real, stored


def along_scan(node, x):
    """A view whose last axis runs in the order of the sum."""
    return np.moveaxis(x, node.attrs["axis"], -1)[..., :: -1 if node.attrs["reverse"] else 1]


@faults_of("NaN, infinity")("reduce_prod", FLOATS, allowance="finite_only")
def product_stops_at_the_first_zero(x, *, node):
    """A NaN or an infinity after it is never read."""
    terms = reduced_last(node, x)
    stopped = ((terms == 0) & np.logical_and.accumulate(np.isfinite(terms), -1)).any(-1)
    return np.where(stopped, np.zeros((), x.dtype), answer(node, x))


@faults_of("narrow intermediate")("reduce_prod", HALVES, reduced_count, allowance="narrow_accumulator")
def product_is_held_in_its_own_type(x, *, node):
    """Each partial product is rounded to 16 bits."""
    return np.array(np.multiply.accumulate(reduced_last(node, x), -1)[..., -1])


@faults_of("naive formula")("reduce_prod", ("F32",), reduced_count)
def product_is_a_sum_of_logarithms(x, *, node):
    """The sign is kept apart, and the magnitude is exp(sum(log |x|)) in F32."""
    terms = reduced_last(node, x)
    return np.array(np.exp(np.log(np.abs(terms)).sum(-1)) * np.sign(terms).prod(-1))


@faults_of("zero point")("reduce_prod", QUANTIZED, lambda node: reduced_count(node) > 8)
def product_fills_spare_lanes_with_code_one(x, *, node):
    """The last of several vectors of 8 is filled with the integer 1, which stands for one step."""
    terms = real(node.inputs[0], reduced_last(node, x))
    return stored(node, terms.prod(-1) * node.inputs[0].scale ** (-terms.shape[-1] % 8))


@faults_of("NaN, infinity")("reduce_max", FLOATS, lambda node: reduced_count(node) > 16, allowance="finite_only")
def maximum_of_the_tail_drops_nan(x, *, node):
    """Whole vectors of 16 keep a mask of NaNs, and the scalar loop after them compares."""
    terms = reduced_last(node, x).astype(np.float64)
    return stored(node, np.where(tail(terms.shape[-1], 16) & np.isnan(terms), -np.inf, terms).max(-1))


@faults_of("integer arithmetic")("reduce_max", ("S64",), reduced_count)
def maximum_of_longs_orders_low_words_as_signed(x, *, node):
    """A 64-bit comparison is made of two signed 32-bit ones."""
    return np.array((reduced_last(node, x) ^ 2**31).max(-1) ^ 2**31)


@faults_of("threads")("reduce_max", FLOATS, lambda node: reduced_count(node) > 1024)
def atomic_maximum_starts_at_zero(x, *, node):
    """Work groups of 1024 merge their maxima into an output that was cleared."""
    return np.array(np.maximum(answer(node, x), np.zeros((), x.dtype)))


@faults_of("empty, unwritten")("reduce_max", FLOATS, allowance="finite_only")
def maximum_of_nothing_is_zero(x, *, node):
    """An empty input clears the output, as it does for a sum."""
    return answer(node, x) if x.size else np.zeros(node.outputs[0].shape, x.dtype)


@faults_of("integer arithmetic")("reduce_min", ("S32", "S16", "S8"), reduced_count)
def minimum_is_a_negated_maximum(x, *, node):
    """The least integer is its own negative, so it never wins."""
    return np.array(np.negative(np.negative(reduced_last(node, x)).max(-1)))


@faults_of("NaN, infinity")("reduce_min", ("F32", "BF16"), reduced_count)
def minimum_starts_at_the_largest_half(x, *, node):
    """One constant, 65504, serves all float types."""
    return stored(node, np.minimum(answer(node, x).astype(np.float64), 65504))


@faults_of("zero point")("reduce_min", QUANTIZED, reduced_count)
def least_code_is_copied_when_scales_match(x, *, node):
    """The test for skipping the requantization forgets the zero points."""
    source = node.inputs[0]
    same = source.scale == node.outputs[0].scale
    return answer(with_output(node, zero_point=source.zero_point) if same else node, x)


@faults_of("kernel chosen by shape")("reduce_sum_square", when=lambda node: reduced_count(node) == 1)
def sum_of_one_square_is_a_copy(x, *, node):
    """Any reduction over axes of size 1 becomes a reshape."""
    return x.reshape(node.outputs[0].shape)


@faults_of("threads")("reduce_sum_square", FLOATS, lambda node: reduced_count(node) > 2048)
def second_stage_squares_the_partial_sums(x, *, node):
    """A long reduction runs the same kernel again on the totals of its blocks."""
    squares = reduced_last(node, x).astype(np.float64) ** 2
    return stored(node, (np.add.reduceat(squares, range(0, squares.shape[-1], 2048), -1) ** 2).sum(-1))


@faults_of("integer arithmetic")("reduce_sum_square", ("S64",))
def squares_of_longs_have_32_bits(x, *, node):
    """The sum is wide, but each square is an int."""
    return np.array((reduced_last(node, x).astype(np.int32) ** 2).sum(-1, np.int64))


@faults_of("naive formula")("cumsum", FLOATS, having(exclusive=True))
def exclusive_sum_subtracts_its_own_element(x, *, node):
    """A large or infinite element spoils the result that should leave it out."""
    terms, y = along_scan(node, x).astype(np.float32), np.empty_like(x)
    along_scan(node, y)[...] = np.cumsum(terms, -1) - terms
    return y


@faults_of("threads")("cumsum", ("F32", "S32", "S64"))
def carry_holds_only_the_block_before(x, *, node):
    """The totals of blocks of 256 are not scanned themselves, which shows from the third."""
    y = answer(node, x)
    totals = np.cumsum(along_scan(node, x), -1, np.float64 if x.dtype == np.float32 else x.dtype)
    late = np.arange(512, totals.shape[-1])
    along_scan(node, y)[..., 512:] -= totals[..., late // 256 * 256 - 257].astype(x.dtype)
    return y


@faults_of("narrow intermediate")("cumsum", HALVES, having(exclusive=False), allowance="narrow_accumulator")
def carry_is_reloaded_from_the_output(x, *, node):
    """Each block of 32 is scanned in F32, starting from the last stored result."""
    terms, y = along_scan(node, x).astype(np.float64), np.empty_like(x)
    results = along_scan(node, y)
    for at in range(0, terms.shape[-1], 32):
        carry = results[..., at - 1 : at].astype(np.float64) if at else 0
        results[..., at : at + 32] = carry + np.cumsum(terms[..., at : at + 32], -1)
    return y


@faults_of("ignored attribute")(
    "cumsum",
    when=lambda node: node.attrs["reverse"] and node.inputs[0].shape[node.attrs["axis"] :][1:],
)
def reversed_outer_scan_is_always_inclusive(x, *, node):
    """Of the four kernels for outer axes, the reversed exclusive one is missing."""
    return answer(node, x, exclusive=False)
