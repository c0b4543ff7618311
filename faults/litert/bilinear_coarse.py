"""
kernel: int8 and int16 RESIZE_BILINEAR
fault: The ratio of the sizes is rounded to 10 fraction bits, and its error grows along the row.
input: int16 [0, 30000] to width 6, asymmetric
right: [0, 10000, 20000, 30000, 30000, 30000]
seen: [0, 9990, 19980, 29971, 30000, 30000]
"""

from _model import REFERENCE, constant, filled, result, run, tensor

operands = [tensor([[[[0], [30000]]]], "int16", 1), constant([1, 6], "int32")]
print(run(REFERENCE, "RESIZE_BILINEAR", operands, result([1, 1, 6, 1], "int16", 1), filled("ResizeBilinearOptions")))
