"""
kernel: NOT_EQUAL
fault: For int16 it succeeds and writes nothing.
input: [1] != [2], into an output that holds False
right: [True]
seen: [False]
"""

from _model import REFERENCE, result, run, tensor

print(run(REFERENCE, "NOT_EQUAL", [tensor([1], "int16"), tensor([2], "int16")], result([1], "bool")))
