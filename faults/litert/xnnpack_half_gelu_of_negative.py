"""
kernel: XNNPACK: GELU
fault: In float16 the tanh form grows with a negative argument instead of vanishing.
input: [-1000] in float16, approximate
right: [0.0]
seen: [-0.5283]
"""

from _model import XNNPACK, filled, result, run, tensor

x, out = tensor([-1000], "float16"), result([1], "float16")
print(run(XNNPACK, "GELU", [x], out, filled("GeluOptions", approximate=True)))
