"""
kernel: int16 LOG, RSQRT, EXP, GELU
fault: A table of 512 straight pieces is far off where the function bends sharply or saturates.
input: LOG of int16 [1], scale 1, output scale 0.001
right: [0]
seen: [-23490]
"""

from _model import REFERENCE, result, run, tensor

print(run(REFERENCE, "LOG", [tensor([1], "int16", 1)], result([1], "int16", 0.001)))
