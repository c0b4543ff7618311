"""A small set of rows in which every two values of different axes meet."""

import itertools
from collections.abc import Sequence


def cover(sizes: Sequence[int]) -> list[tuple[int, ...]]:
    """Indices into axes of these sizes. Greedy, and the same on every machine."""
    if len(sizes) < 2 or 0 in sizes:
        return list(itertools.product(*map(range, sizes)))
    cells = [(axis, index) for axis, size in enumerate(sizes) for index in range(size)]
    unmet = dict.fromkeys(pair for pair in itertools.combinations(cells, 2) if pair[0][0] != pair[1][0])
    rows: list[tuple[int, ...]] = []
    while unmet:
        row = dict(next(iter(unmet)))
        for axis, size in enumerate(sizes):
            if axis not in row:
                # Ties go to a different value in each row, which spreads the triples too.
                candidates = [(len(rows) + shift) % size for shift in range(size)]
                gains = [
                    sum((min(cell, (axis, index)), max(cell, (axis, index))) in unmet for cell in row.items())
                    for index in candidates
                ]
                row[axis] = candidates[gains.index(max(gains))]
        for pair in itertools.combinations(sorted(row.items()), 2):
            unmet.pop(pair, None)
        rows.append(tuple(row[axis] for axis in range(len(sizes))))
    return rows
