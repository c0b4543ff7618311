"""
kernel: ADD, SUB, MUL, DIV, convolutions, FULLY_CONNECTED, pools
fault: Without an activation, results are still clamped to the finite floats.
input: [3e38, infinity] + [3e38, 1]
right: [inf, inf]
seen: [3.4028235e+38, 3.4028235e+38]
"""

from _model import OPTIMIZED, filled, inf, result, run, tensor

print(run(OPTIMIZED, "ADD", [tensor([3e38, inf]), tensor([3e38, 1])], result([2]), filled("AddOptions")))
