"""Prints how many planted faults and kernel mutants the suite catches, and how many false alarms it raises."""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch

from proof import alarms, faults, peers, subjects, trying

PARTS = ("faults", "legal")
WAYS = ("standard", faults.ALLOWED, "smoke", *peers.TOLERANCES)


def main():
    parser = argparse.ArgumentParser(prog="python -m proof", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: all")
    parser.add_argument("--only", default="*", metavar="GLOB", help="faults, implementations or mutants by name")
    parser.add_argument("--by", action="append", choices=WAYS, help="ways of catching faults (default: all)")
    parser.add_argument("--seeds", type=int, default=10, help="for legal implementations (default: 10)")
    parser.add_argument("--verbose", action="store_true", help="name the case that catches each fault")
    option = parser.parse_args()

    def chosen(package):
        return [each for each in subjects.load(package) if fnmatch(each.name, option.only)]

    met = True
    with ProcessPoolExecutor(initializer=trying.quiet) as pool:
        parts = {
            "faults": lambda: faults.prove(pool, chosen("planted"), option.by or WAYS, option.verbose),
            "legal": lambda: alarms.prove(pool, chosen("legal"), option.seeds),
        }
        for name in [option.part] if option.part else PARTS:
            start = time.monotonic()
            met &= parts[name]()
            print(f"  in {time.monotonic() - start:.0f} s", flush=True)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
