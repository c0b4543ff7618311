"""Elementwise operators that are fused wrongly behind a leading one."""

import numpy as np

from proof.planted.answers import answer, with_output
from proof.planted.indexing import along_channels, as_dense, nhwc_shape, tail
from proof.planted.interpreter import Fuser, Interpreter, after, onwards, operands
from proof.planted.registration import FLOATS, faults_of

fault = faults_of("wrong fusion")


def operand_of(lead, node):
    """The node's input that is not the leading operator's result."""
    return next(each for each in node.inputs if each.name != lead.outputs[0].name)


def with_operand(values, lead, node, replacement, *rest):
    changed = {**values, operand_of(lead, node).name: replacement}
    return onwards(changed, lead, values[lead.outputs[0].name], node, *rest)


@fault(("chain_conv_sub", "chain_depthwise_add_relu", "chain_matmul_add_gelu"))
class AnyVectorJoinsTheBias(Fuser):
    """A constant with as many elements as there are channels is taken to run along them."""

    def fused(self, values, lead, add, *rest):
        b = operand_of(lead, add)
        if b.role != "constant" or b.size != nhwc_shape(lead, lead.outputs[0])[-1]:
            return None
        return with_operand(values, lead, add, along_channels(lead, values[b.name]), *rest)


@fault("chain_conv_sub", FLOATS)
class FusedSubtractionHasOneOrder(Fuser):
    """The tail always subtracts its operand from the leading operator's result."""

    def fused(self, values, conv, sub):
        return answer(sub, *operands(sub, values)[::-1])


@fault("chain_conv_relu_add", FLOATS)
class ReluIsFusedAfterTheResidual(Fuser):
    """The post-operators run in a fixed order: the sum, then the activation."""

    def fused(self, values, conv, relu, add):
        return answer(relu, onwards(values, relu, values[conv.outputs[0].name], add))


@fault("chain_conv_mul_relu_cast", when=lambda node: node.inputs[2])
class BiasComesAfterTheFusedProduct(Fuser):
    """The product is applied to the accumulator, where a requantizing multiplier would be."""

    def fused(self, values, conv, mul, *rest):
        x, weights, bias = operands(conv, values)
        product = after(values, mul, answer(conv, x, weights, None))
        return onwards(values, mul, product + along_channels(conv, bias), *rest)


@fault("chain_matmul_mul_cast", ["F32"], allowance="tf32")
class TailRunsInTheTypeOfItsCast(Fuser):
    """The accumulator is narrowed to the output's type before the tail."""

    def fused(self, values, matmul, mul, cast):
        t = values[matmul.outputs[0].name]
        return onwards(values, matmul, answer(cast, t).astype(t.dtype), mul, cast)


@fault("chain_avg_pool_sub_tanh", FLOATS)
class TailComesBeforeTheDivision(Fuser):
    """The subtraction is applied to the window's total."""

    def fused(self, values, pool, sub, tanh):
        b = values[operand_of(pool, sub).name]
        return with_operand(values, pool, sub, b / b.dtype.type(np.prod(pool.attrs["kernel"])), tanh)


@fault(("chain_depthwise_add_relu", "chain_resize_add_relu"), FLOATS)
class LastChannelsMissTheActivation(Fuser):
    """The scalar loop behind the vectors of 4 lacks the last operator."""

    def fused(self, values, lead, add, relu):
        s, y = values[add.outputs[0].name], values[relu.outputs[0].name]
        return np.where(tail(y.shape[-1], 4), s, y) if y.shape[-1] > 4 else None


@fault(("chain_matmul_add_gelu", "chain_conv_mul_relu_cast", "chain_depthwise_add_relu"))
class TailOperandIsIndexedWithinTheTile(Fuser):
    """The operand's column lacks the origin of the tile, which is 128 wide."""

    def fused(self, values, lead, node, *rest):
        b = np.atleast_1d(values[operand_of(lead, node).name])
        return with_operand(values, lead, node, b[..., np.arange(b.shape[-1]) % 128], *rest)


