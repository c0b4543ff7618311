"""
kernel: Pow
fault: int64 is computed in double precision.
input: 483 to the power of 7
right: [6132392096696902827]
seen: [6132392096696902656]
"""

import numpy as np
from _graph import run

graph = "(int64 a, int64 b) => (int64 y) { y = Pow(a, b) }"
print(run(graph, a=np.array(483), b=np.array(7)))
