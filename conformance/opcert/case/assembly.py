"""Assembles a case: its tensors, nodes and stimuli, node by node."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from opcert.case import invalid, luck, plans, quantization, stimuli
from opcert.case.builder import make_node
from opcert.case.evaluation import decoded, use_of
from opcert.case.source import Source, Terms
from opcert.case.stimuli import Stimulus
from opcert.spec import parameters
from opcert.spec.grammar import Input, Step
from opcert.spec.groups import Row
from opcert.spec.operator import Spec
from opcert.spec.selection import Group
from opcert.vocabulary.dtypes import Array, DType
from opcert.vocabulary.graph import Graph, Node, Role, Shape, Tensor
from opcert_reference.formats import Quantized
from opcert_reference.operator import Use, channels_first_rank, to_channels_first

MAX_ELEMENTS = 1 << 28
_DRAWS = 16
"""Where all these draws are idle, that is the point of the case, as in x * 1."""
_ROW_GAP = 3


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
        """Whether NaN or infinity comes in, if only as the ordinary way to mask a key."""
        arrays = (array for each in self.stimuli for array in each.values.values())
        return any(each.severity == "special" for each in self.stimuli) or not all(
            np.isfinite(each).all() for each in arrays
        )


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
        self._quantizer = quantization.Quantizer(values["quantization"], values["span"], source)
        self._permuted_ranks = {channels_first_rank(values[key]) for key in values if key.endswith("layout")} - {0}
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
        prefix = f"{step.outputs[0]}." if self._spec.is_chain else ""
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
        output = self._output(step, spec, inputs, 0)
        if output.dtype.kind == "quantized":  # not fitted yet, but a definition must not take it for an integer
            output = replace(output, scale=1.0)
        use = use_of(inputs, output, attrs)
        taps = spec.operator.taps(use, [each.shape if each else None for each in inputs])
        terms = Terms(taps, spec.operator.headroom(use, taps), attrs.get("axes", (attrs.get("axis", -1),)))
        for name, declared in fresh.items():
            self._tensors[name] = self._quantized(self._tensors[name], declared, inputs, attrs, taps)
            self._arrays[name] = stimuli.draw(
                self._plan if name in self._focus else self._rest,
                self._tensors[name],
                declared,
                self._source,
                terms,
                self._focus,
            )
        inputs = [self._tensors[each.name] if each else None for each in inputs]
        use = use_of(inputs, output, attrs)
        if spec.domain:
            self._keep_to_domain(partial(spec.operator.confined, use, spec.domain), use, inputs, fresh)
        outputs = self._results(step, spec, use, inputs)
        self._tensors.update({each.name: each for each in outputs})
        self._work += sum(each.size for each in outputs) * taps + sum(each.size for each in inputs if each)
        return make_node(spec, inputs, outputs, attrs)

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
            if len(shape) in self._permuted_ranks:
                shape = tuple(shape[axis] for axis in to_channels_first(len(shape)))
        if math.prod(shape) > MAX_ELEMENTS:
            raise ValueError(f"{name} would have more than {MAX_ELEMENTS:,} elements")
        constant = own.constant if self._values["constant"] == "auto" else self._names_it("constant", name)
        return self._tensor(name, shape, self._signature.input(key, declared), "constant" if constant else "input")

    def _quantized(
        self, tensor: Tensor, declared: Input, inputs: Sequence[Tensor | None], attrs: Mapping[str, Any], taps: int
    ) -> Tensor:
        if declared.part == "bias" and self._signature.base.kind == "quantized":
            x, weights = (self._tensors[each.name] for each in inputs[:2] if each)
            return quantization.bias(tensor, x, weights)
        if tensor.dtype.kind != "quantized":
            return tensor
        axis = declared.channel_axis
        if declared.transposed_by and attrs[declared.transposed_by]:
            axis = {-1: -2, -2: -1}.get(axis, axis)
        return self._quantizer.input(tensor, declared, self._channel_axis(tensor, axis), taps)

    def _channel_axis(self, tensor: Tensor, declared: int) -> int:
        rank, axis = len(tensor.shape), self._values["channel_axis"]
        axis = (declared % max(rank, 1)) if axis is None else axis
        return to_channels_first(rank).index(axis) if rank in self._permuted_ranks else axis

    def _output(self, step: Step, spec: Spec, inputs: Sequence[Tensor | None], position: int) -> Tensor:
        """Without its shape or quantization."""
        if self._spec.is_chain:
            name, named = step.outputs[position], [self._signature.named.get(each) for each in step.outputs]
            dtypes = [each.dtype if each else None for each in inputs]
            signature = spec.signature_for(dtypes, named if inputs else [named[0] or self._signature.base])
        else:
            (name, declared), signature = spec.output_at(position), self._signature
            if declared.variadic:
                self._names[name] = [f"{name}{index}" for index in range(position + 1)]
                name += str(position)
        kept = step is self._spec.steps[-1][0] or self._names_it("keep", name)
        return self._tensor(name, (), spec.output_type(signature, position), "output" if kept else "temporary")

    def _reals(self, use: Use, inputs: Sequence[Tensor | None], index: int) -> list[Array | None]:
        return decoded(use, [self._arrays[each.name][index] if each else None for each in inputs])

    def _keep_to_domain(
        self, domain: Callable[..., Any], use: Use, inputs: Sequence[Tensor | None], fresh: Mapping[str, Input]
    ) -> None:
        def confined(index: int) -> Iterator[tuple[list[Array], Array, bool]]:
            """For each input that changes: its stimuli, its new values, and whether it repeats the stimulus before."""
            replaced = domain(self._reals(use, inputs, index))
            for tensor, fmt, after in zip(inputs, use.inputs, replaced, strict=True):
                if tensor and fmt and tensor.name in fresh and after is not None:
                    arrays = self._arrays[tensor.name]
                    kept = tensor.role == "constant" and index == len(arrays) - 1
                    yield arrays, fmt.encode(after).astype(tensor.dtype.storage, "C"), kept

        for index in range(len(self._plan)):
            changes = list(confined(index))
            if any(kept and values.tobytes() != arrays[index - 1].tobytes() for arrays, values, kept in changes):
                # A constant that two stimuli share goes through the domain with the other operands of each in turn.
                for arrays, _, kept in changes:
                    arrays[index] = arrays[index - kept]
                changes = list(confined(index))
            for arrays, values, kept in changes:
                arrays[index] = arrays[index - kept] = values

    def _results(self, step: Step, spec: Spec, use: Use, inputs: Sequence[Tensor | None]) -> list[Tensor]:
        """Runs the reference for the outputs' shapes and ranges, and for what later nodes read."""
        last, quantized = step is self._spec.steps[-1][0], isinstance(use.out, Quantized)
        needed = [i for i, way in enumerate(self._plan) if not last or not i or (quantized and way.fits_output)]
        reals = [spec.operator.reals(use, self._reals(use, inputs, index)) for index in needed]
        if self._spec.is_chain and len(reals[0]) != len(step.outputs):
            raise ValueError(f"{step.op} gives {len(reals[0])} outputs here")
        outputs = []
        for position, results in enumerate(zip(*reals, strict=True)):
            output = replace(self._output(step, spec, inputs, position), shape=results[0].shape)
            if last and not position:
                output = replace(output, alias=self._alias(output))
            if output.dtype.kind == "quantized":
                fitted = [each for index, each in zip(needed, results, strict=True) if self._plan[index].fits_output]
                output = self._quantizer.output(
                    output, fitted, spec.output_at(position)[1].range, spec.operator.step(use)
                )
            if output.dtype.per_channel:
                output = self._quantizer.by_channel(output, self._channel_axis(output, 0))
            if not last:
                stored = use_of(inputs, output, use.attrs, position)
                self._arrays[output.name] = [spec.operator.store(stored, each) for each in results]
            outputs.append(output)
        return outputs

    def _alias(self, output: Tensor) -> str | None:
        name: str = self._values["alias"]
        if name == "none":
            return None
        shared = self._tensors.get(self._inputs[0] if name == "both" else name)
        wanted = (output.shape, output.dtype, "input", output.row_gap, output.offset)
        if not shared or (shared.shape, shared.dtype, shared.role, shared.row_gap, shared.offset) != wanted:
            raise ValueError(f"to alias {name} it must be a run-time input with the output's shape, type and layout")
        return shared.name
