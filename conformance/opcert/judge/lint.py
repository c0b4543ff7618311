"""Checks specs against the reference: cases build, examples hold, and invalid graphs are invalid."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from opcert.backend.kernels import Kernels
from opcert.case.assembly import Case, build
from opcert.case.builder import GraphBuilder
from opcert.case.evaluation import evaluated
from opcert.judge.trial import Trial
from opcert.run.driver import Driver
from opcert.spec import document, parameters
from opcert.spec.catalogue import Catalogue
from opcert.spec.document import Map, Place
from opcert.spec.operator import Spec
from opcert.spec.selection import Group
from opcert.vocabulary.dtypes import Array
from opcert.vocabulary.graph import Graph, Node, Tensor
from opcert.vocabulary.mistakes import Mistake, unknown


def problems(specs: Catalogue, groups: Sequence[Group]) -> Iterator[str]:
    for spec in dict.fromkeys(group.spec for group in groups):
        for example, place in (
            document.items(spec.written["examples"], spec.written.place) if spec.file.examples else ()
        ):
            try:
                _check_example(specs, spec, example)
            except Mistake as mistake:
                yield str(mistake)
            except (ValueError, IndexError, TypeError, ArithmeticError) as error:
                yield f"{place}: {error}"
    for group in groups:
        try:
            for row in group.rows:
                _check_case(specs, build(group, row, 0), row.place)
        except Mistake as mistake:
            yield str(mistake)


def _check_case(specs: Catalogue, case: Case, place: Place) -> None:
    if case.invalid:
        if _valid(specs, case.invalid):
            raise place.mistake(f"{case.id} is a valid graph")
        return
    # The reference, run as a backend, must pass its own bound.
    backend = Kernels("reference")
    for _, spec in case.spec.steps:
        backend.op(spec.name)(partial(_by_reference, spec))
    trial = Trial(case)
    finding = trial.judge(Driver(backend).run(trial.job), backend.description)
    if finding.verdict != "pass":
        raise place.mistake(f"{case.id}: the reference itself is judged {finding.verdict}: {finding.reason}")


def _by_reference(spec: Spec, *arrays: Array | None, node: Node, outs: Sequence[Array]) -> None:
    for out, result in zip(outs, evaluated(spec, node, arrays), strict=True):
        out[...] = result


def _valid(specs: Catalogue, graph: Graph) -> bool:
    return not graph.flaw and all(_fits(specs, graph, node) for node in graph.nodes)


def _fits(specs: Catalogue, graph: Graph, node: Node) -> bool:
    """Whether the operator takes these inputs and attributes, and gives these outputs."""
    first, fields = node.outputs[0], [{"dtype": each.dtype.name, "scale": each.scale} for each in node.outputs]
    try:
        results = GraphBuilder(specs).several(node.op, node.inputs, node.attrs, fields)
    except (ValueError, IndexError):
        return False
    shared = [(each.shape, each.dtype) for each in graph.tensors if each.name == first.alias]
    shapes_fit = [each.shape for each in results] == [each.shape for each in node.outputs]
    return shapes_fit and shared in ([], [(first.shape, first.dtype)])


def _check_example(specs: Catalogue, spec: Spec, example: Map) -> None:
    for key in (key for key in ("types", *spec.outputs) if key not in example):
        raise example.place.mistake(f"the key {key!r} is missing")
    if (signature := spec.signatures.get(str(example["types"]))) is None:
        raise example.places["types"].mistake(unknown("types", example["types"], spec.signatures))
    attrs = parameters.row(spec.attributes, example.without(*spec.file.inputs, "types", *spec.outputs))
    builder = GraphBuilder(specs)
    inputs: list[Tensor | None] = []
    for name, declared in spec.file.inputs.items():
        if name not in example and not declared.optional:
            raise example.place.mistake(f"the key {name!r} is missing")
        for written in example[name] if declared.variadic else [example.get(name)]:
            values, fields = _stored(written)
            dtype = signature.input(name, declared).name
            inputs.append(None if values is None else builder.constant(f"{name}{len(inputs)}", values, dtype, **fields))
    answers = [
        (name, *_stored(written))
        for name, declared in spec.outputs.items()
        for written in (example[name] if declared.variadic else [example[name]])
    ]
    outputs = [{"dtype": spec.output_type(signature, at).name, **each[2]} for at, each in enumerate(answers)]
    graph = builder.build(*builder.several(spec.name, inputs, attrs, outputs))
    results = evaluated(spec, graph.nodes[0], [graph.constants[each.name] if each else None for each in inputs])
    if len(results) != len(answers):
        raise example.place.mistake(f"the reference gives {len(results)} outputs")
    for (name, values, _), seen in zip(answers, results, strict=True):
        right = np.array(values, seen.dtype)
        if right.shape != seen.shape or not ((seen == right) | (seen != seen) & (right != right)).all():
            raise example.places[name].mistake(f"the reference gives {seen.tolist()}")


def _stored(written: Any) -> tuple[Any, dict[str, Any]]:
    """Values alone, or `{codes, scale, zero_point}`."""
    if not isinstance(written, dict):
        return written, {}
    return written.get("codes"), {key: value for key, value in written.items() if key != "codes"}
