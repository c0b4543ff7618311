"""Building kernels, each once."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

import pyopencl as cl

from opcert.backend import DType
from opcert_opencl.devices import build
from opcert_opencl.kernel_text import KernelText
from opcert_opencl.operators import FAMILIES, OPERATORS
from opcert_opencl.recipe import Recipe
from opcert_opencl.source import kernel_text
from opcert_opencl.templates import library
from opcert_opencl.variants import PLAIN, Variant

_SPECIALIZED_KEPT = 256


@dataclass(frozen=True, slots=True)
class Kernel:
    handle: cl.Kernel
    group_size: int


class Programs:
    def __init__(self, context: cl.Context, preamble: str, rewrite: Callable[[str], str]) -> None:
        self._context = context
        self._preamble = preamble
        self._rewrite = rewrite
        self._general: dict[tuple[Variant, str], Kernel] = {}
        """By definition, so that operators which share a template share its kernel."""
        self.text = cache(kernel_text)
        self.specialized = lru_cache(_SPECIALIZED_KEPT)(self._specialized)

    def general(self, recipe: Recipe) -> Kernel:
        key = recipe.variant, self.text(recipe).general
        if key not in self._general:
            texts = {each.general: each for each in map(self.text, _siblings(recipe))}
            built = self._build(texts, recipe.variant, specialized=False)
            self._general = {(recipe.variant, text): kernel for text, kernel in built.items()} | self._general
        return self._general[key]

    def _specialized(self, recipe: Recipe, numbers: bytes, in_place: bool) -> Kernel:
        text = self.text(recipe)
        definition = text.specialized(numbers, in_place)
        return self._build({definition: text}, recipe.variant, specialized=True)[definition]

    def _build(self, texts: Mapping[str, KernelText], variant: Variant, specialized: bool) -> dict[str, Kernel]:
        """Both mappings are by definition."""
        size = "" if variant is PLAIN else "__attribute__((reqd_work_group_size(GROUP, 1, 1))) "
        head = f"{self._preamble}{variant.macros()}#define SPECIALIZED {int(specialized)}\n{library()}"
        kernels = [f"{size}kernel void {text.name}{definition}" for definition, text in texts.items()]
        program = build(self._context, self._rewrite("\n".join([head, *kernels])))
        return {definition: self._kernel(program, text.name, variant) for definition, text in texts.items()}

    def _kernel(self, program: cl.Program, name: str, variant: Variant) -> Kernel:
        handle = cl.Kernel(program, name)
        largest = handle.get_work_group_info(cl.kernel_work_group_info.WORK_GROUP_SIZE, self._context.devices[0])
        return Kernel(handle, min(variant.group, largest) if variant is PLAIN else variant.group)


def _siblings(recipe: Recipe) -> list[Recipe]:
    """A program costs the same whether it holds one kernel or twenty, so a single operator brings its family."""
    step, *fused = recipe.steps
    types = tuple(each.name for each in (*step.inputs, step.out) if isinstance(each, DType))
    if fused or recipe.image or types not in OPERATORS[step.op].signatures:
        return [recipe]
    family = next(family for family in FAMILIES if step.op in family)
    fitting = (
        name
        for name, each in family.items()
        if types in each.signatures
        and step.code < len(each.codes)
        and (recipe.variant is PLAIN or each.scheme == family[step.op].scheme)
    )
    return [recipe._replace(steps=(step._replace(op=name),)) for name in fitting]
