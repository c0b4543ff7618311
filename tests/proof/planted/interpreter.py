"""A correct backend for whole graphs, with a hook at each step where a fault can be planted."""

import numpy as np

from opcert import Backend, Description, Unsupported, Workload
from opcert.spec import catalogue
from opcert.vocabulary.ids import Globs
from proof.planted.answers import answer


def operands(node, values):
    return [values[tensor.name] if tensor else None for tensor in node.inputs]


def after(values, node, first):
    """The node's answer with another first operand."""
    return answer(node, first, *operands(node, values)[1:])


def onwards(values, node, result, *rest):
    """The last answer of the later nodes, had this node given this result."""
    values = {**values, node.outputs[0].name: result}
    for each in rest:
        values[each.outputs[0].name] = result = answer(each, *operands(each, values))
    return result


class Job(Workload):
    def __init__(self, backend, graph):
        self.backend, self.graph = backend, graph
        self.first_buffers = self.buffers = None
        self.runs = 0
        self.kept = {}
        """What a fault carries from one run of this workload to the next."""

    def bind(self, buffers):
        self.buffers = dict(buffers)
        self.first_buffers = self.first_buffers or self.buffers

    @np.errstate(all="ignore")
    def run(self):
        values = {**self.graph.constants, **{t.name: self.backend.read(self, t) for t in self.graph.inputs}}
        self.backend.compute(self, values)
        for tensor in self.graph.outputs:
            self.backend.write(self, tensor, values[tensor.name])
        self.runs += 1


class Interpreter(Backend):
    """Claims what it was registered for. A `when` is asked about the graph's first node."""

    claims = ((), (), None)

    def __init__(self):
        self.description = Description(type(self).__name__, in_place=True, strides=True)
        self.cache = {}
        """What a fault carries from one workload to the next."""

    def check(self, graph):
        operators, types, when = self.claims
        patterns = ([step.op for step, _ in catalogue.load()[name].steps] for name in operators)
        if [node.op for node in graph.nodes] not in patterns:
            raise Unsupported("no kernel for this graph")
        if not Globs(types).match(graph.nodes[0].types) or (when and not when(graph.nodes[0])):
            raise Unsupported("no kernel for these types and attributes")

    def compile(self, graph):
        return Job(self, graph)

    def read(self, job, tensor):
        return job.buffers[tensor.name].array.copy()

    def compute(self, job, values):
        for node in job.graph.nodes:
            values[node.outputs[0].name] = self.kernel(job, node, *operands(node, values))

    def kernel(self, job, node, *xs):
        return answer(node, *xs)

    def write(self, job, tensor, result):
        job.buffers[tensor.name].array[...] = result


class Fuser(Interpreter):
    """Replaces the chain's last result with that of `fused`, unless it gives None or an intermediate is an output."""

    def compute(self, job, values):
        super().compute(job, values)
        nodes = job.graph.nodes
        if len(job.graph.outputs) == 1 and (result := self.fused(values, *nodes)) is not None:
            values[nodes[-1].outputs[0].name] = result

    def fused(self, values, *nodes):
        raise NotImplementedError
