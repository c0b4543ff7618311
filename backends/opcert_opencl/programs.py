"""Building kernels, each once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import pyopencl as cl

from opcert.backend import DType
from opcert_opencl.devices import build
from opcert_opencl.operators import FAMILIES
from opcert_opencl.recipe import Recipe
from opcert_opencl.source import Parameter, kernel_source
from opcert_opencl.templates import library

_GROUP_SIZE = 64
"""Fixed, because PoCL compiles a kernel again for each new local size."""


@dataclass(frozen=True, slots=True)
class Kernel:
    handle: cl.Kernel
    parameters: Sequence[Parameter]
    group_size: int
    _scalars: dict[int, bytes] = field(default_factory=dict)

    def take(self, arguments: Sequence[bytes | cl.Buffer]) -> None:
        """Setting a scalar costs as much as a small kernel's run, so one that is unchanged is left as it stands."""
        for index, argument in enumerate(arguments):
            if not isinstance(argument, bytes):
                self.handle.set_arg(index, argument)
            elif self._scalars.get(index) != argument:
                self.handle.set_arg(index, argument)
                self._scalars[index] = argument


class Programs:
    def __init__(self, context: cl.Context, rewrite: Callable[[str], str]) -> None:
        self._context = context
        self._rewrite = rewrite
        self._kernels: dict[Recipe, Kernel] = {}
        self._built: dict[str, Kernel] = {}
        """By text without the name, so that operators which share a template share its kernel."""

    def kernel(self, recipe: Recipe) -> Kernel:
        if recipe not in self._kernels:
            text = kernel_source(recipe).nameless
            if text not in self._built:
                self._build(_siblings(recipe))
            self._kernels[recipe] = self._built[text]
        return self._kernels[recipe]

    def _build(self, recipes: Sequence[Recipe]) -> None:
        sources = {each.nameless: each for each in map(kernel_source, recipes)}.values()
        program = build(self._context, self._rewrite("\n".join([library(), *(each.text for each in sources)])))
        for source in sources:
            handle = cl.Kernel(program, source.name)
            largest = handle.get_work_group_info(cl.kernel_work_group_info.WORK_GROUP_SIZE, self._context.devices[0])
            self._built[source.nameless] = Kernel(handle, source.parameters, min(_GROUP_SIZE, largest))


def _siblings(recipe: Recipe) -> list[Recipe]:
    """A program costs the same whether it holds one kernel or twenty, so a single operator brings its family."""
    step, *fused = recipe
    if fused:
        return [recipe]
    types = tuple(each.name for each in (*step.inputs, step.out) if isinstance(each, DType))
    family = next(family for family in FAMILIES if step.op in family)
    fitting = (name for name, each in family.items() if types in each.signatures and step.code < len(each.codes))
    return [(step._replace(op=name),) for name in fitting]
