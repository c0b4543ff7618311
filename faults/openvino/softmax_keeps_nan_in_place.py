"""
kernel: Softmax, LogSoftmax
fault: A NaN or an infinity does not reach the row's other elements.
input: [NaN, 1]
right: [nan, nan]
seen: [nan, 0.0]
"""

import numpy as np
from _cpu import ops, run

print(run(lambda x: ops.softmax(x, 1), [[np.nan, 1]]))
