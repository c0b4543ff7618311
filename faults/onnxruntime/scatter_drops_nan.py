"""
kernel: ScatterND
fault: max and min drop a NaN that is already in place.
input: [NaN], update 1
right: [nan]
seen: [1.0]
"""

import numpy as np
from _graph import run

graph = """
(float[1] x) => (float[1] y) <int64[1, 1] indices = {0}, float[1] updates = {1}> {
    y = ScatterND<reduction = "max">(x, indices, updates)
}
"""
print(run(graph, x=np.float32([np.nan])))
