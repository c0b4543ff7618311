"""
kernel: Optimizer
fault: The constant bias of a Conv or Gemm between Q/DQ nodes is quantized to int32, and overflows.
input: int16 x 0, bias 2^32, scales 1, output scale 2^20
right: [4096]
seen: [-2048]
"""

import numpy as np
from _graph import run

graph = """
(int16[1, 1] x) => (int16[1, 1] y)
<float one = {1}, float scale = {1048576}, int16 zero = {0}, int16[1, 1] w = {1}, float[1] bias = {4294967296}> {
    a = DequantizeLinear(x, one, zero)
    b = DequantizeLinear(w, one, zero)
    c = Gemm(a, b, bias)
    y = QuantizeLinear(c, scale, zero)
}
"""
print(run(graph, x=np.int16([[0]])))