@fault(("chain_max_pool_mul_cast", "chain_depthwise_add_relu"))
class TailOperandHasOneImage(Fuser):
    """Every image of a batch reads the first one's operand."""

    def fused(self, values, lead, node, *rest):
        b = values[operand_of(lead, node).name]
        if b.ndim < 4 or len(b) != lead.outputs[0].shape[0]:
            return None
        return with_operand(values, lead, node, b[:1], *rest)


@fault(("chain_depthwise_mul_silu_cast", "chain_matmul_add_gelu"))
class TailOperandIsReadAsDense(Interpreter):
    """The leading operator's own tensors keep their pitch, but the tail's operand does not."""

    def read(self, job, tensor):
        array = job.buffers[tensor.name].array
        return (array if tensor in job.graph.nodes[0].inputs else as_dense(array)).copy()


@fault(("chain_depthwise_add_relu", "chain_fully_connected_residual"), FLOATS, allowance="finite_only")
class FusedReluDropsNaN(Fuser):
    """The tail uses fmax, although the operator alone does not."""

    def fused(self, values, lead, add, relu):
        return np.fmax(values[add.outputs[0].name], 0)


@fault("chain_resize_square_cast")
class TailIsHoistedAboveAnyResize(Fuser):
    """The square is computed on the smaller image, as only a nearest resize allows."""

    def fused(self, values, resize, square, cast):
        return answer(cast, answer(resize, answer(square, *operands(resize, values))))


@fault("chain_fully_connected_leaky_relu_dequantize")
class DequantizingTailKeepsTheLeadersScale(Fuser):
    """The activation's codes are read with the parameters of the operator before it."""

    def fused(self, values, lead, activation, dequantize):
        t = lead.outputs[0]
        moved = with_output(activation, scale=t.scale, zero_point=t.zero_point)
        return answer(dequantize, answer(moved, values[t.name]))


@fault(("chain_conv_two_outputs", "chain_diamond"), FLOATS)
class ActivationIsFusedIntoASharedResult(Interpreter):
    """The first user joins the producer, so the second user reads what that one gave."""

    def compute(self, job, values):
        super().compute(job, values)
        lead, first, *rest = job.graph.nodes
        values[rest[-1].outputs[0].name] = onwards(values, lead, values[first.outputs[0].name], *rest)


@fault(("chain_conv_residual", "chain_depthwise_residual", "chain_fully_connected_residual"), FLOATS)
class FusedResidualOverwritesItsInput(Fuser):
    """In place, the one kernel has stored half of its results when it computes the others."""

    def fused(self, values, lead, *rest):
        (out,), x = rest[-1].outputs, values[lead.inputs[0].name]
        if not out.alias:
            return None
        early = np.arange(x.size).reshape(x.shape) < x.size // 2 + 1
        spoiled = np.where(early, values[out.name], x)
        return np.where(early, spoiled, onwards(values, lead, after(values, lead, spoiled), *rest))


@fault("chain_reused_inputs", (*FLOATS, "S32"))
class FirstResultOverwritesAnInputStillNeeded(Fuser):
    """In place, every node writes to the output's memory."""

    def fused(self, values, add, *rest):
        t, alias = values[add.outputs[0].name], rest[-1].outputs[0].alias
        return onwards({**values, alias: t}, add, t, *rest) if alias else None


@fault("chain_forty", ["F16"])
class LongChainLosesAStepAtTheCut(Fuser):
    """A kernel holds 32 operators, and the next one starts at the 34th."""

    def fused(self, values, *nodes):
        return onwards(values, nodes[32], values[nodes[31].outputs[0].name], *nodes[33:])


@fault("chain_forty", ["F16"])
class ArgumentSlotsWrap(Interpreter):
    """A kernel has 12 slots for inputs, and the 13th input gets the first."""

    def read(self, job, tensor):
        inputs = job.graph.inputs
        return super().read(job, inputs[inputs.index(tensor) % 12])
