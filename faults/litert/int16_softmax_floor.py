"""
kernel: int16 SOFTMAX
fault: No power is taken as less than exp(-10), so that small ones add up.
input: the first result for 20 and then 1,000 zeros, scale 1, output scale 2^-15
right: 32767
seen: 30882
"""

from _model import REFERENCE, filled, result, run, tensor

x, out = tensor([20480] + [0] * 1000, "int16", 2**-10), result([1001], "int16", 2**-15)
print(run(REFERENCE, "SOFTMAX", [x], out, filled("SoftmaxOptions", beta=1))[0])
