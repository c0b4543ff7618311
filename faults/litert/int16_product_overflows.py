"""
kernel: int16 convolutions, FULLY_CONNECTED, BATCH_MATMUL
fault: A rescaled sum is cut to an int32 before it saturates.
input: FULLY_CONNECTED of int16 [32767] by [127], scales 1, output scale 2^-10
right: [32767]
seen: [-32768]
"""

from _model import REFERENCE, constant, filled, result, run, tensor

operands = [tensor([[32767]], "int16", 1), constant([[127]], "int8", 1), constant([0], "int64", 1)]
options = filled("FullyConnectedOptions", quantizedBiasType=4)  # int64
print(run(REFERENCE, "FULLY_CONNECTED", operands, result([1, 1], "int16", 2**-10), options))
