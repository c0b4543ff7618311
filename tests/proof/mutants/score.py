"""Counts the mutants that the standard tier catches."""

import tempfile
from collections import Counter
from functools import cache, partial

from proof.mutants import population
from proof.mutants.bench import Bench

TARGET = 0.95
SAMPLE = 500
PATIENCE = 4000
"""In a sample, a mutant that passes so many cases counts as a survivor. The whole tier takes minutes."""

_bench = cache(Bench)
"""One for each worker. Its children end when the worker does."""


def _fate(folder, patience, mutant):
    return _bench(folder).fate(mutant, patience)


def prove(pool, mutants, size, draw, verbose):
    """Prints the figures for a sample, or with no size for all, and says whether they meet the target."""
    everyone, equivalent = population.everyone(), population.equivalent()
    drawn = population.sample(mutants, size, draw)
    tried = [each for each in drawn if each.name not in equivalent]
    print(f"kernel mutants: a sample of {len(drawn)}, from {len(everyone)} sites")
    counts = Counter()
    with tempfile.TemporaryDirectory(prefix="opcert-mutants-") as folder:
        for mutant, fate in zip(tried, pool.map(partial(_fate, folder, size and PATIENCE), tried), strict=True):
            counts[fate.outcome] += 1
            if verbose or fate.outcome == "survived":
                print(f"    {fate.outcome}: {mutant.name} ({fate.detail})", flush=True)
    caught, live = counts["caught"], counts["caught"] + counts["survived"]
    share = caught / live if live else 1
    print(f"  left out: {len(drawn) - len(tried)} equivalent, {counts['not compiled']} that do not compile")
    print(f"  caught by standard: {caught} of {live} ({share:.1%})")
    stale = sorted(equivalent.keys() - everyone.keys())
    for name in stale:
        print(f"    listed as equivalent, but there is no such mutant: {name}")
    return share >= TARGET and not stale
