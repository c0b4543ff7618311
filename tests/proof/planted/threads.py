"""Faults in splitting work between threads, played out in one thread so that they repeat."""

import numpy as np
from numpy.lib.stride_tricks import as_strided

from proof.planted.answers import (
    answer,
)
from proof.planted.indexing import (
    flat_tail,
    nhwc,
    reduced_count,
    reduced_last,
)
from proof.planted.interpreter import Interpreter
from proof.planted.registration import (
    FLOATS,
    faults_of,
)
from proof.planted.storage import (
    stored,
)

fault = faults_of("threads")


THREADS = 4
GRAIN = 4096
"""Less work than this is not split."""


def is_split(node):
    return max(tensor.size for tensor in (*node.inputs, *node.outputs) if tensor) >= GRAIN


@fault(("add", "exp", "quantize"), when=is_split)
def split_drops_the_remainder(*xs, node, out):
    """Each thread takes size // threads elements."""
    np.copyto(out, answer(node, *xs), where=~flat_tail(out.shape, THREADS))


@fault(("conv2d", "max_pool2d"), when=is_split)
def split_of_rows_drops_the_remainder(*xs, node, out):
    """Each thread takes rows // threads output rows, if there are enough."""
    y = nhwc(node, answer(node, *xs))
    rows = y.shape[1] // THREADS * THREADS or y.shape[1]
    nhwc(node, out)[:, :rows] = y[:, :rows]


@fault("depthwise_conv2d", when=lambda node: is_split(node) and node.inputs[2])
def each_thread_reads_bias_from_the_start(x, weights, bias, *, node):
    """A thread's first channel offsets the weights, but not the bias."""
    return answer(node, x, weights, np.resize(bias[: -(-bias.size // THREADS)], bias.size))


@fault("reduce_mean", FLOATS, lambda node: reduced_count(node) >= GRAIN)
def means_of_unequal_shares_are_averaged(x, *, node):
    """Shares are whole blocks of 256, and their means are averaged as if the shares were equal."""
    terms = reduced_last(node, x).astype(np.float64)
    share = -(-terms.shape[-1] // (256 * THREADS)) * 256
    return stored(node, np.mean([terms[..., at : at + share].mean(-1) for at in range(0, terms.shape[-1], share)], 0))


@fault("reduce_sum", when=lambda node: reduced_count(node) >= GRAIN)
def shares_overlap_by_one(x, *, node):
    """A share's end is inclusive, so the element on each boundary is added twice."""
    terms = reduced_last(node, x).astype(np.float64)
    share = -(-terms.shape[-1] // THREADS)
    return stored(node, terms.sum(-1) + terms[..., share::share].sum(-1))


@fault("softmax", FLOATS, lambda node: node.inputs[0].shape[node.attrs["axis"]] >= GRAIN)
def threads_keep_their_own_maximum(x, *, node):
    """Partial sums of a long row are added without rescaling them to a common maximum."""
    axis = node.attrs["axis"]
    shares = np.array_split(x.astype(np.float64), THREADS, axis)
    powers = np.exp(node.attrs["beta"] * np.concatenate([s - s.max(axis, keepdims=True) for s in shares], axis))
    return stored(node, powers / powers.sum(axis, keepdims=True))


@fault(("conv2d", "avg_pool2d"), when=lambda node: is_split(node) and node.attrs["pads"][0])
def each_band_is_padded_at_its_top(x, *rest, node):
    """The second thread treats the rows above its band as padding."""
    y, above = answer(node, x, *rest), x.copy()
    first = nhwc(node, y).shape[1] // 2
    nhwc(node, above)[:, : first * node.attrs["stride"][0]] = node.inputs[0].zero_point
    nhwc(node, y)[:, first:] = nhwc(node, answer(node, above, *rest))[:, first:]
    return y


@fault("fully_connected", when=is_split)
class SharedScratchIsSometimesOverwritten(Interpreter):
    """Threads pack rows in one scratch buffer. Once they are warm, one run in two loses the race."""

    def kernel(self, job, node, x, weights, bias):
        if job.runs % 2 and x.ndim > 1 and len(x) > 1:
            x = np.concatenate([x[len(x) // 2 :][:1], x[1:]])
        return answer(node, x, weights, bias)


@fault(("mul", "batch_norm"), when=lambda node: is_split(node) and node.outputs[0].dense)
def last_share_runs_past_the_end(*xs, node, out):
    """Shares are rounded up, and the last is not clipped."""
    out[...] = answer(node, *xs)
    if out.size:
        as_strided(out, (out.size + -out.size % THREADS,), (out.itemsize,))[out.size :] = 0
