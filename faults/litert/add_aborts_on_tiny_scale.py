"""
kernel: ADD, SQUARED_DIFFERENCE
fault: A tiny output scale aborts the process when the model is loaded.
input: int8 [1] + [1], scales 1, output scale 1e-7
right: [127]
seen: SIGABRT
"""

from _model import OPTIMIZED, filled, result, run, tensor

x = [tensor([1], "int8", 1), tensor([1], "int8", 1)]
print(run(OPTIMIZED, "ADD", x, result([1], "int8", 1e-7), filled("AddOptions")))
