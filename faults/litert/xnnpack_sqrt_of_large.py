"""
kernel: XNNPACK: SQRT, RSQRT
fault: The largest floats give a result that is 1.5 times too large.
input: the square root of 3.4028235e38
right: [1.8446743e+19]
seen: [2.7670114e+19]
"""

from _model import XNNPACK, result, run, tensor

print(run(XNNPACK, "SQRT", [tensor([3.4028235e38])], result([1])))
