"""The results as Markdown: each target, and then every shape."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import geometric_mean, median

from gpu.measuring import Times
from gpu.works import Kind, Work

Results = Mapping[Work, Mapping[str, Times]]
"""By type."""


@dataclass(frozen=True)
class _Target:
    kind: Kind
    against: str
    ratio: Callable[[Times], float]
    least: float
    each: bool
    """Whether every shape must reach it, and not only their geometric mean."""


def lines(results: Results, bandwidth: float) -> Iterator[str]:
    targets = [
        _Target("depthwise chain", "eager", _over_eager, 2.5, each=False),
        _Target("depthwise chain", "compile", lambda times: (times.compiled or 0) / times.ours, 1.5, each=False),
        _Target("elementwise chain", "eager", _over_eager, 2.5, each=False),
        _Target("stream", "copy", lambda times: times.nbytes / times.ours / bandwidth, 0.8, each=True),
        _Target("product", "eager", _over_eager, 0.5, each=True),
    ]
    targets = [target for target in targets if any(work.kind == target.kind for work in results)]
    builds = [times.build for each in results.values() for times in each.values()]
    yield f"To compile and bind a workload took {median(builds):.2f} s at the median, and {max(builds):.2f} s at most."
    heads = ["Work", "Against", "Type", "Target", "Mean", "Tuning", "Held out", "Worst", "Verdict"]
    yield from _table(heads, [row for target in targets for row in _verdicts(target, results)])
    for kind in dict.fromkeys(work.kind for work in results):
        ratios = {target.against: target.ratio for target in targets if target.kind == kind} | {"eager": _over_eager}
        works = [work for work in results if work.kind == kind]
        heads = [f"{dtype} {head}" for dtype in works[0].types for head in ("variant", "µs", *ratios)]
        yield from _table([kind.capitalize(), *heads], [_shape(work, results, list(ratios.values())) for work in works])


def _over_eager(times: Times) -> float:
    return times.eager / times.ours


def _verdicts(target: _Target, results: Results) -> Iterator[list[str]]:
    works = [work for work in results if work.kind == target.kind]
    for dtype in works[0].types:
        ratios = {work: target.ratio(results[work][dtype]) for work in works}
        every = list(ratios.values())
        halves = [[ratio for work, ratio in ratios.items() if work.held_out == held] for held in (False, True)]
        means = [f"{geometric_mean(each):.2f}" if each else "" for each in (every, *halves)]
        verdict = "met" if geometric_mean(every) >= target.least else "missed"
        if target.each:
            short = sum(ratio < target.least for ratio in every)
            verdict = f"missed on {short} of {len(every)}" if short else "met"
        wanted = f"{'each' if target.each else 'mean'} {target.least}"
        yield [target.kind, target.against, dtype, wanted, *means, f"{min(every):.2f}", verdict]


def _shape(work: Work, results: Results, ratios: Sequence[Callable[[Times], float]]) -> list[str]:
    cells = [work.name + " †" * work.held_out]
    for times in results[work].values():
        cells += [times.variant, f"{times.ours * 1e6:.0f}", *(f"{ratio(times):.2f}" for ratio in ratios)]
    return cells


def _table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    yield ""
    yield from (f"| {' | '.join(cells)} |" for cells in (heads, ["---"] * len(heads), *rows))
