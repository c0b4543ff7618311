"""The one method by which both sides are timed."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice

_ROTATED_BYTES = 2**28
"""Five times an H100's cache, so that a run finds nothing of its own there."""
_MOST_SETS = 32
_BURST_SECONDS = 0.02
_BURSTS = 5


def sets(nbytes: int) -> int:
    """How many sets of buffers to take turns on, for a run that moves so many bytes."""
    return min(math.ceil(_ROTATED_BYTES / nbytes), _MOST_SETS)


def seconds(runs: Sequence[Callable[[], object]], wait: Callable[[], object]) -> float:
    """The median time of a run in a burst, by the host's clock. Each of `runs` queues the work on its own buffers."""

    def burst(count: int) -> float:
        start = time.perf_counter()
        for run in islice(cycle(runs), count):
            run()
        wait()
        return (time.perf_counter() - start) / count

    burst(len(runs))
    count = math.ceil(_BURST_SECONDS / burst(3))
    burst(count)
    return statistics.median(burst(count) for _ in range(_BURSTS))
