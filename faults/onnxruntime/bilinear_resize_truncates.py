"""
kernel: Resize
fault: Bilinear 8-bit results are truncated.
input: uint8 [0, 3] to width 8, asymmetric
right: [0, 1, 2, 2, 3, 3, 3, 3]
seen: [0, 0, 1, 2, 3, 3, 3, 3]
"""

import numpy as np
from _graph import run

graph = """
(uint8[1, 1, 1, 2] x) => (uint8[1, 1, 1, 8] y) <int64[4] sizes = {1, 1, 1, 8}> {
    y = Resize<mode = "linear", coordinate_transformation_mode = "asymmetric">(x, , , sizes)
}
"""
print(run(graph, x=np.uint8([[[[0, 3]]]])))
