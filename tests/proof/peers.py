"""What two other suites' methods would say: uniform random data, dense buffers, one run and a tolerance.

They are given our graphs, which is generous: their own suites hold far fewer shapes and attributes.
"""

import numpy as np

from opcert.case.assembly import build
from opcert.case.evaluation import code_range, evaluated
from opcert.run.driver import Driver
from opcert.run.messages import Action, Job, Status, Step
from proof import trying

TOLERANCES = {
    # Relative and absolute on floats, then absolute on integers and codes.
    "ONNX": (1e-3, 1e-7, 0),
    "Arm NN": (1e-2, 1e-6, 1),
}


def caught(backends, operator):
    """For each backend, the names of the tolerances that it fails."""
    found = {key: set() for key in backends}
    random = np.random.default_rng(0)
    for group in trying.groups(operator):
        for row in group.rows:
            live = [key for key in backends if len(found[key]) < len(TOLERANCES)]
            if not live:
                return found
            if row.values.keys() & {"alias", "gaps", "unaligned"}:
                continue
            case = build(group, row, 0)
            drivers = {key: Driver(backends[key]) for key in live}
            drivers = {key: each for key, each in drivers.items() if each.check([case.graph])[0].status == Status.OK}
            if drivers:
                job, right = _uniform(case, random)
                for key, driver in drivers.items():
                    found[key] |= _failed(driver.run(job), right)
    return found


def _uniform(case, random):
    graph, values = case.graph, dict(case.stimuli[0].values)
    for node, (_, spec) in zip(graph.nodes, case.spec.steps, strict=True):
        for position, tensor in enumerate(node.inputs):
            declared = spec.input_at(position)[1]
            # Indices, boxes, biases and divisors keep the suite's values, which are uniform within their domains.
            free = tensor and tensor.name in case.stimuli[0].values and not (position and spec.domain)
            if free and tensor.dtype.kind == "float":
                least = 0.01 if declared.values == "positive" else -1
                values[tensor.name] = random.uniform(least, 1, tensor.shape).astype(tensor.dtype.storage)
            elif free and declared.values == "any" and declared.part == "data" and not declared.type:
                codes = code_range(tensor.dtype)
                least, most = (codes.min, codes.max) if tensor.scale else (max(codes.min, -100), min(codes.max, 100))
                values[tensor.name] = random.integers(least, most + 1, tensor.shape).astype(tensor.dtype.storage)
    data = {name: array.tobytes() for name, array in values.items()} | {t.name: bytes(t.nbytes) for t in graph.outputs}
    for node, (_, spec) in zip(graph.nodes, case.spec.steps, strict=True):
        results = evaluated(spec, node, [values[each.name] if each else None for each in node.inputs])
        values.update({output.name: each for output, each in zip(node.outputs, results, strict=True)})
    return Job(graph, [Step(Action.COMPILE, data)]), {each: values[each.name] for each in graph.outputs}


def _failed(outcome, right):
    if outcome.error or outcome.inferred:
        return set(TOLERANCES)
    failed = set()
    for tensor, values in right.items():
        seen = np.frombuffer(outcome.runs[0].outputs[tensor.name], values.dtype).astype(np.float64)
        for name, (relative, absolute, steps) in TOLERANCES.items():
            bounds = (
                (relative, absolute) if tensor.dtype.kind == "float" else (0, steps * (tensor.dtype.kind != "bool"))
            )
            if not np.allclose(seen, values.astype(np.float64).ravel(), *bounds, equal_nan=True):
                failed.add(name)
    return failed
