"""
kernel: RANGE
fault: The distance from the start to the limit overflows an int32.
input: from -2^31 to 2^31 - 1 in steps of 2^30
right: [-2147483648, -1073741824, 0, 1073741824]
seen: [-2147483648]
"""

from _model import REFERENCE, constant, load, result

operands = [constant(each, "int32") for each in (-(2**31), 2**31 - 1, 2**30)]
print(load(REFERENCE, "RANGE", operands, result([4], "int32")).get_tensor(3).tolist())
