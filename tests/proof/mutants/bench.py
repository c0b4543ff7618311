"""Puts mutants to the real judge, in child processes that may crash or hang."""

import os
import sys
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from opcert.judge.hearing import Hearing
from opcert.run.link import Child
from opcert.run.process import Lost
from proof.mutants import backend, order

_START_SECONDS = 60
_BASE_SECONDS = 4
"""Twenty times what a kernel's first launch takes. Its program is built before this clock starts."""
_WORK_PER_SECOND = 1_000_000
_SPARING = 0.25


class Fate(NamedTuple):
    outcome: Literal["caught", "survived", "not compiled"]
    detail: str


class Bench:
    """`folder` takes the kernel cache. Benches in different processes may share it."""

    def __init__(self, folder):
        self._switch = Path(folder, f"mutant-{os.getpid()}")
        environment = {
            "PYTHONPATH": os.pathsep.join(sys.path),
            "POCL_CACHE_DIR": str(folder),
            "POCL_MAX_PTHREAD_COUNT": "1",
            "PYOPENCL_NO_CACHE": "1",
            "CUDA_CACHE_DISABLE": "1",
        }
        command = [sys.executable, "-m", "opcert.run.child", f"{backend.__file__}:Switched:{self._switch}"]
        self._plain = Child(command, environment, _START_SECONDS)
        # PoCL takes ten times as long to build a kernel with barriers if it optimizes.
        self._tiled = Child(command, environment | {"POCL_EXTRA_BUILD_FLAGS": "-cl-opt-disable"}, _START_SECONDS)

    def fate(self, mutant, patience=None):
        """It has survived if none of the first `patience` cases catches it."""
        count = 0
        for settings, trial in islice(order.trials(mutant), patience):
            count += 1
            finding = self._finding(settings, mutant.name, trial)
            if finding.verdict == "error":
                assert "BUILD_PROGRAM_FAILURE" in finding.reason, f"{mutant.name}: {finding.reason}"
                return Fate("not compiled", finding.reason.splitlines()[0])
            # A crash that a fresh process does not repeat may be the work of an earlier mutant.
            if (
                finding.failed
                and not finding.only_after_earlier_cases
                and self._passes_unmutated(settings, trial, finding.verdict)
            ):
                return Fate("caught", f"{finding.verdict} in {trial.case.id}, {settings}")
        return Fate("survived", f"{'the first' if count == patience else 'all'} {count} cases")

    def close(self):
        self._plain.close()
        self._tiled.close()

    def _passes_unmutated(self, settings, trial, verdict):
        """After a timeout it must do so with time to spare, or a slow case could pass for a hang."""
        finding = self._finding(settings, "", trial, _SPARING if verdict == "timeout" else 1)
        if finding.failed:
            self.close()  # a mutant may have damaged the process
        return finding.verdict == "pass" or finding.only_after_earlier_cases

    def _finding(self, settings, name, trial, share=1):
        link = self._plain if settings == order.PLAIN else self._tiled
        self._switch.write_text(f"{settings}\n{name}")
        try:
            _build(link, trial)
        except Lost:  # an earlier run damaged the process, and a fresh one starts
            _build(link, trial)
        seconds = _BASE_SECONDS + len(trial.schedule) * trial.case.work / _WORK_PER_SECOND
        return next(Hearing(link, link.describe(), seconds * share).findings([trial]))


def _build(link, trial):
    """Apart from the case, so that a slow build cannot pass for a hang."""
    link.check([trial.case.graph], _START_SECONDS)
