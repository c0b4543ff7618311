"""The standard tier's cases that reach a mutant, in the order that is likely to catch it with the fewest builds."""

from collections import defaultdict
from functools import cache, cached_property

from opcert.case.assembly import build
from opcert.judge.trial import Trial
from opcert.spec import catalogue
from opcert_opencl.planner import plan
from proof import trying
from proof.mutants import pieces

_GLANCE = 60
"""So many cases take about as long as building their program."""


class _Cell:
    """The cases of one operator and signature, which mostly share a program."""

    def __init__(self, groups):
        self._operator = groups[0].spec.name
        self._cases = [(group, row) for group in groups for row in group.rows]

    @cached_property
    def _recipes(self):
        """Those of the first case of each group."""
        firsts = {group.name: (group, row) for group, row in reversed(self._small)}
        return {launch.recipe for case in firsts.values() for launch in plan(build(*case, 0).graph)}

    @cached_property
    def _texts(self):
        return [pieces.reached(recipe) for recipe in self._recipes]

    def holds(self, mutant):
        owners = pieces.owners(mutant.old)
        if owners and not any(spec.name in owners for _, spec in self._cases[0][0].spec.steps):
            return False
        original = self._texts
        with pieces.replaced(mutant.old, mutant.new):
            return original != [
                pieces.rewritten(mutant.old, mutant.new, pieces.reached(each)) for each in self._recipes
            ]

    def glance(self):
        """The smoke tier, then some cases of each group, from its last, which tends to be its most extreme."""
        for index in range(len(self._glanced)):
            yield self._kept(index)

    def rest(self):
        glanced = {(group.name, row.name) for group, row in self._glanced}
        return (Trial(build(group, row, 0)) for group, row in self._cases if (group.name, row.name) not in glanced)

    @cached_property
    def _small(self):
        return [(group, row) for group, row in self._cases if not group.name.startswith(("large", "every"))]

    @cached_property
    def _glanced(self):
        smoke = _smoke(self._operator)
        places = defaultdict(list)
        for group, row in self._small:
            places[group.name].append((group, row))
        share = -(-_GLANCE // len(places))
        spread = [case for cases in places.values() for case in cases[:: -len(cases) // share]]
        first = [(group, row) for group, row in self._cases if f"{group.key}/{row.name}" in smoke]
        return first + [(group, row) for group, row in spread if f"{group.key}/{row.name}" not in smoke]

    @cached_property
    def _kept(self):
        """Bounds are then computed once for all mutants."""
        return cache(lambda index: Trial(build(*self._glanced[index], 0)))


@cache
def _smoke(operator):
    return {each for group in trying.groups(operator, "smoke") for each in group.ids}


@cache
def _cells():
    """One signature of each kind of type for each operator, floats first; then the other signatures; then chains."""
    specs, ranked, seen = catalogue.load(), [], set()
    for operator in specs.names:
        groups = defaultdict(list)
        for group in trying.groups(operator):
            groups[group.signature.label].append(group)
        for own in groups.values():
            kind = own[0].signature.base.kind
            ranked.append(((specs[operator].is_chain, (operator, kind) in seen, kind != "float"), _Cell(own)))
            seen.add((operator, kind))
    return [cell for _, cell in sorted(ranked, key=lambda each: each[0])]


def trials(mutant):
    """A glance at each cell that holds the mutant, and then all that is left."""
    holding = []
    for cell in _cells():
        if cell.holds(mutant):
            holding.append(cell)
            yield from cell.glance()
    for cell in holding:
        yield from cell.rest()
