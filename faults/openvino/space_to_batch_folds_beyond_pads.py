"""
kernel: SpaceToBatch
fault: Constant folding reads int32 blocks and pads as int64, beyond their end.
input: [[7]], blocks of 1, pads of 0 with -1 in the memory behind them
right: [7.0]
seen: RuntimeError
"""

import numpy as np
from _cpu import openvino, ops, run

memory = np.int32([[1] * 8, [0] * 4 + [-1] * 4, [0] * 8])
block, before, after = (openvino.op.Constant(each[:4], shared_memory=True) for each in memory)
print(run(lambda: ops.space_to_batch(ops.constant(np.float32([[[[7]]]])), block, before, after)))
