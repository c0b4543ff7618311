"""
kernel: XNNPACK: pools, DEPTH_TO_SPACE, SPACE_TO_DEPTH
fault: With an empty batch the output gets sizes that differ from run to run, and may be too large to load.
input: whether MAX_POOL_2D, 2 by 2, of shape [0, 4, 4, 1] loads and has the shape [0, 3, 3, 1]
right: True
seen: False
"""

from _model import XNNPACK, load, result, window

try:
    pool = load(XNNPACK, "MAX_POOL_2D", [result([0, 4, 4, 1])], result([0, 3, 3, 1]), window("Pool2DOptions", 2, 2))
    print(pool.get_output_details()[0]["shape"].tolist() == [0, 3, 3, 1])
except RuntimeError as error:
    print("overflowed" not in str(error))
