"""Faults of caches that are keyed on too little, and of state that outlives a run."""

import numpy as np

from proof.planted.answers import (
    answer,
    with_output,
)
from proof.planted.indexing import (
    reduced_last,
)
from proof.planted.interpreter import Interpreter
from proof.planted.registration import (
    CONVOLUTIONS,
    FLOATS,
    POOLS,
    Q8,
    WEIGHTED,
    faults_of,
)
from proof.planted.storage import (
    stored,
)

fault = faults_of("stale state")


def signature(node, without=""):
    """A cache key: the operator, its types and shapes, and all attributes but one."""
    shapes = tuple(tensor and tensor.shape for tensor in (*node.inputs, *node.outputs))
    return node.op, node.types, shapes, tuple(item for item in node.attrs.items() if item[0] != without)


class KeyLacksAttribute(Interpreter):
    """Reuses the value of one attribute from the first node that was otherwise the same."""

    attribute = ""

    def kernel(self, job, node, *xs):
        value = self.cache.setdefault(signature(node, self.attribute), node.attrs[self.attribute])
        return answer(node, *xs, **{self.attribute: value})


@fault("clamp", FLOATS)
class BoundsAreKeyedAsText(Interpreter):
    """The program's key prints the bounds with six decimals, so 1e-7 and 0 share a program."""

    def kernel(self, job, node, x):
        return answer(node, x, **self.cache.setdefault("{min:f},{max:f}".format(**node.attrs), node.attrs))


@fault((*CONVOLUTIONS, "max_pool2d"))
class PlanKeyLacksPads(KeyLacksAttribute):
    """Plans are keyed on the shapes, which do not say on which side the padding lies."""

    attribute = "pads"


@fault("resize")
class ResizeTableKeyLacksCoordinates(KeyLacksAttribute):
    """The tables of indices and weights are shared between coordinate modes."""

    attribute = "coordinates"


@fault(("add", "fully_connected"))
class ProgramKeyLacksActivation(KeyLacksAttribute):
    """The activation is compiled into a program whose key does not hold it."""

    attribute = "activation"


@fault("fully_connected", when=lambda node: node.inputs[1].role == "constant")
class PackedWeightsAreKeyedOnShape(Interpreter):
    """Packed weights are shared by all layers of one shape and type."""

    def kernel(self, job, node, x, weights, bias):
        return answer(node, x, self.cache.setdefault((node.types, weights.shape), weights.copy()), bias)


@fault((*WEIGHTED, "gather"), when=lambda node: node.inputs[1].role == "input")
class SecondOperandIsPreparedOnce(Interpreter):
    """Weights or indices are prepared in the first run, although they are inputs."""

    def kernel(self, job, node, x, second, *rest):
        return answer(node, x, job.kept.setdefault("second", second), *rest)


@fault((*POOLS, "depthwise_conv2d"))
class IndirectionKeepsFirstAddresses(Interpreter):
    """The table of pointers into the input is built at the first bind only."""

    def read(self, job, tensor):
        return job.first_buffers[tensor.name].array.copy()


@fault("reduce_sum")
class AccumulatorIsClearedOnce(Interpreter):
    """The scratch accumulator is zeroed when it is allocated, not before each run."""

    def kernel(self, job, node, x):
        job.kept["total"] = job.kept.get("total", 0) + reduced_last(node, x).astype(np.float64).sum(-1)
        return stored(node, job.kept["total"])


@fault(("sigmoid", "exp", "rsqrt"), Q8)
class TableKeyLacksZeroPoint(Interpreter):
    """Lookup tables are keyed on the scales alone."""

    def kernel(self, job, node, x):
        key = node.op, node.types, node.inputs[0].scale, node.outputs[0].scale
        first = self.cache.setdefault(key, node)
        return answer(with_output(first, shape=x.shape), x)


@fault(("constant", "fill"))
class SourceIsWrittenOnce(Interpreter):
    """A node without inputs runs once, although the output's memory may change."""

    def write(self, job, tensor, result):
        if not job.runs:
            super().write(job, tensor, result)


@fault(("quantize", "dequantize"))
class ScaleIsCompiledIn(Interpreter):
    """Quantization parameters are constants of a program that is keyed on types and shapes."""

    def kernel(self, job, node, x):
        return answer(self.cache.setdefault(signature(node), node), x)
