"""Counts the planted faults that each tier, and each peer's tolerance, catches."""

from collections import defaultdict

from opcert.vocabulary.allowances import ALLOWANCES
from proof import peers, subjects, trying

SMOKE_TARGETS = {"smoke": 0.85, trying.FEATURES: 0}
"""The second is an estimate for faults that nobody has planted, and has no target."""
ALLOWED = "standard, with every allowance on"


def catches(operator, names, ways):
    """For each of these faults, the ways of testing that catch it on this operator."""
    faults = [each for each in subjects.load("planted") if each.name in names and operator in each.operators]
    found = defaultdict(dict)
    for tier in ways & {"smoke", trying.FEATURES, "standard"}:
        hearings = {(each.name, tier): trying.hearing(each.make()) for each in faults}
        if tier == "standard" and ALLOWED in ways:
            hearings |= {
                (each.name, ALLOWED): trying.hearing(each.make(), ALLOWANCES) for each in faults if not each.allowance
            }
        for (name, way), failure in trying.first_failures(hearings, operator, tier).items():
            found[name][way] = failure
    if ways & peers.TOLERANCES.keys():
        for name, failed in peers.caught({each.name: each.make() for each in faults}, operator).items():
            found[name].update(dict.fromkeys(failed))
    return found


def caught_by(pool, faults, ways):
    """For each fault, the ways that catch it on any of its operators."""
    names = {each.name for each in faults}
    operators = sorted({operator for each in faults for operator in each.operators})
    caught = {name: {} for name in names}
    for task in [pool.submit(catches, operator, names, set(ways)) for operator in operators]:
        for name, found in task.result().items():
            caught[name] = found | caught[name]
    return caught


def prove(pool, faults, ways, verbose):
    """Prints the figures, and says whether they meet their targets."""
    caught = caught_by(pool, faults, ways)
    print(f"planted faults: {len(faults)}, of {len({each.kind for each in faults})} kinds")
    met = True
    for way in ways:
        tried = [each for each in faults if way != ALLOWED or not each.allowance]
        missed = [each for each in tried if way not in caught[each.name]]
        if way in peers.TOLERANCES:
            print(f"  let through by {way}'s tolerance on uniform data: {len(missed)} of {len(tried)}")
            continue
        share = 1 - len(missed) / max(len(tried), 1)
        print(f"  caught by {way}: {len(tried) - len(missed)} of {len(tried)} ({share:.1%})")
        met &= share >= SMOKE_TARGETS.get(way, 1)
        for each in missed if way not in SMOKE_TARGETS or (verbose and way == "smoke") else ():
            print(f"    missed: {each.name} ({each.kind}; {', '.join(each.operators)})")
    for each in faults:
        case_id, finding = caught[each.name].get("standard", ("", None))
        if finding and (verbose or (finding.verdict == "error" and each.kind not in subjects.MAY_RAISE)):
            print(f"    {each.name}: {finding.verdict} in {case_id}: {finding.reason}")
            met &= finding.verdict != "error" or each.kind in subjects.MAY_RAISE
    return met
