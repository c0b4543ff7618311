"""Packs what an opened cell shows into the data that assets/matrix.js reads.

Lists stand for records and numbers for texts, because ten backends have some 75,000 groups and the page must stay
small enough to attach to a bug report.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from opcert.report.cells import Cell, gravity
from opcert.report.terminal import fault, printable
from opcert.result.lines import Result
from opcert.vocabulary.allowances import ALLOWANCES

FAILURES_IN_CELL = 8
FAILURES_IN_PAGE = 2000
"""Shared evenly among the failing cells, but each keeps at least one."""
REMARKS_IN_LIST = 8
_LONGEST_TEXT, _SHORTEST_TEXT, _TEXT_IN_PAGE = 4000, 200, 600_000


def pack(cells: Sequence[Cell]) -> dict[str, object]:
    failing = sum(bool(cell.failures) for cell in cells)
    limit = _share(FAILURES_IN_PAGE, failing, 1, FAILURES_IN_CELL)
    kept = [sample(cell.failures, limit) for cell in cells]
    long = {text for each in kept for one in each for text in (one.reason, one.output) if len(text) > _SHORTEST_TEXT}
    texts = _Texts(_share(_TEXT_IN_PAGE, len(long), _SHORTEST_TEXT, _LONGEST_TEXT))
    packed = [
        [
            [[texts[name], *counts] for name, counts in cell.groups.items()],
            [[texts[title], _remarks(counts, texts)] for title, counts in _lists(cell) if counts],
            [_failure(each, texts) for each in failures],
            _fusions(cell, texts),
        ]
        for cell, failures in zip(cells, kept, strict=True)
    ]
    return {"cells": packed, "texts": [text if text.isprintable() else printable(text) for text in texts]}


def sample(failures: Sequence[Result], limit: int) -> list[Result]:
    """Takes each kind of fault in turn, and within a kind each group in turn. Unexpected kinds lead."""
    kinds: defaultdict[tuple[bool, tuple[int, int]], defaultdict[str, list[Result]]]
    kinds = defaultdict(lambda: defaultdict(list))
    for each in failures:
        kinds[bool(each.expected), gravity(each)][each.group].append(each)
    return _in_turn([_in_turn(list(kinds[kind].values()), limit) for kind in sorted(kinds)], limit)


def _in_turn(queues: Sequence[Sequence[Result]], limit: int) -> list[Result]:
    return [queue[turn] for turn in range(limit) for queue in queues if turn < len(queue)][:limit]


def _share(budget: int, among: int, least: int, most: int) -> int:
    return max(least, min(most, budget // max(among, 1)))


class _Texts(dict[str, int]):
    """Numbers each distinct text, so that the page holds it once."""

    def __init__(self, longest: int) -> None:
        self._longest = longest

    def __missing__(self, text: str) -> int:
        return self.setdefault(text, len(self))

    def clipped(self, text: str) -> int:
        """Keeps both ends: a compiler's log says most in its first lines, and a traceback in its last."""
        half = self._longest // 2
        return self[text if len(text) <= self._longest else f"{text[:half]} [… see results.jsonl …] {text[-half:]}"]


def _lists(cell: Cell) -> Iterator[tuple[str, Counter[str]]]:
    yield "Failed", cell.faults
    yield "Expected to fail, because", cell.expectations
    yield "Declined, because", cell.declined
    for caveat, counts in cell.caveats.items():
        match caveat:
            case "allowance":
                explained = {f"{name}: {ALLOWANCES.get(name, '')}": count for name, count in counts.items()}
                yield "Passed only with an allowance", Counter(explained)
            case "detour":
                yield "Detours", counts
            case "memory unobserved":
                why = "The runtime worked in its own buffers, so memory faults could not show."
                yield "Memory unobserved", Counter({why: counts.total()})


def _fusions(cell: Cell, texts: _Texts) -> list[tuple[int, int]]:
    """For each group and then for all of them, if the backend reported anything."""
    known = cell.fusion.kernels or cell.fusion.auxiliary_bytes
    return [(texts[each.span], texts[each.temporaries]) for each in (*cell.fusions.values(), cell.fusion) if known]


def _remarks(counts: Counter[str], texts: _Texts) -> list[tuple[int, int]]:
    ranked = counts.most_common()
    shown, rest = ranked[:REMARKS_IN_LIST], ranked[REMARKS_IN_LIST:]
    if rest:
        shown.append((f"{len(rest):,} more, in results.jsonl", sum(count for _, count in rest)))
    return [(count, texts.clipped(text or "no reason given")) for text, count in shown]


def _failure(failure: Result, texts: _Texts) -> list[object]:
    elements = [(str(list(each.index)), each.seen, each.accepted, each.inputs) for each in failure.elements]
    return [
        texts[failure.id],
        texts[fault(failure)],
        texts.clipped(failure.reason),
        texts[failure.expected],
        texts["\n".join(failure.tensors)],
        texts[" or ".join(failure.would_pass_with)],
        texts.clipped(failure.output),
        texts[failure.rerun],
        [[texts[text] for text in element] for element in elements],
    ]
