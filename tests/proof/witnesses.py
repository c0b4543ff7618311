"""Writes the set of cases that the smoke tier needs for the planted faults which its features miss.

`python -m proof.witnesses`, which `make smoke` runs.
"""

from concurrent.futures import ProcessPoolExecutor

from opcert.spec import catalogue, smoke
from opcert.spec.features import elements
from proof import faults, subjects, trying

HEAD = f"""\
# Written by `make smoke`. Each case catches a planted fault that the rest of the smoke tier misses.
version: 1

{smoke.NAMED}:
"""


def witnesses(operator, names):
    """For each of these faults, a small case that catches it by itself."""
    missed = {each.name: each for each in subjects.load("planted") if each.name in names}
    found = {}
    for group in trying.groups(operator):
        for row in group.rows:
            if len(found) == len(missed):
                return found
            if elements(group.spec, row) <= smoke.MAX_ELEMENTS:
                trial = trying.trial(group, row)
                for name in missed.keys() - found.keys():
                    if next(trying.hearing(missed[name].make()).findings([trial])).failed:
                        found[name] = trial.case.id
    return found


def main():
    planted = subjects.load("planted")
    with ProcessPoolExecutor(initializer=trying.quiet) as pool:
        caught = faults.caught_by(pool, planted, [trying.FEATURES])
        missed = [each for each in planted if not caught[each.name]]
        operators = sorted({each.operators[0] for each in missed})
        names = [{each.name for each in missed if each.operators[0] == operator} for operator in operators]
        ids = sorted({case for found in pool.map(witnesses, operators, names) for case in found.values()})
    text = HEAD + "".join(f"  - {each}\n" for each in ids)
    (catalogue.SHIPPED / "sets/smoke.yaml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
