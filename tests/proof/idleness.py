"""Finds cases that a kernel could pass without doing its job."""

from dataclasses import replace

import numpy as np

from opcert import evaluate
from opcert.case.evaluation import format_of
from opcert.spec.parameters import as_passed
from opcert_reference.interval import accepted
from proof import trying


def _passes(trial, answer):
    """Whether one way of answering, from a stimulus's values, is accepted for the last output every time."""
    output = trial.case.graph.nodes[-1].outputs[0]
    answers = (answer(stimulus.values) for stimulus in trial.case.stimuli)
    return all(
        values is not None
        and values.shape == output.shape
        and accepted(bounds[output.name], values.astype(float)).all()
        for values, bounds in zip(answers, trial.expected(), strict=True)
    )


def _by_default(trial, name):
    (node,), spec = trial.case.graph.nodes, trial.case.spec
    ignoring = replace(node, attrs={**node.attrs, name: as_passed(spec.attribute_defaults[name])})

    def answer(values):
        try:
            return evaluate(ignoring, *(values[each.name] if each else None for each in node.inputs))
        except (ValueError, IndexError):
            return None

    return answer


def _is_identity(graph, source):
    """Whether the graph's sizes make it copy this tensor, as a window of one element does, whatever the values."""
    random = np.random.default_rng(0)
    values = {each.name: np.zeros(each.shape, each.dtype.storage) for each in graph.tensors}
    values[source.name] = format_of(source).encode(random.uniform(0, 1, source.shape)).astype(source.dtype.storage)
    if source.dtype.kind != "float" and source.scale is None:
        values[source.name] = random.integers(0, 100, source.shape).astype(source.dtype.storage)
    for node in graph.nodes:
        result = evaluate(node, *(values[each.name] if each else None for each in node.inputs))
        values[node.outputs[0].name] = result
    return np.array_equal(result, values[source.name])


@np.errstate(all="ignore")
def idle_answers(trial):
    """The lazy answers that the case accepts."""
    graph, output = trial.case.graph, trial.case.graph.nodes[-1].outputs[0]
    if not output.size:
        return
    if _passes(trial, lambda _: format_of(output).encode(np.zeros(output.shape))):
        yield "zeros"
    for tensor in graph.with_role("input", "constant"):
        if tensor.dtype == output.dtype and _passes(trial, lambda values, name=tensor.name: values[name]):
            yield "a copy" if trial.case.spec.elementwise or not _is_identity(graph, tensor) else "an identity"
    if output.alias:
        starts = (each.values[output.alias].astype(float) for each in trial.case.stimuli)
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
