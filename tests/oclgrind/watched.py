"""The OpenCL backend on Oclgrind, whose reports become errors: `--backend tests/oclgrind/watched.py:Watched`.

The backend's settings may follow, as in `Watched:variant=runs_4`.
"""

import os
import tempfile
from contextlib import contextmanager
from dataclasses import replace

from numpy.lib.array_utils import byte_bounds

import opcert_opencl
from opcert.backend import Backend, Workload

_SETTINGS = {
    "OCLGRIND_CHECK_API": "1",
    "OCLGRIND_DATA_RACES": "1",
    "OCLGRIND_UNIFORM_WRITES": "1",  # a race counts even if both sides write one value
    "OCLGRIND_MAX_ERRORS": str(2**31 - 1),  # the count is for the process, and later reports would be dropped
    "OCLGRIND_NUM_THREADS": "1",
}
_REPORT_BYTES = 1500


class OclgrindError(Exception):
    """The message is the start of what Oclgrind printed."""


class Watched(Backend):
    def __init__(self, settings="", rewrite=str):
        os.environ.update(_SETTINGS)
        os.environ.pop("OCLGRIND_LOG", None)
        os.environ.pop("OCLGRIND_QUICK", None)
        self._backend = opcert_opencl.create(f"oclgrind,{settings}", rewrite=lambda text: _unoptimized(rewrite(text)))
        self.description = replace(self._backend.description, name="oclgrind", options=())

    def check(self, graph):
        self._backend.check(graph)

    def compile(self, graph):
        return _WatchedWorkload(self._backend.compile(graph))


class _WatchedWorkload(Workload):
    def __init__(self, workload):
        self._workload = workload
        self.needs = workload.needs

    def bind(self, buffers):
        # Tensors that are computed in place must still share one Buffer.
        exact = {id(buffer): _without_guards(buffer, name in self.needs) for name, buffer in buffers.items()}
        self._workload.bind({name: exact[id(buffer)] for name, buffer in buffers.items()})

    def run(self):
        with _reports_raised():
            self._workload.run()


def _unoptimized(source):
    """The optimizer would drop a read whose value is unused. Sparing the kernels alone keeps their library quick."""
    return source.replace("kernel void ", "__attribute__((optnone)) kernel void ")


def _without_guards(buffer, image):
    """To Oclgrind a guard is valid memory, so the device gets only the bytes from the first element to the last.

    An image takes its last row whole.
    """
    low, high = byte_bounds(buffer.array) if buffer.array.size else (0, 0)
    if image:
        high += (buffer.pitch - buffer.array.shape[-1]) * buffer.array.itemsize
    return replace(buffer, memory=buffer.memory[buffer.start : buffer.start + high - low], start=0)


@contextmanager
def _reports_raised():
    """Oclgrind prints a report on the standard error, and carries on."""
    with tempfile.TemporaryFile() as log, os.fdopen(os.dup(2), "wb") as original:
        os.dup2(log.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(original.fileno(), 2)
        log.seek(0)
        if report := log.read(_REPORT_BYTES):
            raise OclgrindError(report.decode(errors="replace").strip())
