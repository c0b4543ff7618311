"""Assembles a case: its tensors, nodes and stimuli, node by node."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opcert.case import domain, invalid, luck, plans, quantization, stimuli
from opcert.case.builder import make_node
from opcert.case.evaluation import decoded, use_of
from opcert.case.source import Source, Terms
from opcert.case.stimuli import Stimulus
from opcert.case.tensors import Describer
from opcert.spec import parameters
from opcert.spec.grammar import Input, Step
from opcert.spec.groups import Row
from opcert.spec.operator import Spec
from opcert.spec.selection import Group
from opcert.spec.signatures import Signature
from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Graph, Node, Tensor
from opcert_reference.formats import Quantized
from opcert_reference.operator import Use

_DRAWS = 16
"""Where all these draws are idle, that is the point of the case, as in x * 1."""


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
        return replace(case, invalid=invalid.changed(group.spec, case.graph, row.change)) if row.change else case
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
        self._describer = Describer(group.spec, group.signature, values)
        self._tensors: dict[str, Tensor] = {}
        self._arrays: dict[str, list[Array]] = {}
        """For each tensor, its values in each stimulus."""
        self._work = 0

    def case(self, case_id: str) -> Case:
        nodes = tuple(self._node(step, spec) for step, spec in self._spec.steps)
        given = [name for name in self._describer.inputs if name in self._tensors]
        made = [
            Stimulus(way.name, self._severity(way), {name: self._arrays[name][index] for name in given})
            for index, way in enumerate(self._plan)
        ]
        return Case(case_id, self._spec, Graph(tuple(self._tensors.values()), nodes), made, self._work)

    def _severity(self, way: plans.Draw) -> plans.Severity:
        """No value is ordinary at a scale that no converter would choose."""
        return "extreme" if way.severity == "ordinary" and self._values["quantization"] == "tiny" else way.severity

    def _node(self, step: Step, spec: Spec) -> Node:
        prefix, focus = self._spec.prefix(step), self._describer.focus
        attrs = {name: parameters.as_passed(self._values[prefix + name]) for name in spec.attributes}
        inputs, fresh = self._operands(step, spec)
        signature = self._describer.signature(step, spec, inputs)
        # The output is not fitted yet, but a definition must not take a quantized one for an integer.
        dtype = spec.output_type(signature)
        unfitted = Tensor("", (), dtype, "temporary", scale=1.0 if dtype.kind == "quantized" else None)
        use = use_of(inputs, unfitted, attrs)
        taps = spec.operator.taps(use, [each.shape if each else None for each in inputs])
        terms = Terms(taps, spec.operator.headroom(use, taps), attrs.get("axes", (attrs.get("axis", -1),)))
        for name, declared in fresh.items():
            self._tensors[name] = tensor = self._quantized(self._tensors[name], declared, inputs, attrs, taps)
            plan = self._plan if name in focus else self._rest
            self._arrays[name] = stimuli.draw(plan, tensor, declared, self._source, terms, focus)
        inputs = [self._tensors[each.name] if each else None for each in inputs]
        use = use_of(inputs, unfitted, attrs)
        domain.confine(spec, use, inputs, self._arrays, fresh)
        outputs = self._results(step, spec, signature, use, inputs)
        self._tensors.update({each.name: each for each in outputs})
        self._work += sum(each.size for each in outputs) * taps + sum(each.size for each in inputs if each)
        return make_node(spec, inputs, outputs, attrs)

    def _operands(self, step: Step, spec: Spec) -> tuple[list[Tensor | None], dict[str, Input]]:
        """A node's inputs, and how the operator declares those that have no values yet."""
        names = self._describer.names
        slots = [(key, index, name) for key in step.inputs for index, name in enumerate(names.get(key, [key]))]
        fresh: dict[str, Input] = {}
        for position, (key, index, name) in enumerate(slots):
            _, declared = spec.input_at(position)
            if name and name not in self._tensors:
                self._tensors[name] = self._describer.input(key, index, declared, self._tensors)
            if name and name not in self._arrays:
                fresh[name] = declared  # one tensor in two places keeps to the later one's values
        return [self._tensors[name] if name else None for *_, name in slots], fresh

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
        return self._quantizer.input(tensor, declared, self._describer.channel_axis(tensor, axis), taps)

    def _reals(self, use: Use, inputs: Sequence[Tensor | None], index: int) -> list[Array | None]:
        return decoded(use, [self._arrays[each.name][index] if each else None for each in inputs])

    def _results(
        self, step: Step, spec: Spec, signature: Signature, use: Use, inputs: Sequence[Tensor | None]
    ) -> list[Tensor]:
        """Runs the reference for the outputs' shapes and ranges, and for what later nodes read."""
        last, quantized = step is self._spec.steps[-1][0], isinstance(use.out, Quantized)
        needed = [i for i, way in enumerate(self._plan) if not last or not i or (quantized and way.fits_output)]
        reals = [spec.operator.reals(use, self._reals(use, inputs, index)) for index in needed]
        if self._spec.is_chain and len(reals[0]) != len(step.outputs):
            raise ValueError(f"{step.op} gives {len(reals[0])} outputs here")
        outputs = []
        for position, results in enumerate(zip(*reals, strict=True)):
            output = self._describer.output(step, position, results[0].shape, spec.output_type(signature, position))
            if last and not position:
                output = self._describer.aliased(output, self._tensors)
            if output.dtype.kind == "quantized":
                fitted = [each for index, each in zip(needed, results, strict=True) if self._plan[index].fits_output]
                output = self._quantizer.output(
                    output, fitted, spec.output_at(position)[1].range, spec.operator.step(use)
                )
            if output.dtype.per_channel:
                output = self._quantizer.by_channel(output, self._describer.channel_axis(output, 0))
            if not last:
                stored = use_of(inputs, output, use.attrs, position)
                self._arrays[output.name] = [spec.operator.store(stored, each) for each in results]
            outputs.append(output)
        return outputs
