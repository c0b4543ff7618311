"""
kernel: ADD, SUB, MUL, DIV, convolutions, FULLY_CONNECTED, pools
fault: Without an activation, results are still clamped to the finite floats.
input: infinity + 1
right: [inf]
seen: [3.4028235e+38]
"""

from _model import OPTIMIZED, filled, inf, result, run, tensor

print(run(OPTIMIZED, "ADD", [tensor([inf]), tensor([1])], result([1]), filled("AddOptions")))
