"""
kernel: TOPK_V2
fault: A NaN is not taken as the largest. LiteRT leaves this open; our contract does not.
input: the largest of [1, NaN]
right: [nan]
seen: [1.0]
"""

from _model import REFERENCE, constant, nan, result, run, tensor

print(run(REFERENCE, "TOPK_V2", [tensor([1, nan]), constant(1, "int32")], result([1]), indices=result([1], "int32")))
