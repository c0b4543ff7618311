"""Operators that are moved across others, merged with them or dropped, on a match that is too loose."""

import numpy as np

from proof.planted.answers import answer
from proof.planted.indexing import channels_first
from proof.planted.interpreter import Fuser, after, onwards, operands
from proof.planted.registration import FLOATS, faults_of
from proof.planted.storage import real, stored

fault = faults_of("wrong fusion")
_UNPADDED = (0, 0, 0, 0)


def padded(x, pads):
    return np.pad(x, [(0, 0), pads[:2], pads[2:], (0, 0)])


@fault("chain_add_conv", FLOATS)
class AddInFrontReachesThePadding(Fuser):
    """The add is applied to each tap as it is loaded, padding included."""

    def fused(self, values, add, conv):
        x, b = operands(add, values)
        if b.ndim > 1:
            return None
        s = answer(add, padded(x, conv.attrs["pads"]), b)
        return answer(conv, s, *operands(conv, values)[1:], pads=_UNPADDED)


@fault("chain_conv_relu_conv", FLOATS)
class SecondConvolutionReadsAHalo(Fuser):
    """The intermediate's tile is computed beyond the image, where it should be zero."""

    def fused(self, values, first, relu, second):
        if channels_first(first) or first.attrs["stride"] != (1, 1):
            return None
        pads = tuple(np.add(first.attrs["pads"], second.attrs["pads"]).tolist())
        r = answer(relu, answer(first, *operands(first, values), pads=pads))
        return answer(second, r, *operands(second, values)[1:], pads=_UNPADDED)


@fault("chain_mul_max_pool", FLOATS)
class FactorIsMovedBehindTheMaxPool(Fuser):
    """The product is taken on the smaller image, whatever the factor's sign."""

    def fused(self, values, mul, pool):
        x, b = operands(mul, values)
        return answer(mul, answer(pool, x), b) if b.ndim <= 1 else None


@fault("chain_transpose_matmul", FLOATS)
class AnyTransposeBecomesTheFlag(Fuser):
    """Only the last entry of the permutation is looked at."""

    def fused(self, values, transpose, matmul):
        (x,) = operands(transpose, values)
        return after(values, matmul, x.swapaxes(-1, -2)) if transpose.attrs["permutation"][-1] == x.ndim - 2 else None


@fault("chain_transpose_matmul", FLOATS)
class TransposeSetsTheFlag(Fuser):
    """A swap of the last two axes sets transpose_a, where it should turn it over."""

    def fused(self, values, transpose, matmul):
        if transpose.attrs["permutation"] != (0, 2, 1):
            return None
        return answer(matmul, *operands(transpose, values), operands(matmul, values)[1], transpose_a=True)


@fault("chain_add_transpose_sub", FLOATS)
class TransposeThatKeepsTheShapeIsDropped(Fuser):
    """Equal shapes on both sides are taken for an identity."""

    def fused(self, values, add, transpose, sub):
        (s,) = operands(transpose, values)
        return after(values, sub, s) if s.shape == transpose.outputs[0].shape else None


@fault("chain_add_transpose_sub", FLOATS)
class TransposeWithAUnitAxisIsAReshape(Fuser):
    """An axis of 1 is taken to mean that no element moves, though the other axes may swap."""

    def fused(self, values, add, transpose, sub):
        (s,) = operands(transpose, values)
        return after(values, sub, s.reshape(transpose.outputs[0].shape)) if 1 in s.shape else None


@fault("chain_matmul_softmax_matmul")
class AttentionIsMatchedOnAnyAxis(Fuser):
    """The pattern for attention does not look at the softmax's axis."""

    def fused(self, values, scores, linear, softmax, weighted):
        return after(values, weighted, answer(softmax, *operands(softmax, values), axis=-1))


@fault("chain_softmax_from_parts")
class SoftmaxIsMatchedWithoutKeptAxes(Fuser):
    """The pattern takes each row to be divided by its own total, though without keep_dims the totals form a row."""

    def fused(self, values, top, sub, exp, total, div):
        return onwards(values, total, answer(total, *operands(total, values), keep_dims=True), div)


@fault("chain_add_layer_norm_gelu")
class SkipLayerNormTakesTheLastAxis(Fuser):
    """The merged operator has no axis, so it normalizes each row alone."""

    def fused(self, values, add, norm, gelu):
        s, scale, offset = operands(norm, values)
        if scale.ndim == 1:
            return None
        rows = [answer(norm, s[:, row], scale[row], offset[row], axis=-1) for row in range(len(scale))]
        return answer(gelu, np.stack(rows, axis=1))


@fault("chain_relu_clamp", FLOATS)
class MergedClampEndsWithTheRelu(Fuser):
    """The merged clamp applies its lower end last, which is wrong where the upper one is negative."""

    def fused(self, values, relu, clamp, sub):
        return after(values, sub, answer(relu, answer(clamp, *operands(relu, values))))


@fault("chain_add_quantize_dequantize")
class QuantizedPairOnlyClamps(Fuser):
    """The pair is reduced to its range, and the rounding is lost."""

    def fused(self, values, add, quantize, dequantize):
        (s,), (t,) = operands(quantize, values), quantize.outputs
        codes = np.iinfo(t.dtype.storage)
        return stored(dequantize, np.clip(s, *real(t, np.array([codes.min, codes.max]))))


@fault("chain_requantize_twice")
class InnerQuantizedPairIsDropped(Fuser):
    """Of two pairs in a row, only the outer ends are kept."""

    def fused(self, values, first, there, back, last):
        return answer(last, values[first.outputs[0].name])


@fault("chain_mul_cast_cast_add", FLOATS)
class FusedIntegerStaysInAFloatRegister(Fuser):
    """In a fused kernel a cast only changes the type that would be stored."""

    def fused(self, values, mul, there, back, add):
        return after(values, add, values[mul.outputs[0].name])
