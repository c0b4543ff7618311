"""Faults of attention and rotary embeddings."""

from dataclasses import replace

import numpy as np

from proof.planted.answers import answer, plain, with_input
from proof.planted.registration import FLOATS, HALVES, faults_of, having

BOOL_MASKED = ("*+BOOL",)


def visible(node, mask):
    """Marks the keys that each query sees, as [batch, heads, queries, keys]."""
    (*outer, queries, _), keys = node.inputs[0].shape, node.inputs[1].shape[2]
    reach = {"none": keys, "top_left": 0, "bottom_right": keys - queries}[node.attrs["causal"]]
    seen = np.broadcast_to(np.tri(queries, keys, reach, bool), (*outer, queries, keys))
    if mask is None:
        return seen
    return seen & (mask if mask.dtype == bool else mask.astype(np.float32) != -np.inf)


def with_addend(node, q, k, v, addend):
    """The answer with this F32 mask in place of the node's own."""
    node = replace(node, inputs=(*node.inputs[:3], node.inputs[0]))
    return answer(with_input(node, 3, **plain("F32")), q, k, v, addend.astype(np.float32))


def hiding(node, q, k, v, mask, hidden):
    """The answer with further keys hidden."""
    addend = 0 if mask is None else np.where(mask, 0, -np.inf) if mask.dtype == bool else mask.astype(np.float32)
    return with_addend(node, q, k, v, np.where(hidden, -np.inf, addend))


@faults_of("misread definition")("attention", when=lambda node: node.inputs[1].shape[1])
def grouped_heads_are_dealt_in_turn(q, k, v, mask, *, node):
    """Head h reads k and v at h % kv_heads."""
    heads = np.arange(q.shape[1]) % k.shape[1]
    return answer(node, q, k[:, heads], v[:, heads], mask)


@faults_of("misread definition")("attention", when=lambda node: not node.attrs["scale"] and node.inputs[2].shape[3])
def default_scale_takes_the_width_of_v(q, k, v, mask, *, node):
    """The head size is read from the output."""
    return answer(node, q, k, v, mask, scale=v.shape[3] ** -0.5)


@faults_of("window geometry")("attention", when=having(causal="bottom_right"))
def skipped_key_blocks_forget_the_cache_offset(q, k, v, mask, *, node):
    """The mask inside a block of 64 keys is right, but blocks are skipped by the top-left diagonal."""
    return hiding(node, q, k, v, mask, np.arange(k.shape[2]) // 64 > np.arange(q.shape[2])[:, None] // 64)


@faults_of("naive formula")("attention", when=lambda node: node.inputs[3])
def hidden_first_block_poisons_the_running_maximum(q, k, v, mask, *, node):
    """If the first 32 keys are all hidden, as with left padding, the rescaling takes exp(-inf - -inf)."""
    seen = visible(node, mask)
    poisoned = ~seen[..., :32].any(-1, keepdims=True) & seen.any(-1, keepdims=True)
    return np.where(poisoned, np.array(np.nan, q.dtype), answer(node, q, k, v, mask))


@faults_of("naive formula")("attention", BOOL_MASKED, having(masked_rows="unspecified"))
def false_in_the_mask_is_minus_ten_thousand(q, k, v, mask, *, node):
    """So a hidden key with a very large score still wins."""
    return with_addend(node, q, k, v, np.where(mask, 0, -1e4))


@faults_of("kernel chosen by shape")("attention", when=lambda node: node.inputs[0].shape[2] == 1)
def decoding_kernel_ignores_causal(q, k, v, mask, *, node):
    """One query is taken to see every key, which holds for bottom_right only."""
    return answer(node, q, k, v, mask, causal="none")


@faults_of("narrow intermediate")("attention", ("F16", "F16+BOOL"), allowance="narrow_accumulator")
def scores_overflow_half_before_the_scale(q, k, v, mask, *, node):
    """The product of q and k is stored as F16, although only the scaled score fits."""
    keys = np.repeat(k, q.shape[1] // max(k.shape[1], 1), 1).astype(np.float32)
    overflowed = (q.astype(np.float32) @ keys.swapaxes(2, 3)).astype(np.float16) == np.inf
    poisoned = (overflowed & visible(node, mask)).any(-1, keepdims=True)
    return np.where(poisoned, np.float16(np.nan), answer(node, q, k, v, mask))


@faults_of("narrow intermediate")("attention", HALVES, lambda node: not node.inputs[3], allowance="narrow_accumulator")
def scores_are_summed_in_the_data_type(q, k, v, mask, *, node):
    """Each scaled product of q and k is added to a sum in F16 or BF16."""
    keys = np.repeat(k, q.shape[1] // max(k.shape[1], 1), 1).astype(np.float32)
    scaled = q.astype(np.float32) * np.float32(node.attrs["scale"] or q.shape[3] ** -0.5)
    scores = np.zeros((*q.shape[:3], k.shape[2]), q.dtype)
    for step in range(q.shape[3]):
        scores = (scores.astype(np.float32) + scaled[..., :, None, step] * keys[..., None, :, step]).astype(q.dtype)
    return with_addend(node, np.zeros_like(q), k, v, scores)


@faults_of("threads")("attention", FLOATS, lambda node: node.inputs[1].shape[2] > 512)
def split_of_a_long_cache_drops_the_last_keys(q, k, v, mask, *, node):
    """More than 512 keys are shared between four workers, each of which takes keys // 4."""
    return hiding(node, q, k, v, mask, np.arange(k.shape[2]) >= k.shape[2] // 4 * 4)


@faults_of("misread definition")("rotary_embedding", when=lambda node: node.inputs[3])
def positions_are_counted_from_the_first(x, cos, sin, positions, *, node):
    """Only each sequence's first position is read, which breaks packed and left-padded sequences."""
    counted = positions[:, :1] + np.arange(positions.shape[1], dtype=positions.dtype)
    return answer(node, x, cos, sin, np.minimum(counted, len(cos) - 1))


@faults_of("narrow intermediate")("rotary_embedding", ("F16", "BF16"), lambda node: node.inputs[3])
def positions_pass_through_the_data_type(x, cos, sin, positions, *, node):
    """They are rounded from 257 up in BF16, and from 2049 up in F16."""
    rounded = positions.astype(np.float32).astype(x.dtype).astype(np.float32)
    return answer(node, x, cos, sin, np.minimum(rounded, len(cos) - 1).astype(positions.dtype))


@faults_of("misread definition")("rotary_embedding", when=having(interleaved=False))
def partial_rotation_pairs_across_the_whole_head(x, cos, sin, positions, *, node):
    """The partner of element i is i + depth / 2, not i + pairs."""
    pairs, half = cos.shape[-1], x.shape[-1] // 2
    order = np.r_[:pairs, half : half + pairs, pairs:half, half + pairs : x.shape[-1]]
    return answer(node, x[..., order], cos, sin, positions)[..., np.argsort(order)]


@faults_of("layout, strides")("rotary_embedding", when=having(sequence_axis=1))
def token_axis_is_guessed_from_the_tables(x, cos, sin, positions, *, node):
    """If the third axis is as long as the sequence, it is taken for the tokens."""
    return answer(node, x, cos, sin, positions, sequence_axis=2 if x.shape[1] == x.shape[2] else 1)
