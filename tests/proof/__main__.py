"""Prints how many planted faults and kernel mutants the suite catches, and how many false alarms it raises."""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch

from proof import alarms, faults, peers, subjects, trying
from proof.mutants import population, score

PARTS = ("faults", "legal", "mutants")
WAYS = ("standard", faults.ALLOWED, "smoke", trying.FEATURES, *peers.TOLERANCES)


def main():
    parser = argparse.ArgumentParser(prog="python -m proof", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: all")
    parser.add_argument("--only", default="*", metavar="GLOB", help="faults, implementations or mutants by name")
    parser.add_argument("--by", action="append", choices=WAYS, help="ways of catching faults (default: all)")
    parser.add_argument("--seeds", type=int, default=10, help="for legal implementations (default: 10)")
    parser.add_argument("--sample", type=int, default=score.SAMPLE, help="how many mutants (default: %(default)s)")
    parser.add_argument(
        "--all", dest="sample", action="store_const", const=None, help="every mutant and seed, on every case"
    )
    parser.add_argument("--draw", type=int, default=0, help="another number gives another sample of mutants")
    parser.add_argument("--verbose", action="store_true", help="name the case that catches each fault or mutant")
    option = parser.parse_args()

    def chosen(candidates):
        return [each for each in candidates if fnmatch(each.name, option.only)]

    met = True
    with ProcessPoolExecutor(initializer=trying.quiet) as pool:
        parts = {
            "faults": lambda: faults.prove(pool, chosen(subjects.load("planted")), option.by or WAYS, option.verbose),
            "legal": lambda: alarms.prove(
                pool, chosen(subjects.load("legal")), option.seeds, alarms.PARTS if option.sample else 1
            ),
            "mutants": lambda: score.prove(
                pool, chosen(population.everyone().values()), option.sample, option.draw, option.verbose
            ),
        }
        for name in [option.part] if option.part else PARTS:
            start = time.monotonic()
            met &= parts[name]()
            print(f"  in {time.monotonic() - start:.0f} s", flush=True)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
