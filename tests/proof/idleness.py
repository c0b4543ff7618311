"""Finds cases that a kernel could pass without doing its job."""

from dataclasses import replace

import numpy as np

from opcert.case.evaluation import evaluated, format_of
from opcert.spec.parameters import as_passed
from opcert_reference.interval import accepted
from proof import trying


def _passes(trial, answer):
    """Whether one way of answering, from a stimulus's values, is accepted for the last node's outputs every time."""
    outputs = trial.case.graph.nodes[-1].outputs
    answers = (answer(stimulus.values) for stimulus in trial.case.stimuli)
    return all(
        [each.shape for each in results] == [each.shape for each in outputs]
        and all(
            accepted(bounds[output.name], _numbers(output, each)).all()
            for output, each in zip(outputs, results, strict=True)
        )
        for results, bounds in zip(answers, trial.expected(), strict=True)
    )


def _numbers(tensor, values):
    return values.astype(float if tensor.dtype.kind == "float" else np.int64)


def _by_default(trial, name):
    (node,), spec = trial.case.graph.nodes, trial.case.spec
    ignoring = replace(node, attrs={**node.attrs, name: as_passed(spec.attribute_defaults[name])})

    def answer(values):
        try:
            return evaluated(spec, ignoring, [values[each.name] if each else None for each in node.inputs])
        except (ValueError, IndexError):
            return []

    return answer


def _is_identity(case, source):
    """Whether the graph's sizes make it copy this tensor, as a window of one element does, whatever the values."""
    random, graph = np.random.default_rng(0), case.graph
    values = {each.name: np.zeros(each.shape, each.dtype.storage) for each in graph.tensors}
    values[source.name] = format_of(source).encode(random.uniform(0, 1, source.shape)).astype(source.dtype.storage)
    if source.dtype.kind != "float" and source.scale is None:
        values[source.name] = random.integers(0, 100, source.shape).astype(source.dtype.storage)
    for node, (_, spec) in zip(graph.nodes, case.spec.steps, strict=True):
        results = evaluated(spec, node, [values[each.name] if each else None for each in node.inputs])
        values.update({output.name: each for output, each in zip(node.outputs, results, strict=True)})
    return np.array_equal(results[0], values[source.name])


@np.errstate(all="ignore")
def idle_answers(trial):
    """The lazy answers that the case accepts."""
    graph, outputs = trial.case.graph, trial.case.graph.nodes[-1].outputs
    output = outputs[0]
    if not any(each.size for each in outputs):
        return
    if _passes(trial, lambda _: [format_of(each).encode(np.zeros(each.shape)) for each in outputs]):
        yield "zeros"
    for tensor in graph.with_role("input", "constant"):
        if tensor.dtype == output.dtype and _passes(trial, lambda values, name=tensor.name: [values[name]]):
            yield "a copy" if trial.case.spec.elementwise or not _is_identity(trial.case, tensor) else "an identity"
    if output.alias:
        starts = (_numbers(output, each.values[output.alias]) for each in trial.case.stimuli)
        kept = [accepted(bounds[output.name], start) for start, bounds in zip(starts, trial.expected(), strict=True)]
        if np.all(kept, axis=0).any():
            yield "an element left in place"


@np.errstate(all="ignore")
def survey(operator, tier):
    """The ids and lazy answers of cases; and the attributes' values that no case tells from the default."""
    idle, tried, told = [], set(), set()
    for group in trying.groups(operator, tier):
        for trial in trying.trials(group):
            idle += [(trial.case.id, answer) for answer in idle_answers(trial)]
            node = trial.case.graph.nodes[0]
            for name in () if group.spec.is_chain else node.changed & group.spec.attribute_defaults.keys():
                key = f"{operator}/{node.types}/{name}={node.attrs[name]}"
                tried.add(key)
                if key not in told and not _passes(trial, _by_default(trial, name)):
                    told.add(key)
    return idle, sorted(tried - told)
