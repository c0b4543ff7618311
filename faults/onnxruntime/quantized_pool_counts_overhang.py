"""
kernel: QLinearAveragePool
fault: The overhang from ceil counts in the divisor.
input: [10, 20, 30, 40], kernel 3, stride 2, pad 1, ceil, padding counted
right: [10, 30, 20]
seen: [10, 30, 13]
"""

import numpy as np
from _graph import run

graph = """
(uint8[1, 1, 4] x) => (uint8[1, 1, 3] y) <float one = {1}, uint8 zero = {0}> {
    y = com.microsoft.QLinearAveragePool
        <kernel_shape = [3], strides = [2], pads = [1, 1], ceil_mode = 1, count_include_pad = 1>
        (x, one, zero, one, zero)
}
"""
print(run(graph, x=np.uint8([[[10, 20, 30, 40]]])))
