"""From a recipe to a kernel in OpenCL C. docs/opencl-kernels.md lists the placeholders of templates and formulas."""

import re
from typing import NamedTuple

from opcert.backend import DType
from opcert_opencl.kernel_text import KernelText, Parameter, Part
from opcert_opencl.limits import CONFINING_ATTRIBUTES
from opcert_opencl.operator import Code
from opcert_opencl.operators import OPERATORS
from opcert_opencl.recipe import Recipe
from opcert_opencl.storage import STORAGE, converted, number_type, unsigned, words
from opcert_opencl.templates import Template, opening
from opcert_opencl.variants import PLAIN

_PLACEHOLDER = re.compile(r"\$(\w+)(?:\.(units|scale))?(?:\[([^\]]*)\])?")
_RESULT = re.compile(r"^( *)\$out\[(.*?)\] = (.*);$", re.MULTILINE)
_LANES = re.compile(r"^( *)(.*?)\$lanes\((\w+(?:\(.*?\))?)\) (\$out = )?(.*);$", re.MULTILINE)
_ONE_FORMULA = Template((), "    $out[at] = $formula;\n")


class _Moves(NamedTuple):
    """The lines around a loop over lanes, by the name of the array that each is for."""

    before: dict[str, str]
    after: dict[str, str]


def kernel_text(recipe: Recipe) -> KernelText:
    return _Writer(recipe).kernel()


class _Writer:
    """Writes one kernel, and declares each parameter when the text first needs it."""

    def __init__(self, recipe: Recipe) -> None:
        self._recipe, self._steps = recipe, recipe.steps
        self._parameters: dict[str, Parameter] = {}
        self._moves: _Moves | None = None
        """Set within `$lanes`."""
        self._decoded: dict[str, str] = {}
        """Declarations of the units under the result, which the next statement needs."""

    def kernel(self) -> KernelText:
        code, tiled = self._code(0), OPERATORS[self._steps[0].op].tiled_code
        template = code if isinstance(code, Template) else _ONE_FORMULA
        if tiled and self._recipe.variant is not PLAIN:
            template = tiled
        start = opening(template.opening)
        for ctype, name in (*start.parameters, *template.parameters):
            self._parameters[name] = Parameter(self._expand(0, ctype), 0, name)
        body = template.body if isinstance(code, Template) else template.body.replace("$formula", self._formula(0))
        body = self._expand(0, _LANES.sub(self._in_lanes, _RESULT.sub(self._at_one_place, body)))
        return KernelText(
            "_".join(["run", *(step.op for step in self._steps[:4])]), self._parameters, start.body + body
        )

    def _at_one_place(self, assignment: re.Match[str]) -> str:
        indent, place, result = assignment.groups()
        return "\n".join(indent + line for line in [f"const int8 place = {place};", *self._finish(result)])

    def _in_lanes(self, statement: re.Match[str]) -> str:
        """Loads all the runs that a statement reads, repeats it for each lane, and stores the runs that it writes."""
        indent, condition, run, stores, text = statement.groups()
        self._moves = moves = _Moves({}, {})
        inner = [
            "const int8 place = IN_LANE(here);",
            *(self._finish(text) if stores else self._statement(self._expand(0, text) + ";")),
        ]
        self._moves = None
        loop = ["EACH_LANE(here) {", *(f"    {line}" for line in inner), "}"]
        lines = [f"const Run here = {run};", *moves.before.values(), *loop, *moves.after.values()]
        return "\n".join(indent + line for line in [condition + "{", *(f"    {line}" for line in lines), "}"])

    def _finish(self, result: str) -> list[str]:
        """The leading operator's result, the steps behind it, and only then the stores, which may be in place."""
        lines = []
        for index in range(len(self._steps)):
            lines += self._step(index, self._formula(index) if index else result)
        for index, step in enumerate(self._steps):
            if step.stored:
                lines.append(f"{self._element(index, 'out', step.out, 'place')} = stored{index};")
        return lines

    def _step(self, index: int, expression: str) -> list[str]:
        """Every result takes its storage type, stored or not, so that fusion never changes an answer."""
        step = self._steps[index]
        storage, number, value = STORAGE[step.out], number_type([step.out]), f"result{index}"
        result = converted(self._expand(index, expression), self._number(index), step.out)
        if not CONFINING_ATTRIBUTES.isdisjoint(OPERATORS[step.op].attributes):
            low, high = (self._declare(number, index, name) for name in ("low", "high"))
            value = f"CONFINE({value}, {low}, {high})"
        encoded = storage.encode.format(value=value, **self._quantization(index, "out", step.out, "place"))
        lines = self._statement(f"const {number} result{index} = {result};")
        return [*lines, f"const {storage.ctype} stored{index} = {encoded};"]

    def _statement(self, line: str) -> list[str]:
        """Decoding comes first, since a compiler would branch around one that stands in an arm of `?:`."""
        decoded, self._decoded = self._decoded, {}
        return [*decoded.values(), line]

    def _code(self, index: int) -> Code:
        step = self._steps[index]
        return OPERATORS[step.op].codes[step.code]

    def _formula(self, index: int) -> str:
        code = self._code(index)
        assert not isinstance(code, Template), "a template can only lead a kernel"
        return code if isinstance(code, str) else code[self._dtypes(index)[0].kind]

    def _expand(self, index: int, text: str) -> str:
        operator = OPERATORS[self._steps[index].op]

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
        step = self._steps[index]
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
        if at == "place":
            identifier, ctype = f"{name}{index}_units", {"float": "float", "quantized": "int"}.get(dtype.kind, "long")
            self._decoded[identifier] = f"const {ctype} {identifier} = {units};"
            units = identifier
        return f"({units} * {quantization['scale']})" if quantization and part != "units" else units

    def _element(self, index: int, name: str, dtype: DType, at: str) -> str:
        ctype, view = STORAGE[dtype].ctype, self._declare("int8", index, name, "view")
        if self._recipe.image and (index, name) == (0, "weights"):
            macro, carrier = "FETCH", unsigned(dtype)
            memory = self._declare("read_only image1d_buffer_t", index, name, "image")
        else:
            memory = self._declare(f"global {'' if name == 'out' else 'const '}{ctype} *", index, name, "memory")
            if not self._moves or at != "place" or self._recipe.variant.lanes == 1:
                return f"{memory}[locate({view}, {at})]"
            macro, carrier = "STORE" if name == "out" else "LOAD", words(dtype, self._recipe.variant.lanes)
        assert self._moves, "an image is read a run at a time"
        elements = f"{name}{index}_lanes"
        declaration = f"{ctype} {elements}[LANES];"
        move = f"{macro}({elements}, {ctype}, {carrier}, {memory}, {view}, here);"
        self._moves.before[elements] = declaration if name == "out" else f"{declaration} {move}"
        if name == "out":
            self._moves.after[elements] = move
        return f"{elements}[lane]"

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
        return [self._steps[each].out if isinstance(each, int) else each for each in self._steps[index].inputs]

    def _number(self, index: int) -> str:
        return number_type(self._dtypes(index) or [self._steps[index].out])
