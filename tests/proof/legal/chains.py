"""Chains node by node, fused, and with their constants folded."""

import numpy as np

from opcert import Backend, Description, Unsupported, Workload
from proof.legal import normalization
from proof.legal.plain import plain
from proof.legal.storage import activated, narrow, real, reals, stored
from proof.subjects import legal

_CHAINS = [
    f"chain_{name}"
    for name in (
        "add_add",
        "cast_cast",
        "conv_add_relu",
        "conv_batch_norm",
        "max_pool_add",
        "mul_add",
        "pad_avg_pool",
        "pad_max_pool",
        "sigmoid_gate",
        "transpose_transpose",
    )
]


class _Computed(Workload):
    def __init__(self, graph, compute):
        self._graph, self._compute = graph, compute

    def bind(self, buffers):
        self._arrays = {name: buffer.array for name, buffer in buffers.items()}

    @np.errstate(all="ignore")
    def run(self):
        results = self._compute(self._graph, {**self._graph.constants, **self._arrays})
        for tensor in self._graph.outputs:
            self._arrays[tensor.name][...] = results[tensor.name]


def _operands(node, arrays):
    return reals(node, [tensor and arrays[tensor.name] for tensor in node.inputs])


class _Chain(Backend):
    def __init__(self):
        self.description = Description(type(self).__name__, in_place=True, strides=True)

    def check(self, graph):
        if graph.nodes[0].types == "S32" or not self.takes(graph):
            raise Unsupported("this variant does not apply")

    def compile(self, graph):
        return _Computed(graph, self.compute)

    def takes(self, graph):
        return True

    def compute(self, graph, arrays):
        """What each node stores."""
        results = {}
        for node in graph.nodes:
            (out,), result = node.outputs, self.formula(node, arrays)
            results[out.name] = stored(node, result)
            arrays[out.name] = self.passed_on(node, result)
        return results

    def formula(self, node, arrays):
        return plain(node, *_operands(node, arrays))

    def passed_on(self, node, result):
        return stored(node, result)


@legal(_CHAINS)
class chain_node_by_node(_Chain):
    pass


@legal(_CHAINS)
class chain_fused(_Chain):
    """Later nodes read a result that was clamped, but not rounded, even where it is an output too."""

    def passed_on(self, node, result):
        (out,) = node.outputs
        if out.dtype.kind == "quantized":
            limits = np.iinfo(out.dtype.storage)
            return np.clip(activated(node, result), *real(out, np.array([limits.min, limits.max])))
        return activated(node, result) if out.dtype.kind == "float" else stored(node, result)


@legal("chain_mul_add")
class chain_fma(_Chain):
    def takes(self, graph):
        return graph.outputs[0].dtype.kind == "float" and graph.nodes[0].attrs["activation"] == "none"

    def compute(self, graph, arrays):
        mul, add = graph.nodes
        product = np.multiply(*_operands(mul, arrays), dtype=np.float64)
        total = product + real(add.inputs[1], arrays[add.inputs[1].name])
        return {mul.outputs[0].name: stored(mul, product), add.outputs[0].name: stored(add, total)}


class _Folding(_Chain):
    """Two nodes become the first, with other constants."""

    def takes(self, graph):
        first, second = graph.nodes
        return (
            first.outputs[0].dtype.kind == "float"
            and first.outputs[0].role == "temporary"
            and first.attrs["activation"] == "none"
            and all(each.role == "constant" for each in (*first.inputs[1:], *second.inputs[1:]) if each)
        )

    def compute(self, graph, arrays):
        first, second = graph.nodes
        x, *own = _operands(first, arrays)
        others = [real(each, arrays[each.name]) for each in second.inputs[1:]]
        return {second.outputs[0].name: stored(second, plain(first, x, *self.folded(second, *own, *others)))}


@legal("chain_add_add")
class chain_addends_folded(_Folding):
    def folded(self, node, b, c):
        return [narrow(node)(b + c)]


@legal("chain_conv_batch_norm")
class chain_batch_norm_folded(_Folding):
    def folded(self, node, weights, bias, mean, *parameters):
        step = narrow(node)
        factor, addend = normalization.folded(node, mean if bias is None else step(mean - bias), *parameters)
        return step(weights * factor[:, None, None, None]), addend
