"""Drives a Python backend through its four stages. This is the only place that calls them."""

import itertools
import math
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from opcert.backend.stages import Backend, Inferred, Needs, Unsupported, Workload
from opcert.run.memory import Guarded
from opcert.run.messages import Action, Claim, Job, Outcome, Run, Status, Where, with_memory
from opcert.vocabulary.graph import Graph
from opcert.vocabulary.mistakes import unknown

_DEFAULT_NEEDS = Needs()
_ENGINE = Path(__file__).parent.parent
_MAX_MESSAGE = 2000


class Driver:
    """The same two questions as `Link` answers, asked in this process."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.description = backend.description

    def check(self, graphs: Sequence[Graph]) -> list[Claim]:
        return [self._claim(graph) for graph in graphs]

    def _claim(self, graph: Graph) -> Claim:
        try:
            self._backend.check(graph)
        except Unsupported as refusal:
            return Claim(Status.DECLINED, str(refusal)[:_MAX_MESSAGE] or "no reason given")
        except Exception as error:
            return Claim(Status.RAISED, explained("check", error))
        return Claim(Status.OK)

    def run(self, job: Job) -> Outcome:
        try:
            return self._run(job)
        except _Raised as raised:
            return Outcome(error=str(raised))

    def _run(self, job: Job) -> Outcome:
        graph, turns = job.graph, itertools.count()
        owners = {each.name: each.alias or each.name for each in graph.with_role("input", "output")}
        outputs = {each.name: owners[each.name] for each in graph.outputs}
        bound = [each for each in with_memory(graph) if each.role != "constant"]
        memory: dict[str, Guarded] = {}
        retired: list[Guarded] = []  # kept alive, so that a write through a stale address is a finding
        runs = []
        for step in job.steps:
            before, damage = list(memory.values()), []
            if step.action == Action.COMPILE:
                constants = {}
                for tensor in graph.with_role("constant"):
                    memory[tensor.name] = Guarded(tensor, _DEFAULT_NEEDS)
                    memory[tensor.name].fill(step.data[tensor.name], next(turns))
                    constants[tensor.name] = memory[tensor.name].buffer.array
                with _stage("compile"):
                    workload = self._backend.compile(replace(graph, constants=constants))
                    needs = _needs(workload, graph, owners)
            if step.action != Action.REFILL:
                for tensor in bound:
                    memory[tensor.name] = Guarded(tensor, needs[tensor.name])
                    memory[tensor.name].fill(None, next(turns))
                with _stage("bind"):
                    workload.bind({name: memory[owner].buffer for name, owner in owners.items()})
                damage += [memory[tensor.name].damage(writable=True) for tensor in bound]
            retired += [each for each in before if each not in memory.values()]
            for tensor in bound:
                memory[tensor.name].fill(step.data[tensor.name], next(turns))
            with _stage("run"):
                workload.run()
            damage += [each.damage(writable=name in outputs.values()) for name, each in memory.items()]
            damage += [
                replace(found, where=Where.REPLACED) for each in retired if (found := each.damage(writable=False))
            ]
            results = {name: memory[owner].elements() for name, owner in outputs.items()}
            runs.append(Run(results, [each for each in damage if each]))
        with _stage("reading the workload's attributes"):
            return _outcome(workload, graph, runs)


class _Raised(Exception):
    """The backend's exception, explained. Any other is a fault of ours, and must not become a verdict."""


@contextmanager
def _stage(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise _Raised(explained(name, error)) from None


def _needs(workload: Workload, graph: Graph, owners: Mapping[str, str]) -> dict[str, Needs]:
    """An allocation that two tensors share meets the needs of both."""
    if not isinstance(workload, Workload):
        raise TypeError(f"it returned {type(workload).__name__}, not an opcert.Workload")
    _require_tensors(workload.needs, graph)
    needs = dict.fromkeys(owners.values(), _DEFAULT_NEEDS)
    for name in workload.needs.keys() & owners.keys():
        met, asked = needs[owners[name]], workload.needs[name]
        needs[owners[name]] = Needs(
            math.lcm(met.alignment, asked.alignment),
            math.lcm(met.pitch_multiple, asked.pitch_multiple),
            max(met.padding, asked.padding),
        )
    return needs


def _outcome(workload: Workload, graph: Graph, runs: Sequence[Run]) -> Outcome:
    _require_tensors(workload.inferred, graph)
    inferred = {
        name: Inferred(tuple(map(int, each.shape)), str(each.storage)) for name, each in workload.inferred.items()
    }
    notes = [workload.notes] if isinstance(workload.notes, str) else list(map(str, workload.notes))
    counts = (None if each is None else int(each) for each in (workload.kernels, workload.auxiliary_bytes))
    return Outcome(None, runs, inferred, notes, bool(workload.observed), *counts)


def _require_tensors(names: Iterable[str], graph: Graph) -> None:
    known = [tensor.name for tensor in graph.tensors]
    for name in names:
        if name not in known:
            raise ValueError(unknown("tensor", name, known))


def explained(stage: str, error: BaseException) -> str:
    """The exception in a line, then the innermost few frames that are not the engine's."""
    frames = [
        each for each in traceback.extract_tb(error.__traceback__) if not Path(each.filename).is_relative_to(_ENGINE)
    ]
    where = "".join(traceback.format_list([each for each in frames if each.filename[0] != "<"][-3:]))
    return f"{stage} raised {type(error).__name__}: {str(error)[:_MAX_MESSAGE]}\n{where}".rstrip()
