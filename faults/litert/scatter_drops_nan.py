"""
kernel: STABLEHLO_SCATTER
fault: A maximum or a minimum drops a NaN among the updates.
input: [1], with the update NaN by maximum
right: [nan]
seen: [1.0]
"""

from _model import OPTIMIZED, filled, nan, result, run, tensor

axes = {"updateWindowDims": [], "insertedWindowDims": [0], "scatterDimsToOperandDims": [0], "indexVectorDim": 1}
options = filled("StablehloScatterOptions", updateComputationSubgraphIndex=1, **axes)
operands = [tensor([1]), tensor([[0]], "int32"), tensor([nan])]
print(run(OPTIMIZED, "STABLEHLO_SCATTER", operands, result([1]), options, "STABLEHLO_MAXIMUM"))
