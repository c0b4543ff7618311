"""
kernel: FullyConnected
fault: Where the CPU has the 16-bit type, weights without units do not compile.
input: Shapes [3, 7] and [0, 7] in BF16
right: []
seen: RuntimeError
"""

import numpy as np
from _cpu import BF16, bfloat16, openvino, ops, run

weights = openvino.op.Constant(openvino.Tensor(BF16, [0, 7]))
print(run(lambda x: ops.matmul(x, weights, False, True), np.ones((3, 7), bfloat16)))
