"""
kernel: ROIAlign
fault: A sample outside the image is the first pixel times zero.
input: [[NaN, 2], [3, 4]], box [8, 8, 9, 9]
right: [0.0]
seen: [nan]
"""

import numpy as np
from _cpu import ops, run

image, box = [[[[np.nan, 2], [3, 4]]]], [[8, 8, 9, 9]]
print(run(lambda x, boxes: ops.roi_align(x, boxes, [0], 1, 1, 1, 1.0, "avg"), image, box))
