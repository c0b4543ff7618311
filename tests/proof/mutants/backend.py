"""What the child process holds: the OpenCL backend with the settings and as the mutant that a file names.

The file has a line for each, and no mutant means the backend as it is. One process serves many mutants, since
starting it costs more than catching one.
"""

import resource
from contextlib import nullcontext
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

import opcert_opencl
from opcert.backend import Backend
from proof.mutants import library, pieces, population


@lru_cache(32)
def _backend(settings, mutant):
    return opcert_opencl.create(settings, rewrite=partial(library.rewritten, mutant.old, mutant.new) if mutant else str)


class Switched(Backend):
    def __init__(self, switch):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        self._switch = Path(switch)
        self.description = _backend("", None).description

    def check(self, graph):
        _backend(self._switched()[0], None).check(graph)
        zeros = {each.name: np.zeros(each.shape, each.dtype.storage) for each in graph.with_role("constant")}
        self.compile(replace(graph, constants=zeros))

    def compile(self, graph):
        settings, name = self._switched()
        mutant = population.everyone()[name] if name else None
        # Few kernels are needed to catch a mutant, so none brings its family.
        with (
            pieces.replaced(mutant.old, mutant.new) if mutant else nullcontext(),
            patch("opcert_opencl.programs._siblings", lambda each: [each]),
        ):
            return _backend(settings, mutant).compile(graph)

    def _switched(self):
        return self._switch.read_text().split("\n")
