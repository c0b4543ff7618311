"""
kernel: AvgPool
fault: The overhang from ceil counts in the divisor, in the mode that is named after PyTorch's too.
input: [3, 3, 3, 3], kernel 3, stride 2, pad 1, ceil_torch, padding counted
right: [2.0, 3.0, 1.5]
seen: [2.0, 3.0, 1.0]
"""

from _cpu import ops, run

print(run(lambda x: ops.avg_pool(x, [2], [1], [1], [3], False, "ceil_torch"), [[[3, 3, 3, 3]]]))
