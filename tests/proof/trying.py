"""Runs implementations in this process, through the real judge, on the cases of one operator."""

import warnings
from dataclasses import replace

from threadpoolctl import threadpool_limits

from opcert.case.assembly import build
from opcert.judge.hearing import Hearing
from opcert.judge.trial import Trial
from opcert.run.link import InProcess
from opcert.spec import catalogue, smoke
from opcert.spec.selection import Selection, select

FEATURES = "smoke, by features alone"
"""The smoke tier without the cases that were added for planted faults."""
NETWORKS = ("mobilenet_v2", "resnet18", "transformer")
"""Groups that are left out, since the implementations here hold every term of a sum in memory."""


def quiet():
    """For each worker: faulty kernels overflow on purpose."""
    warnings.simplefilter("ignore")
    threadpool_limits(1)


def groups(operator, tier="standard"):
    """The valid cases, with the groups of large tensors last, since most searches end before them."""
    selected = select(catalogue.load(), Selection("smoke" if tier == FEATURES else tier, (operator,)))
    if tier == FEATURES:
        selected = map(_by_features, selected)
    found = [each for each in selected if not each.invalid and each.name not in NETWORKS]
    return sorted(found, key=lambda each: each.name.startswith(("large", "every")))


def _by_features(group):
    picks = smoke.covering(catalogue.load(), group.spec.name)
    return replace(group, rows=[row for row in group.rows if (group.signature.label, group.name, row.name) in picks])


def trial(group, row, seed=0):
    return Trial(build(group, row, seed))


def trials(group, seed=0):
    return [trial(group, row, seed) for row in group.rows]


def hearing(backend, allowances=()):
    description = replace(backend.description, allowances=dict.fromkeys(allowances, ("*",)))
    return Hearing(InProcess(backend), description)


def first_failures(hearings, operator, tier="standard", seed=0):
    """For each hearing that fails a case, the id and the finding of its first failure."""
    failures = {}
    for group in groups(operator, tier):
        if len(failures) == len(hearings):
            break
        built = trials(group, seed)
        for key in [key for key in hearings if key not in failures]:
            for each, finding in zip(built, hearings[key].findings(built), strict=True):
                if finding.failed:
                    failures[key] = each.case.id, finding
                    break
    return failures
