"""
kernel: ROIAlign
fault: A box without area has no adaptive samples, and gives 0 / 0.
input: [[1]], box [0, 0, 0, 0], aligned
right: [0.0]
seen: [nan]
"""

from _cpu import ops, run

print(run(lambda x, box: ops.roi_align(x, box, [0], 1, 1, 0, 1.0, "avg", "half_pixel_for_nn"), [[[[1]]]], [[0] * 4]))
