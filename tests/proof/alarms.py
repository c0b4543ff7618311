"""Counts the cases on which the judge blames a legal implementation."""

from collections import Counter

from opcert.vocabulary.ids import Globs
from proof import subjects, trying

_SHOWN = 3
PARTS = 4
"""The first seed runs every case. To save time the others take turns at so many parts of each group."""


def alarms(operator, seed, names, tier, parts=1):
    """The passes of each implementation, its failures, and which of them needed their allowance."""
    legal = [each for each in subjects.load("legal") if each.name in names and operator in each.operators]
    hearings = {each.name: trying.hearing(each.make(), filter(None, [each.allowance])) for each in legal}
    passes, failures = Counter(), []
    types = Globs(label for each in legal for label in each.types)
    groups = (each for each in trying.groups(operator, tier) if types.match(each.signature.label))
    for turn, group in enumerate(groups, seed):
        built = [trying.trial(group, row, seed) for row in group.rows[turn % parts :: parts]]
        for name, hearing in hearings.items():
            for trial, finding in zip(built, hearing.findings(built), strict=True):
                passes[name] += finding.verdict == "pass"
                if finding.failed:
                    failures.append((name, f"{trial.case.id} --seed {seed}: {finding.reason} {finding.elements[:1]}"))
    strict = {each.name: trying.hearing(each.make()) for each in legal if each.allowance and not seed}
    return passes, failures, set(trying.first_failures(strict, operator, tier))


def prove(pool, legal, seeds, parts):
    """Prints the figures, and says whether they meet their targets."""
    names = {each.name for each in legal}
    operators = sorted({operator for each in legal for operator in each.operators})
    passes, failures, needed = Counter(), [], set()
    work = (
        (operator, seed, names, "standard", parts if seed else 1) for seed in range(seeds) for operator in operators
    )
    for task in [pool.submit(alarms, *each) for each in work]:
        passed, failed, refused = task.result()
        passes, failures, needed = passes + passed, failures + failed, needed | refused
    print(f"legal implementations: {len(legal)}, over {seeds} seeds")
    print(f"  false alarms: {len(failures)} in {passes.total() + len(failures):,} cases")
    for name, count in Counter(name for name, _ in failures).items():
        print(f"    {name}: {count}", *[text for each, text in failures if each == name][:_SHOWN], sep="\n      ")
    asking = {each.name for each in legal if each.allowance}
    print(f"  failing without the allowance that they ask for: {len(needed)} of {len(asking)}")
    for name in sorted(asking - needed):
        print(f"    passes without it: {name}")
    for name in sorted(names - passes.keys()):
        print(f"    passes no case: {name}")
    return not failures and needed == asking and names == passes.keys()
