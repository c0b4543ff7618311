"""Times one graph on both sides, and refuses a time whose result is wrong."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyopencl as cl
import pyopencl.array
import torch

from gpu import peer, timing
from opcert.backend import Array, Graph
from opcert_opencl.backend import OpenCLBackend
from opcert_opencl.workload import OpenCLWorkload

_COPIED_BYTES = 2**29
_DIFFERENCE = {"F32": 1e-4, "F16": 5e-3}
"""The norm of the difference between the sides, over the norm of the result. Conformance is the suite's job."""


@dataclass(frozen=True)
class Times:
    """In seconds."""

    variant: str
    nbytes: int
    """Each input and output once."""
    build: float
    """To compile and bind our workload. The driver may have the kernel in its cache."""
    ours: float
    eager: float
    compiled: float | None


def copy_bandwidth(backend: OpenCLBackend) -> float:
    """Bytes read and written a second, by whichever side copies faster."""
    source = torch.randn(_COPIED_BYTES // 4, device="cuda")
    theirs = timing.seconds([partial(torch.empty_like(source).copy_, source)], torch.cuda.synchronize)
    first, second = (cl.array.to_device(backend.queue, source.cpu().numpy()) for _ in range(2))
    ours = timing.seconds([partial(cl.enqueue_copy, backend.queue, first.data, second.data)], backend.queue.finish)
    return 2 * _COPIED_BYTES / min(ours, theirs)


def measure(backend: OpenCLBackend, graph: Graph, compiled: bool) -> Times:
    nbytes = sum(each.nbytes for each in graph.with_role("input", "constant", "output"))
    sets = [peer.random_values(graph) for _ in range(timing.sets(nbytes))]
    variant, build, ours, result = _ours(backend, graph, sets)
    layouts, function = list(zip(*(peer.layouts(graph, each) for each in sets), strict=True)), peer.function(graph)

    def theirs(form: peer.Function, turns: Sequence[Sequence[torch.Tensor]]) -> float:
        _compare(graph, result, form(*turns[0]))
        return timing.seconds([partial(form, *each) for each in turns], torch.cuda.synchronize)

    torch.compiler.reset()
    eager = min(theirs(function, each) for each in layouts)
    fused = min(theirs(torch.compile(function, dynamic=False), each) for each in layouts) if compiled else None
    return Times(variant, nbytes, build, ours, eager, fused)


def _ours(
    backend: OpenCLBackend, graph: Graph, sets: Sequence[Mapping[str, torch.Tensor]]
) -> tuple[str, float, float, Array]:
    """The variant, the seconds to build and to run, and the result of the first set."""
    start = time.perf_counter()
    first = _bound(backend, graph)
    build = time.perf_counter() - start
    workloads = [first, *(_bound(backend, graph) for _ in sets[1:])]
    for workload, values in zip(workloads, sets, strict=True):
        for tensor in graph.inputs:
            workload.write(tensor.name, values[tensor.name].cpu().numpy())
    seconds = timing.seconds([each.enqueue for each in workloads], backend.queue.finish)
    return first.launches[0].recipe.variant.name, build, seconds, first.read(graph.outputs[0].name)


def _bound(backend: OpenCLBackend, graph: Graph) -> OpenCLWorkload:
    backend.check(graph)
    workload = backend.compile(graph)
    workload.bind_arrays(workload.new_arrays())
    return workload


def _compare(graph: Graph, ours: Array, theirs: torch.Tensor) -> None:
    wanted = (theirs.permute(0, 2, 3, 1) if peer.has_images(graph) else theirs).double()
    difference = float((torch.from_numpy(np.asarray(ours)).cuda() - wanted).norm() / wanted.norm())
    if not difference < _DIFFERENCE[graph.outputs[0].dtype.name]:
        raise SystemExit(f"the results of {[node.op for node in graph.nodes]} differ by {difference:.2g}")
