"""
kernel: XNNPACK: LOG
fault: The largest floats give 88.38 with AVX2, and infinity with AVX-512.
input: whether the logarithm of 3.4028235e38 is within 0.01 of 88.72
right: True
seen: False
"""

from _model import XNNPACK, result, run, tensor

print(abs(run(XNNPACK, "LOG", [tensor([3.4028235e38])], result([1]))[0] - 88.72) < 0.01)
