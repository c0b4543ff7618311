"""
kernel: Range
fault: The length of an int64 range is worked out in double precision.
input: From 2^53 to 2^53 + 1
right: [9007199254740992]
seen: []
"""

import numpy as np
from _graph import run

graph = "(int64 start, int64 limit) => (int64[n] y) <int64 step = {1}> { y = Range(start, limit, step) }"
print(run(graph, start=np.array(2**53), limit=np.array(2**53 + 1)))
