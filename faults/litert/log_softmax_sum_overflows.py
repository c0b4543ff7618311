"""
kernel: Reference 8-bit LOG_SOFTMAX
fault: The fixed-point sum of the powers overflows at 4,096.
input: the first result for 9,000 equal uint8 codes, output scale 1/16 and zero point 255
right: 109
seen: 148
"""

from _model import REFERENCE, result, run, tensor

x, out = tensor([0] * 9000, "uint8", 1), result([9000], "uint8", 1 / 16, 255)
print(run(REFERENCE, "LOG_SOFTMAX", [x], out)[0])
