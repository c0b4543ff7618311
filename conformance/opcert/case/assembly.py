"""Assembles a case: its tensors, nodes and stimuli, node by node."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opcert.case import invalid, luck, plans, quantization, stimuli
from opcert.case.builder import make_node
from opcert.case.evaluation import decoded, use_of
from opcert.case.source import Source
from opcert.case.stimuli import Stimulus
from opcert.spec import parameters
from opcert.spec.grammar import Input, Step
from opcert.spec.groups import Row
from opcert.spec.operator import Spec
from opcert.spec.selection import Group
from opcert.vocabulary.dtypes import Array, DType
from opcert.vocabulary.graph import Graph, Node, Role, Shape, Tensor
from opcert_reference.operator import Use

MAX_ELEMENTS = 1 << 28
_DRAWS = 16
"""Where all these draws are idle, that is the point of the case, as in x * 1."""
_ROW_GAP = 3
_TO_NCHW = (0, 3, 1, 2)


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    spec: Spec
    graph: Graph
    stimuli: Sequence[Stimulus]
    work: int
    """About how many operations one run takes."""
    invalid: Graph | None = None
    """In an invalid case, the graph that must be refused; `graph` is its valid twin."""

    @property
    def special(self) -> bool:
        return any(each.severity == "special" for each in self.stimuli)


@np.errstate(all="ignore")
def build(group: Group, row: Row, seed: int) -> Case:
    """The same case for the same id and seed, on every machine."""
    case_id = f"{group.key}/{row.name}"
    try:
        source = Source(case_id, seed)
        for _ in range(_DRAWS):
            case = _Assembly(group, row, source).case(case_id)
            if group.spec.is_chain or not luck.idle(group.spec, case.graph.nodes[0], case.stimuli):
                break
        return replace(case, invalid=invalid.changed(case.graph, row.change)) if row.change else case
    except (ValueError, IndexError, TypeError, ArithmeticError) as error:
        raise row.place.mistake(f"{case_id} cannot be built: {error}") from None


class _Assembly:
    def __init__(self, group: Group, row: Row, source: Source) -> None:
        self._spec, self._signature, self._source = group.spec, group.signature, source
        self._values = values = group.spec.completed(row.values)
        base = group.signature.base
        self._plan = plans.plan(
            values["stimuli"], group.spec.defaults["stimuli"], base.kind == "integer", values["alias"] != "none"
        )
        self._rest = [plans.DENSE if values["rest"] is None else plans.holding(values["rest"])] * len(self._plan)
        """For the tensors that are not in focus."""
        self._quantizer = quantization.Quantizer(values["quantization"], source)
        self._channels_first = any(value == "NCHW" for key, value in values.items() if key.endswith("layout"))
        self._tensors: dict[str, Tensor] = {}
        self._arrays: dict[str, list[Array]] = {}
        """For each tensor, its values in each stimulus."""
        self._work = 0
        self._names = {name: self._tensor_names(name, each) for name, each in group.spec.file.inputs.items()}
        names = [each for names in self._names.values() for each in names if each]
        if values["same"] or values["alias"] == "both":
            self._names = {key: [names[0] if each else None for each in value] for key, value in self._names.items()}
            names = names[:1]
        self._inputs = names
        self._focus = [name for name in names if self._names_it("focus", name)]

    def case(self, case_id: str) -> Case:
        nodes = tuple(self._node(step, spec) for step, spec in self._spec.steps)
        given = [name for name in self._inputs if name in self._tensors]
        made = [
            Stimulus(way.name, self._severity(way), {name: self._arrays[name][index] for name in given})
            for index, way in enumerate(self._plan)
        ]
        return Case(case_id, self._spec, Graph(tuple(self._tensors.values()), nodes), made, self._work)

    def _severity(self, way: plans.Draw) -> plans.Severity:
        """No value is ordinary at a scale that no converter would choose."""
        return "extreme" if way.severity == "ordinary" and self._values["quantization"] == "tiny" else way.severity

    def _tensor_names(self, name: str, declared: Input) -> list[str | None]:
        if declared.variadic:
            return [f"{name}{index}" for index in range(len(self._values[name]))]
        return [None if self._values.get(name) == "none" else name]

    def _names_it(self, key: str, name: str) -> bool:
        """Whether a parameter that names tensors names this one."""
        value = self._values[key]
        words = value if isinstance(value, tuple) else (value,)
        return any(word in (name, "all") or name in self._names.get(word, ()) for word in words)

    def _node(self, step: Step, spec: Spec) -> Node:
        prefix = f"{step.output}." if self._spec.is_chain else ""
        attrs = {name: parameters.as_passed(self._values[prefix + name]) for name in spec.attributes}
        slots = [(key, index, name) for key in step.inputs for index, name in enumerate(self._names.get(key, [key]))]
        inputs: list[Tensor | None] = []
        fresh: dict[str, Input] = {}
        for position, (key, index, name) in enumerate(slots):
            if name and name not in self._tensors:
                self._tensors[name] = self._described(name, key, index, spec.input_at(position)[1])
            if name and name not in self._arrays:
                fresh[name] = spec.input_at(position)[1]  # one tensor in two places keeps to the later one's values
            inputs.append(self._tensors[name] if name else None)
        output = self._tensor(step.output, (), self._output_type(step, spec, inputs), self._output_role(step))
        taps = spec.operator.taps(use_of(inputs, output, attrs), [each.shape if each else None for each in inputs])
        for name, declared in fresh.items():
            self._tensors[name] = self._quantized(self._tensors[name], declared, inputs, taps)
            self._arrays[name] = stimuli.draw(
                self._plan if name in self._focus else self._rest,
                self._tensors[name],
                declared,
                self._source,
                taps,
                self._focus,
            )
        inputs = [self._tensors[each.name] if each else None for each in inputs]
        use = use_of(inputs, output, attrs)
        if spec.domain:
            self._keep_to_domain(use.applied(spec.domain), use, inputs, fresh)
        output = self._tensors[output.name] = self._result(
            spec, use, inputs, output, last=step is self._spec.steps[-1][0]
        )
        self._work += output.size * taps + sum(each.size for each in inputs if each)
        return make_node(spec, inputs, output, attrs)

    def _tensor(self, name: str, shape: Shape, dtype: DType, role: Role) -> Tensor:
        gap, offset = _ROW_GAP * self._names_it("gaps", name), int(self._names_it("unaligned", name))
        return Tensor(name, shape, dtype, role, row_gap=gap, offset=offset)

    def _described(self, name: str, key: str, index: int, declared: Input) -> Tensor:
        """An input without its quantization. In a chain, `declared` is that of its first user."""
        own = self._spec.file.inputs[key]
        if own.like and self._values.get(key, "auto") == "auto":
            shape = self._tensors[own.like].shape
        else:
            shape = self._spec.shapes(key, self._values)[index]
            if self._channels_first and len(shape) == 4:
                shape = tuple(shape[axis] for axis in _TO_NCHW)
        if math.prod(shape) > MAX_ELEMENTS:
            raise ValueError(f"{name} would have more than {MAX_ELEMENTS:,} elements")
        constant = own.constant if self._values["constant"] == "auto" else self._names_it("constant", name)
        return self._tensor(name, shape, self._signature.input(key, declared), "constant" if constant else "input")

    def _quantized(self, tensor: Tensor, declared: Input, inputs: Sequence[Tensor | None], taps: int) -> Tensor:
        if declared.part == "bias" and self._signature.base.kind == "quantized":
            x, weights = (self._tensors[each.name] for each in inputs[:2] if each)
            return quantization.bias(tensor, x, weights)
        if tensor.dtype.kind != "quantized":
            return tensor
        transposed = self._channels_first and len(tensor.shape) == 4
        axis = _TO_NCHW.index(declared.channel_axis) if transposed else declared.channel_axis
        return self._quantizer.input(tensor, declared, axis, taps)

    def _output_type(self, step: Step, spec: Spec, inputs: Sequence[Tensor | None]) -> DType:
        if not self._spec.is_chain:
            return spec.output_type(self._signature)
        if not inputs:
            return self._signature.named.get(step.output, self._signature.base)
        dtypes = [each.dtype if each else None for each in inputs]
        return spec.output_type(spec.signature_for(dtypes, self._signature.named.get(step.output)))

    def _output_role(self, step: Step) -> Role:
        return "output" if step is self._spec.steps[-1][0] or self._names_it("keep", step.output) else "temporary"

    def _reals(self, use: Use, inputs: Sequence[Tensor | None], index: int) -> list[Array | None]:
        return decoded(use, [self._arrays[each.name][index] if each else None for each in inputs])

    def _keep_to_domain(
        self, domain: Callable[..., Any], use: Use, inputs: Sequence[Tensor | None], fresh: Mapping[str, Input]
    ) -> None:
        for index in range(len(self._plan)):
            reals = self._reals(use, inputs, index)
            for tensor, fmt, before, after in zip(inputs, use.inputs, reals, domain(*reals), strict=True):
                if tensor and fmt and tensor.name in fresh and after is not before:
                    arrays = self._arrays[tensor.name]
                    kept = tensor.role == "constant" and index == len(arrays) - 1
                    arrays[index] = (
                        arrays[index - 1] if kept else fmt.encode(np.asarray(after)).astype(tensor.dtype.storage)
                    )

    def _result(self, spec: Spec, use: Use, inputs: Sequence[Tensor | None], output: Tensor, last: bool) -> Tensor:
        """Runs the reference for the output's shape and range, and for what later nodes read."""
        quantized = output.dtype.kind == "quantized"
        needed = [i for i, way in enumerate(self._plan) if not last or not i or (quantized and way.fits_output)]
        results = {index: spec.operator.real(use, self._reals(use, inputs, index)) for index in needed}
        output = replace(output, shape=results[0].shape, alias=self._alias(output, results[0].shape) if last else None)
        if quantized:
            fitted = [each for index, each in results.items() if self._plan[index].fits_output]
            output = self._quantizer.output(output, fitted, spec.file.output.range, spec.operator.step(use))
        if not last:
            use = use_of(inputs, output, use.attrs)
            self._arrays[output.name] = [spec.operator.store(use, each) for each in results.values()]
        return output

    def _alias(self, output: Tensor, shape: Shape) -> str | None:
        name: str = self._values["alias"]
        if name == "none":
            return None
        shared = self._tensors.get(self._inputs[0] if name == "both" else name)
        wanted = (shape, output.dtype, "input", output.row_gap, output.offset)
        if not shared or (shared.shape, shared.dtype, shared.role, shared.row_gap, shared.offset) != wanted:
            raise ValueError(f"to alias {name} it must be a run-time input with the output's shape, type and layout")
        return shared.name
