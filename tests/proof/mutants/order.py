"""The standard tier's cases that reach a mutant, in the order that is likely to catch it with the fewest builds."""

from collections import defaultdict, deque
from functools import cache, cached_property

from opcert.case.assembly import build
from opcert.judge.trial import Trial
from opcert.spec import catalogue
from opcert_opencl.heuristic import Heuristic, Traits
from opcert_opencl.operators import OPERATORS
from opcert_opencl.planner import plan
from opcert_opencl.settings import parse
from opcert_opencl.source import kernel_text
from proof import trying
from proof.mutants import library, pieces

PLAIN = "variant=plain"
_GENERAL = {
    PLAIN: None,
    "variant=runs_4": "runs",
    "variant=window_4x4": "window",
    "variant=window_4x8,weights=image": "window",
    "variant=rows_256x4x4": "team",
    "variant=columns_256x4x4": "team",
    "variant=product_16x32": "product",
    "variant=product_128x64": "product",
}
"""The backend's settings, and the operators' scheme that each tiles. Only the last has over 4 x 4 sums a work item."""
_SPECIALIZED = {"variant=window_4x4,specialize=always": "window"}
"""It builds a program for each case, so it is only for text that no other has."""
_GLANCE = 60
"""So many cases take about as long as building their program."""


class _Cell:
    """The cases of one operator and signature that use the settings. They mostly share a program."""

    def __init__(self, groups, settings):
        self._spec, self._groups = groups[0].spec, groups
        self._heuristic = Heuristic(parse(settings), Traits())

    def _recipes_of(self, group, row):
        """There are none if the backend would decline the case."""
        settings = self._heuristic.settings
        recipes = [each.recipe for each in plan(build(group, row, 0).graph, self._heuristic)]
        forced = [each for each in recipes if each.variant.name == settings.variant]
        return [each for each in forced if each.image or settings.weights != "image"]

    @cached_property
    def _cases(self):
        plain = self._heuristic.settings.variant == "plain"
        return [(group, row) for group in self._groups for row in group.rows if plain or self._recipes_of(group, row)]

    @cached_property
    def _recipes(self):
        """Those of the first case of each group that has any."""
        each_group = ((self._recipes_of(group, row) for row in group.rows) for group in self._groups if _small(group))
        return {recipe for cases in each_group for recipe in next(filter(None, cases), ())}

    @cached_property
    def _bodies(self):
        return [kernel_text(each).body for each in self._recipes]

    @cached_property
    def _definitions(self):
        specialized = self._heuristic.settings.specialize == "always"
        kernels = zip(self._bodies, self._recipes, strict=True)
        return {text for body, recipe in kernels for text in library.used(body, recipe.variant, specialized)}

    def holds(self, mutant):
        if mutant.old in library.definitions():
            return mutant.old in self._definitions
        owners = pieces.owners(mutant.old)
        if owners and not any(spec.name in owners for _, spec in self._spec.steps):
            return False
        original = self._bodies
        with pieces.replaced(mutant.old, mutant.new):
            return original != [kernel_text(each).body for each in self._recipes]

    def glance(self):
        """The smoke tier, then some cases of each group, from its last, which tends to be its most extreme."""
        for index in range(len(self._glanced)):
            yield self._kept(index)

    def rest(self):
        glanced = {(group.name, row.name) for group, row in self._glanced}
        return (Trial(build(group, row, 0)) for group, row in self._cases if (group.name, row.name) not in glanced)

    @cached_property
    def _glanced(self):
        smoke = _smoke(self._spec.name)
        places = defaultdict(list)
        for group, row in self._cases:
            if _small(group):
                places[group.name].append((group, row))
        share = -(-_GLANCE // len(places))
        spread = [case for cases in places.values() for case in cases[:: -len(cases) // share]]
        first = [(group, row) for group, row in self._cases if f"{group.key}/{row.name}" in smoke]
        return first + [(group, row) for group, row in spread if f"{group.key}/{row.name}" not in smoke]

    @cached_property
    def _kept(self):
        """Bounds are then computed once for all mutants."""
        return cache(lambda index: Trial(build(*self._glanced[index], 0)))


def _small(group):
    return not group.name.startswith(("large", "every"))


@cache
def _smoke(operator):
    return {each for group in trying.groups(operator, "smoke") for each in group.ids}


@cache
def _signatures():
    """One signature of each kind of type for each operator, floats first; then the other signatures; then chains."""
    specs, ranked, seen = catalogue.load(), [], set()
    for operator in specs.names:
        groups = defaultdict(list)
        for group in trying.groups(operator):
            groups[group.signature.label].append(group)
        for own in groups.values():
            kind = own[0].signature.base.kind
            ranked.append(((specs[operator].is_chain, (operator, kind) in seen, kind != "float"), own))
            seen.add((operator, kind))
    return [groups for _, groups in sorted(ranked, key=lambda each: each[0])]


@cache
def _cells(settings, scheme):
    def tiled(groups):
        return any(OPERATORS[spec.name].scheme == scheme for _, spec in groups[0].spec.steps)

    return [_Cell(groups, settings) for groups in _signatures() if not scheme or tiled(groups)]


def _batches(mutant, settings, scheme):
    """A glance at each cell that holds the mutant, and then all that is left."""
    holding = []
    for cell in _cells(settings, scheme):
        if cell.holds(mutant):
            holding.append(cell)
            yield settings, cell.glance()
    for cell in holding:
        yield settings, cell.rest()


def trials(mutant):
    """Each with the settings to run it under. The settings that reach the mutant take turns, the plain ones first."""
    chosen = _SPECIALIZED if library.only_specialized(mutant.old) else _GENERAL
    for settings, batch in _in_turn([_batches(mutant, *each) for each in chosen.items()]):
        yield from ((settings, trial) for trial in batch)


def _in_turn(iterators):
    """Lazily, since finding the next cell may take a look at all of them."""
    waiting = deque(iterators)
    while waiting:
        iterator = waiting.popleft()
        if following := next(iterator, None):
            yield following
            waiting.append(iterator)
