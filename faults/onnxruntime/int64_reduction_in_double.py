"""
kernel: ReduceSum, ReduceMean, ReduceSumSquare, ReduceProd
fault: An int64 result keeps only 53 bits.
input: The sum of [2^53, 1]
right: [9007199254740993]
seen: [9007199254740992]
"""

import numpy as np
from _graph import run

graph = "(int64[2] x) => (int64[1] y) { y = ReduceSum(x) }"
print(run(graph, x=np.int64([2**53, 1])))
