"""
kernel: Slice
fault: With a negative step, an end of 2^31 - 1 is read as the beginning.
input: [1, 2, 3], start 1, end 2^31 - 1, step -1
right: []
seen: [2.0, 1.0]
"""

import numpy as np
from _graph import run

graph = """
(float[3] x) => (float[n] y)
<int64[1] start = {1}, int64[1] end = {2147483647}, int64[1] axis = {0}, int64[1] step = {-1}> {
    y = Slice(x, start, end, axis, step)
}
"""
print(run(graph, x=np.float32([1, 2, 3])))
