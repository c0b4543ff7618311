"""Drives a Python backend through its four stages. This is the only place that calls them."""

import itertools
import math
import traceback
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from opcert.backend.stages import Backend, Needs, Unsupported, Workload
from opcert.run.memory import Guarded
from opcert.run.messages import Action, Claim, Job, Outcome, Run, Status, with_memory
from opcert.vocabulary.graph import Graph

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
        graph, stage = job.graph, "compile"
        owners = {each.name: each.alias or each.name for each in graph.with_role("input", "output")}
        outputs = {each.name: owners[each.name] for each in graph.outputs}
        tensors, turns = with_memory(graph), itertools.count()
        memory: dict[str, Guarded] = {}
        retired = []  # kept alive, so that a write through a stale address is a finding and not a corrupt heap
        runs = []
        try:
            for step in job.steps:
                retired.append(dict(memory))
                if step.action == Action.COMPILE:
                    stage, constants = "compile", {}
                    for tensor in graph.with_role("constant"):
                        memory[tensor.name] = Guarded(tensor, _DEFAULT_NEEDS)
                        memory[tensor.name].fill(step.data[tensor.name], next(turns))
                        constants[tensor.name] = memory[tensor.name].buffer.array
                    workload = self._backend.compile(replace(graph, constants=constants))
                if step.action != Action.REFILL:
                    stage = "bind"
                    for tensor in (each for each in tensors if each.name in owners):
                        memory[tensor.name] = Guarded(tensor, _needs(workload, tensor.name, owners))
                    workload.bind({name: memory[owner].buffer for name, owner in owners.items()})
                for tensor in (each for each in tensors if each.name in owners):
                    memory[tensor.name].fill(step.data[tensor.name], next(turns))
                stage = "run"
                workload.run()
                damage = [each.damage(writable=name in outputs.values()) for name, each in memory.items()]
                results = {name: memory[owner].elements() for name, owner in outputs.items()}
                runs.append(Run(results, [each for each in damage if each]))
            facts = workload.observed, workload.kernels, workload.auxiliary_bytes
            return Outcome(None, runs, dict(workload.inferred), [str(note) for note in workload.notes], *facts)
        except Exception as error:
            return Outcome(error=explained(stage, error))


def _needs(workload: Workload, owner: str, owners: dict[str, str]) -> Needs:
    """An allocation that two tensors share meets the needs of both."""
    if not workload.needs:
        return _DEFAULT_NEEDS
    asked = [workload.needs.get(name, _DEFAULT_NEEDS) for name in owners if owners[name] == owner]
    alignment = math.lcm(_DEFAULT_NEEDS.alignment, *(each.alignment for each in asked))
    return Needs(alignment, math.lcm(*(each.pitch_multiple for each in asked)), max(each.padding for each in asked))


def explained(stage: str, error: BaseException) -> str:
    """The exception in a line, then the innermost few frames that are not the engine's."""
    frames = [
        each for each in traceback.extract_tb(error.__traceback__) if not Path(each.filename).is_relative_to(_ENGINE)
    ]
    where = "".join(traceback.format_list([each for each in frames if each.filename[0] != "<"][-3:]))
    return f"{stage} raised {type(error).__name__}: {str(error)[:_MAX_MESSAGE]}\n{where}".rstrip()
