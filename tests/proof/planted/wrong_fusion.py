"""Graph rewrites that are applied where they do not hold."""

from dataclasses import replace

import numpy as np

from proof.planted.answers import (
    answer,
    answer_in_shape,
    unactivated,
    unrounded,
)
from proof.planted.indexing import (
    along_channels,
    channels_first,
)
from proof.planted.interpreter import Fuser, Interpreter, after, operands
from proof.planted.registration import (
    FLOATS,
    QUANTIZED,
    faults_of,
    having,
)
from proof.planted.storage import (
    activated,
    real,
    stored,
)

fault = faults_of("wrong fusion")


def pool_with_pads(values, pad, pool, **attrs):
    """The pool over the pad's input, with the amounts added to its own; None unless only the image is padded."""
    amounts = pad.attrs["pads"]
    spatial = amounts[4:] if channels_first(pool) else amounts[2:-2]
    if sum(spatial) != sum(amounts):
        return None
    pads = tuple(own + more for own, more in zip(pool.attrs["pads"], spatial, strict=True))
    return answer_in_shape(replace(pool, inputs=pad.inputs), *operands(pad, values), pads=pads, **attrs)


@fault("chain_pad_avg_pool", when=having(mode="constant", value=0))
class FoldedPadLeavesTheDivisor(Fuser):
    """A pad of zeros becomes the pool's padding, which the divisor does not count."""

    def fused(self, values, pad, pool):
        return pool_with_pads(values, pad, pool)


@fault("chain_pad_max_pool", when=having(mode="constant", value=0))
class FoldedZerosNeverWin(Fuser):
    """A pad of zeros becomes the max pool's padding, which loses to negative values."""

    def fused(self, values, pad, pool):
        return pool_with_pads(values, pad, pool)


@fault("chain_pad_conv", when=lambda node: node.attrs["mode"] != "constant" or node.attrs["value"])
class AnyPadBecomesTheConvolutions(Fuser):
    """The amounts join the convolution's own, whatever the pad's mode or value."""

    def fused(self, values, pad, conv):
        return after(values, conv, answer(pad, *operands(pad, values), mode="constant", value=0))


@fault("chain_pad_l2_pool", when=having(mode="constant", value=0))
class FoldedPadLeavesTheMeanSquare(FoldedPadLeavesTheDivisor):
    """The same fold before l2_pool2d."""


@fault("chain_pad_avg_pool3d", when=having(mode="constant", value=0))
class FoldedPadLeavesTheVolumesDivisor(FoldedPadLeavesTheDivisor):
    """The same fold in three dimensions."""


@fault("chain_pad_max_pool3d", when=having(mode="constant", value=0))
class FoldedZerosNeverWinInAVolume(FoldedZerosNeverWin):
    """The same fold in three dimensions."""


@fault("chain_pad_avg_pool")
class AnyPadIsFoldedAsZeros(Fuser):
    """The fold counts the padding, as it should, but does not look at the pad's mode or value."""

    def fused(self, values, pad, pool):
        if any(pool.attrs["pads"]) or pool.attrs["ceil"]:
            return None
        return pool_with_pads(values, pad, pool, count_padding=True)


@fault("chain_cast_cast")
class CastPairIsDropped(Fuser):
    """A cast to a type of the same width and back is taken for lossless."""

    def fused(self, values, there, back):
        (x,) = operands(there, values)
        return x if there.outputs[0].dtype.storage.itemsize == x.itemsize else None


@fault("chain_transpose_transpose")
class EqualTransposesCancel(Fuser):
    """Two equal permutations are taken for inverses, if the shape allows it."""

    def fused(self, values, first, second):
        if first.attrs != second.attrs or first.inputs[0].shape != second.outputs[0].shape:
            return None
        return answer(
            replace(second, inputs=first.inputs),
            *operands(first, values),
            permutation=tuple(range(len(first.inputs[0].shape))),
        )


@fault("chain_transpose_transpose")
class PermutationsAreComposedBackwards(Fuser):
    """The merged permutation is q[p] instead of p[q]."""

    def fused(self, values, first, second):
        merged = tuple(second.attrs["permutation"][axis] for axis in first.attrs["permutation"])
        y = answer(replace(second, inputs=first.inputs), *operands(first, values), permutation=merged)
        return y.reshape(second.outputs[0].shape)


@fault("chain_conv_batch_norm", when=lambda node: node.inputs[2])
class FoldDoesNotScaleTheBias(Fuser):
    """The weights take the batch norm's gain, and the convolution's bias is added as it was."""

    def fused(self, values, conv, norm):
        x, weights, bias = operands(conv, values)
        if conv.attrs["activation"] != "none":
            return None
        y = unrounded(norm, answer(conv, x, weights, None), *operands(norm, values)[1:])
        return stored(norm, y + along_channels(conv, bias.astype(np.float64)))


@fault("chain_conv_batch_norm")
class FoldCrossesAnActivation(Fuser):
    """The batch norm is folded into a convolution that has an activation, which then comes last."""

    def fused(self, values, conv, norm):
        y = after(values, norm, answer(unactivated(conv), *operands(conv, values)))
        return stored(conv, y)


@fault("chain_conv_batch_norm")
class FoldUsesDefaultEpsilon(Fuser):
    """The folding pass does not read the batch norm's epsilon."""

    def fused(self, values, conv, norm):
        return answer(norm, *operands(norm, values), epsilon=1e-5)


@fault("chain_conv_add_relu", FLOATS)
class ReluIsFusedBeforeTheResidual(Fuser):
    """The post-operators run in a fixed order: the activation, then the sum."""

    def fused(self, values, conv, add, relu):
        t = values[conv.outputs[0].name]
        return after(values, add, np.maximum(t, np.zeros((), t.dtype)))


@fault(("chain_conv_add_relu", "chain_max_pool_add"))
class FusedResidualIsNotBroadcast(Fuser):
    """The fused sum reads its operand at the output's flat index, wrapped at the operand's size."""

    def fused(self, values, lead, add, *rest):
        t, b = operands(add, values)
        y = answer(add, t, np.resize(b, add.outputs[0].shape))
        return answer(rest[0], y) if rest else y


@fault(("chain_mul_add", "chain_conv_add_relu", "chain_sigmoid_gate", "chain_pad_max_pool"))
class FusedIntermediateIsNotWritten(Interpreter):
    """Fusion removes an intermediate although it is declared an output."""

    def write(self, job, tensor, result):
        if tensor.name == job.graph.nodes[-1].outputs[0].name:
            super().write(job, tensor, result)


@fault("chain_sigmoid_gate", FLOATS)
class GateOverwritesItsInput(Fuser):
    """The sigmoid is fused into the add, although the product needs the sum too."""

    def fused(self, values, add, sigmoid, mul):
        gate = values[sigmoid.outputs[0].name]
        return answer(mul, gate, gate)


@fault(("chain_add_add", "chain_mul_add"), QUANTIZED)
class FusionSkipsTheIntermediateClamp(Fuser):
    """The intermediate stays in a wide register, and never saturates."""

    def fused(self, values, first, add):
        t = activated(first, unrounded(first, *operands(first, values)))
        return stored(add, t + real(add.inputs[1], operands(add, values)[1]))


@fault("chain_mul_add")
class MultiplyAddDropsInnerActivation(Fuser):
    """The pattern for a multiply-add does not look at the product's activation."""

    def fused(self, values, mul, add):
        return after(values, add, answer(unactivated(mul), *operands(mul, values)))
