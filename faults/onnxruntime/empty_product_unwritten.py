"""
kernel: QGemm, QLinearMatMul, MatMulInteger
fault: An inner size of 0 leaves the output unwritten.
input: Shapes [1, 0] and [0, 1], into a buffer that holds 99
right: [0]
seen: [99]
"""

import numpy as np
from _graph import session

graph = "(uint8[1, 0] a, uint8[0, 1] b) => (int32[1, 1] y) { y = MatMulInteger(a, b) }"
product, y = session(graph), np.int32([99])
binding = product.io_binding()
binding.bind_cpu_input("a", np.zeros((1, 0), np.uint8))
binding.bind_cpu_input("b", np.zeros((0, 1), np.uint8))
binding.bind_output("y", "cpu", 0, np.int32, (1, 1), y.ctypes.data)
product.run_with_iobinding(binding)
print(y.tolist())
