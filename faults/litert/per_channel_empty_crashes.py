"""
kernel: QUANTIZE, DEQUANTIZE
fault: An empty tensor with a scale for each channel kills the process.
input: DEQUANTIZE of shape [2, 0], scales [1, 2]
right: []
seen: SIGSEGV
"""

from _model import OPTIMIZED, load, result

load(OPTIMIZED, "DEQUANTIZE", [result([2, 0], "int8", [1, 2])], result([2, 0])).invoke()
print([])
