"""
kernel: RoiAlign
fault: A sample outside the image is the first pixel times zero.
input: [[NaN, 2], [3, 4]], box [8, 8, 9, 9]
right: [0.0]
seen: [nan]
"""

import numpy as np
from _graph import run

graph = """
(float[1, 1, 2, 2] x) => (float[1, 1, 1, 1] y) <float[1, 4] boxes = {8, 8, 9, 9}, int64[1] images = {0}> {
    y = RoiAlign(x, boxes, images)
}
"""
print(run(graph, opset=21, x=np.float32([[[[np.nan, 2], [3, 4]]]])))
