"""Any chain: node by node, fused, and with neighbouring nodes merged into one."""

from dataclasses import replace

import numpy as np

from opcert import Backend, Description, Unsupported, Workload
from opcert.spec import catalogue
from proof.legal import matrix, normalization, orders, transcendentals
from proof.legal.plain import plain
from proof.legal.storage import F32, activated, narrow, real, reals, stored
from proof.legal.terms import arranged, channels_last, factors
from proof.subjects import legal

_CHAINS = [name for name in catalogue.load().names if name.startswith("chain_")]
_WEIGHTED = ("conv2d", "depthwise_conv2d", "fully_connected")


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
            (out,), result = node.outputs, self.formula(graph, node, arrays)
            results[out.name] = stored(node, result)
            arrays[out.name] = self.passed_on(node, result)
        return results

    def formula(self, graph, node, arrays):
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
        if out.dtype.kind == "quantized" and node.op != "quantize":
            limits = np.iinfo(out.dtype.storage)
            return np.clip(activated(node, result), *real(out, np.array([limits.min, limits.max])))
        return activated(node, result) if out.dtype.kind == "float" else stored(node, result)


class _Merging(_Chain):
    """Wherever `merges` holds for a node and a float operand's producer, `merged` computes the two as one."""

    def takes(self, graph):
        return any(self._producer(graph, node) for node in graph.nodes)

    def formula(self, graph, node, arrays):
        if not (first := self._producer(graph, node)):
            return super().formula(graph, node, arrays)
        others = [real(each, arrays[each.name]) for each in _others(first, node)]
        return self.merged(first, node, _operands(first, arrays), others)

    def _producer(self, graph, second):
        for first in graph.nodes:
            (out,) = first.outputs
            plain_result = out.dtype.kind == "float" and first.attrs.get("activation", "none") == "none"
            if plain_result and second.inputs.count(out) == 1 and self.merges(first, second):
                return first
        return None


def _others(first, second):
    return [each for each in second.inputs if each and each != first.outputs[0]]


def _signs(first, second):
    """Those of the first node's result, and of the other operand, in an add or a sub."""
    if second.op != "sub":
        return 1, 1
    return (1, -1) if second.inputs[0] == first.outputs[0] else (-1, 1)


def _constants(first, second):
    """Whether only the first node's first operand comes at run time."""
    return all(each.role == "constant" for each in (*first.inputs[1:], *_others(first, second)) if each)


def _along_filters(node, values):
    """One value for each filter, in a shape that broadcasts against the weights."""
    if node.op != "depthwise_conv2d":
        return values.reshape(-1, *[1] * (len(node.inputs[1].shape) - 1))
    return values.reshape(-1, 1, 1) if node.attrs["layout"] == "NCHW" else values


def _with_channels_last(node, values):
    """An operand that broadcasts against the node's result, with as many axes."""
    return channels_last(node, values[(None,) * (len(node.outputs[0].shape) - values.ndim)])


@legal(_CHAINS)
class chain_fma(_Merging):
    def merges(self, first, second):
        return first.op == "mul" and second.op in ("add", "sub")

    def merged(self, mul, add, operands, others):
        own, other = _signs(mul, add)
        return own * np.multiply(*operands, dtype=np.float64) + other * others[0]


@legal(_CHAINS)
class chain_addend_starts_the_sum(_Merging):
    """As in C += A B: the accumulator is loaded with the tail's operand."""

    def merges(self, first, second):
        fits = first.outputs[0].shape == second.outputs[0].shape
        return fits and first.op in (*_WEIGHTED, "matmul") and second.op in ("add", "sub")

    def merged(self, lead, add, operands, others):
        (own, other), shape = _signs(lead, add), lead.outputs[0].shape
        if lead.op == "matmul":
            terms = matrix.terms_of(lead, *operands).reshape(-1, *shape)
        else:
            x, weights, bias = operands
            products = np.multiply(*factors(lead, x, weights))
            rows = [*products, *([] if bias is None else [np.tile(bias, products.shape[1])])]
            terms = np.stack([arranged(lead, row) for row in rows])
        return orders.in_order(np.concatenate([np.broadcast_to(other * others[0], (1, *shape)), own * terms]))


@legal(_CHAINS)
class chain_addends_folded(_Merging):
    def merges(self, first, second):
        return first.op == second.op == "add" and _constants(first, second)

    def merged(self, first, second, operands, others):
        return operands[0] + narrow(second)(operands[1] + others[0])


@legal(_CHAINS)
class chain_channel_constants_folded(_Merging):
    """A constant for each channel joins the bias, or scales it and the weights."""

    def merges(self, first, second):
        if first.op not in _WEIGHTED or second.op not in ("add", "sub", "mul") or not _constants(first, second):
            return False
        operand = _with_channels_last(first, np.empty(_others(first, second)[0].shape))
        return operand.size == operand.shape[-1] and first.outputs[0].shape == second.outputs[0].shape

    def merged(self, lead, second, operands, others):
        (x, weights, bias), step = operands, narrow(second)
        channels = channels_last(lead, np.empty(lead.outputs[0].shape)).shape[-1]
        constant, bias = np.resize(others[0], channels), 0 if bias is None else bias
        if second.op == "mul":
            return plain(lead, x, step(weights * _along_filters(lead, constant)), step(bias * constant))
        own, other = _signs(lead, second)
        return plain(lead, x, own * weights, step(own * bias + other * constant))


@legal(_CHAINS)
class chain_batch_norm_folded(_Merging):
    def merges(self, first, second):
        return first.op in _WEIGHTED and second.op == "batch_norm" and _constants(first, second)

    def merged(self, lead, norm, operands, others):
        (x, weights, bias), (mean, *parameters), step = operands, others, narrow(norm)
        factor, addend = normalization.folded(norm, mean if bias is None else step(mean - bias), *parameters)
        return plain(lead, x, step(weights * _along_filters(lead, factor)), addend)


@legal(_CHAINS)
class chain_addend_folded_into_the_next_bias(_Merging):
    """The convolution of a constant that was added in front is worked out beforehand."""

    def merges(self, first, second):
        return first.op == "add" and second.op in _WEIGHTED and _constants(first, second)

    def merged(self, add, lead, operands, others):
        x, addend = (np.broadcast_to(each, add.outputs[0].shape) for each in operands)
        weights, bias = (*others, None)[:2]
        return plain(lead, x, weights, None) + narrow(lead)(plain(lead, addend, weights, bias))


@legal(_CHAINS)
class chain_matrices_folded(_Merging):
    """x (A B) for (x A) B."""

    def merges(self, first, second):
        return first.op == second.op == "matmul" and not first.changed | second.changed and _constants(first, second)

    def merged(self, first, second, operands, others):
        x, left = operands
        inner = replace(first, outputs=(replace(first.outputs[0], shape=(len(left), others[0].shape[-1])),))
        return plain(second, x, narrow(second)(plain(inner, left, others[0])))


@legal(_CHAINS)
class chain_softmax_divides_last(_Merging):
    """As in fused attention: the powers go into the product, which is then divided by their total."""

    def merges(self, first, second):
        return (first.op, first.attrs.get("axis"), second.op) == ("softmax", -1, "matmul") and not second.changed

    def merged(self, softmax, matmul, operands, others):
        (x,) = operands
        powers = transcendentals.exp_by_exp2((x - x.max(axis=-1, keepdims=True)) * F32(softmax.attrs["beta"]))
        return plain(matmul, narrow(softmax)(powers), others[0]) / powers.sum(axis=-1, keepdims=True)
