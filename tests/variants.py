"""Certifies each variant of the OpenCL backend, forced, on the operators that it affects and on the chains.

Other options go to `opcert run`.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path
from typing import get_args

from opcert.spec import catalogue
from opcert_opencl import VARIANTS, global_pools, images, relaxed
from opcert_opencl.operators import OPERATORS
from opcert_opencl.variants import Scheme


def rounds():
    """Operators, and the settings that affect them. The settings of a round share its cases' expected values."""
    for scheme in get_args(Scheme):
        operators = [name for name, each in OPERATORS.items() if each.scheme == scheme]
        variants = [each for each in VARIANTS.values() if each.scheme == scheme]
        yield (
            operators + list(global_pools.REDUCTIONS) * (scheme == "team"),
            [f"variant={each.name}" for each in variants],
        )
        if weighted := [name for name in operators if "weights" in OPERATORS[name].inputs]:
            yield weighted, [f"variant={each.name},weights=image" for each in variants if images.readable_by(each)]
    yield relaxed.OPERATORS, ["math=relaxed"]


def with_chains(operators):
    specs = catalogue.load()
    return [name for name in specs.names if any(spec.name in operators for _, spec in specs[name].steps)]


def verdicts(selection, columns, others):
    """The exit status, and a count for each column and verdict."""
    with tempfile.TemporaryDirectory() as folder:
        options = [*(f"--select={each}" for each in selection), *(f"--backend={each}" for each in columns), *others]
        status = subprocess.run([sys.executable, "-m", "opcert", "run", f"--report-dir={folder}", *options]).returncode
        results = Path(folder, "results.jsonl")
        lines = map(json.loads, results.read_text().splitlines()) if results.exists() else ()
        return status, Counter((each["backend"], each["verdict"]) for each in lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--only", nargs="+", default=["*"], metavar="GLOB", help="operators and chains")
    parser.add_argument("--cases", nargs="+", default=["*"], metavar="GLOB", help="what follows the operator in an id")
    parser.add_argument("--also", default="", metavar="OPTION", help="for every column: nvidia,specialize=always")
    options, others = parser.parse_known_args()
    rows, good, narrowed = [], True, (options.only, options.cases) != (["*"], ["*"])
    for operators, settings in rounds():
        names = [name for name in with_chains(operators) if any(fnmatchcase(name, each) for each in options.only)]
        if not names:
            continue
        columns = ["opencl:" + ",".join(filter(None, [options.also, each])) for each in settings]
        status, counts = verdicts([f"{name}/{each}" for name in names for each in options.cases], columns, others)
        # A narrowed round may hold nothing that a variant can run, and a run that judged nothing exits with 2.
        idle = {verdict for _, verdict in counts} == {"unsupported"}
        good &= status == 0 or (narrowed and idle)
        for column in columns:
            own = {verdict: count for (label, verdict), count in sorted(counts.items()) if label == column}
            good &= "pass" in own or narrowed
            rows.append(f"{column}: {', '.join(f'{count:,} {verdict}' for verdict, count in own.items())}")
    print("\n".join(rows) or "no variant affects those operators")
    return not (good and rows)


if __name__ == "__main__":
    sys.exit(main())
