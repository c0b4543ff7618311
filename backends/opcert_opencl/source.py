"""From a recipe to a kernel in OpenCL C. docs/opencl.md lists the placeholders of templates and formulas."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from opcert.backend import DType
from opcert_opencl.limits import CONFINING_ATTRIBUTES
from opcert_opencl.operator import Code
from opcert_opencl.operators import OPERATORS
from opcert_opencl.recipe import Recipe
from opcert_opencl.storage import STORAGE, converted, number_type
from opcert_opencl.templates import Template

_PLACEHOLDER = re.compile(r"\$(\w+)(?:\.(units|scale))?(?:\[([^\]]*)\])?")
_RESULT = re.compile(r"^( *)\$out\[(.*?)\] = (.*);$", re.MULTILINE)

Part = Literal["value", "memory", "view", "scale", "scales", "channel", "zero_point"]


class Parameter(NamedTuple):
    """A kernel's parameter: one of a step's values, or a part of one of its operands."""

    ctype: str
    step: int
    name: str
    part: Part = "value"


@dataclass(frozen=True, slots=True)
class KernelSource:
    name: str
    parameters: Sequence[Parameter]
    text: str

    @property
    def nameless(self) -> str:
        return self.text.partition(self.name)[2]


def kernel_source(recipe: Recipe) -> KernelSource:
    return _Writer(recipe).kernel()


class _Writer:
    """Writes one kernel, and declares each parameter when the text first needs it."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._parameters = {"items": Parameter("int", 0, "items"), "extent": Parameter("int8", 0, "extent")}

    def kernel(self) -> KernelSource:
        code = self._code(0)
        template = code if isinstance(code, Template) else Template((), f"    $out[at] = {self._formula(0)};\n")
        for ctype, name in template.parameters:
            self._parameters[name] = Parameter(self._expand(0, ctype), 0, name)
        body = self._expand(0, _RESULT.sub(self._finish, template.body))
        name = "_".join(["run", *(step.op for step in self._recipe)])
        declarations = ",\n".join(f"    {each.ctype} {identifier}" for identifier, each in self._parameters.items())
        text = (
            f"kernel void {name}(\n{declarations}\n) {{\n"
            "    const int item = get_global_id(0);\n"
            "    if (item >= items) return;\n"
            "    const int8 at = unravel(item, extent);\n"
            f"{body}}}\n"
        )
        return KernelSource(name, list(self._parameters.values()), text)

    def _finish(self, assignment: re.Match[str]) -> str:
        """The leading operator's result, the steps behind it, and only then the stores, which may be in place."""
        indent, place, result = assignment.groups()
        lines = [f"const int8 place = {place};"]
        for index in range(len(self._recipe)):
            lines += self._step(index, self._formula(index) if index else result)
        for index, step in enumerate(self._recipe):
            if step.stored:
                lines.append(f"{self._element(index, 'out', step.out, 'place')} = stored{index};")
        return "\n".join(indent + line for line in lines)

    def _step(self, index: int, expression: str) -> list[str]:
        """Every result takes its storage type, stored or not, so that fusion never changes an answer."""
        step = self._recipe[index]
        storage, number, value = STORAGE[step.out], number_type([step.out]), f"result{index}"
        result = converted(self._expand(index, expression), self._number(index), step.out)
        if not CONFINING_ATTRIBUTES.isdisjoint(OPERATORS[step.op].attributes):
            low, high = (self._declare(number, index, name) for name in ("low", "high"))
            value = f"CONFINE({value}, {low}, {high})"
        encoded = storage.encode.format(value=value, **self._quantization(index, "out", step.out, "place"))
        return [f"const {number} result{index} = {result};", f"const {storage.ctype} stored{index} = {encoded};"]

    def _code(self, index: int) -> Code:
        step = self._recipe[index]
        return OPERATORS[step.op].codes[step.code]

    def _formula(self, index: int) -> str:
        code = self._code(index)
        assert not isinstance(code, Template), "a template can only lead a kernel"
        return code if isinstance(code, str) else code[self._dtypes(index)[0].kind]

    def _expand(self, index: int, text: str) -> str:
        operator = OPERATORS[self._recipe[index].op]

        def replacement(placeholder: re.Match[str]) -> str:
            name, part, at = placeholder.groups()
            if name == "number":
                return self._number(index)
            if name == "total":
                return "float" if self._dtypes(index)[0].kind == "float" else "long"
            if name in operator.attributes:
                return self._declare(self._expand(index, operator.attributes[name].ctype), index, name)
            return self._input(index, name, part, at or "place")

        return _PLACEHOLDER.sub(replacement, text)

    def _input(self, index: int, name: str, part: str | None, at: str) -> str:
        step = self._recipe[index]
        position = OPERATORS[step.op].inputs.index(name)
        origin, dtype = step.inputs[position], self._dtypes(index)[position]
        owner = (origin, "out") if isinstance(origin, int) else (index, name)
        if part == "scale" and dtype.per_channel:
            return f"{self._scales(*owner)}[{at}]"
        quantization = self._quantization(*owner, dtype, None if part else at)
        if part == "scale":
            return quantization.get("scale", "1")
        stored = f"stored{origin}" if isinstance(origin, int) else self._element(index, name, dtype, at)
        units = STORAGE[dtype].units.format(stored=stored, **quantization)
        return f"({units} * {quantization['scale']})" if quantization and part != "units" else units

    def _element(self, index: int, name: str, dtype: DType, at: str) -> str:
        pointer = f"global {'' if name == 'out' else 'const '}{STORAGE[dtype].ctype} *"
        memory, view = self._declare(pointer, index, name, "memory"), self._declare("int8", index, name, "view")
        return f"{memory}[locate({view}, {at})]"

    def _scales(self, index: int, name: str) -> str:
        return self._declare("global const float *", index, name, "scales")

    def _quantization(self, index: int, name: str, dtype: DType, at: str | None) -> dict[str, str]:
        """`at` is the element whose scale is wanted, if one is."""
        if dtype.kind != "quantized":
            return {}
        if not dtype.per_channel:
            scale = self._declare("float", index, name, "scale")
        elif at:
            scale = f"{self._scales(index, name)}[locate({self._declare('int8', index, name, 'channel')}, {at})]"
        else:
            scale = ""
        zero_point = "0" if dtype.symmetric else self._declare("int", index, name, "zero_point")
        return {"scale": scale, "zero_point": zero_point}

    def _declare(self, ctype: str, index: int, name: str, part: Part = "value") -> str:
        identifier = f"{name}{index}_{part}"
        self._parameters[identifier] = Parameter(ctype, index, name, part)
        return identifier

    def _dtypes(self, index: int) -> list[DType]:
        return [self._recipe[each].out if isinstance(each, int) else each for each in self._recipe[index].inputs]

    def _number(self, index: int) -> str:
        return number_type(self._dtypes(index) or [self._recipe[index].out])
