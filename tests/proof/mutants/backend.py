"""What the child process holds: the OpenCL backend as whichever mutant a file names, or unmutated if it is empty.

One process serves many mutants, since starting it costs more than catching one.
"""

import resource
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

import opcert_opencl
from opcert.backend import Backend
from proof.mutants import pieces, population


class Switched(Backend):
    def __init__(self, switch):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        self._switch, self._unmutated = Path(switch), opcert_opencl.create()
        self._mutant = self._mutated = None
        self.description = self._unmutated.description

    def check(self, graph):
        self._unmutated.check(graph)
        zeros = {each.name: np.zeros(each.shape, each.dtype.storage) for each in graph.with_role("constant")}
        self.compile(replace(graph, constants=zeros))

    def compile(self, graph):
        if not (name := self._switch.read_text()):
            return self._unmutated.compile(graph)
        mutant = population.everyone()[name]
        if mutant is not self._mutant:
            self._mutant = mutant
            self._mutated = opcert_opencl.create(rewrite=partial(pieces.rewritten, mutant.old, mutant.new))
        # Few kernels are needed to catch a mutant, so none brings its family.
        with pieces.replaced(mutant.old, mutant.new), patch("opcert_opencl.programs._siblings", lambda each: [each]):
            return self._mutated.compile(graph)
