"""
kernel: Quantized ABS, RELU, LEAKY_RELU, MUL, QUANTIZE
fault: A large multiplier is applied as a left shift that overflows an int32.
input: ABS of int16 [16384], scale 1, output scale 2^-16
right: [32767]
seen: [-32768]
"""

from _model import REFERENCE, result, run, tensor

print(run(REFERENCE, "ABS", [tensor([16384], "int16", 1)], result([1], "int16", 2**-16)))
