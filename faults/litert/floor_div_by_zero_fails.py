"""
kernel: FLOOR_DIV
fault: A float divisor of zero is an error.
input: [1] // [0]
right: [inf]
seen: RuntimeError
"""

from _model import REFERENCE, result, run, tensor

print(run(REFERENCE, "FLOOR_DIV", [tensor([1]), tensor([0])], result([1])))
