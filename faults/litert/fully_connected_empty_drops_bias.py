"""
kernel: FULLY_CONNECTED
fault: With an inner size of 0 the bias is left out.
input: shapes [1, 0], bias [7]
right: [7.0]
seen: [0.0]
"""

from _model import REFERENCE, constant, result, run

operands = [result([1, 0]), result([1, 0]), constant([7])]
print(run(REFERENCE, "FULLY_CONNECTED", operands, result([1, 1])))
