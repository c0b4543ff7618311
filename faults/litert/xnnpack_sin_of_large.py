"""
kernel: XNNPACK: SIN, COS
fault: A large argument gives a result far outside [-1, 1].
input: the sine of 2^31
right: [-0.9713102]
seen: [-502.65274]
"""

from _model import XNNPACK, result, run, tensor

print(run(XNNPACK, "SIN", [tensor([2**31])], result([1])))
