"""
kernel: STABLEHLO_REDUCE_WINDOW
fault: A maximum may drop a NaN, which StableHLO says must propagate.
input: [NaN, 1, 1, NaN], window 2, stride 2
right: [nan, nan]
seen: [1.0, nan]
"""

from _model import OPTIMIZED, constant, filled, inf, nan, result, run, tensor

fields = {"windowStrides": [2], "baseDilations": [1], "windowDilations": [1], "padding": [0, 0]}
options = filled("StablehloReduceWindowOptions", windowDimensions=[2], bodySubgraphIndex=1, **fields)
operands = [tensor([nan, 1, 1, nan]), constant(-inf)]
print(run(OPTIMIZED, "STABLEHLO_REDUCE_WINDOW", operands, result([2]), options, "STABLEHLO_MAXIMUM"))
