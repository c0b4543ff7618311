"""
kernel: AveragePool, ReduceMean, ReduceSum
fault: With no 16-bit kernel, a long F32 sum of dequantized codes drifts.
input: A window of 1,024 int16 codes of 32765, scales 1
right: [32765]
seen: [32764]
"""

import numpy as np
from _graph import run

graph = """
(int16[1, 1, 33, 32] x) => (int16[1, 1, 1, 1] y) <float one = {1}, int16 zero = {0}> {
    real = DequantizeLinear(x, one, zero)
    mean = AveragePool<kernel_shape = [32, 32], strides = [2, 2]>(real)
    y = QuantizeLinear(mean, one, zero)
}
"""
print(run(graph, x=np.full((1, 1, 33, 32), 32765, np.int16)))
