"""
kernel: LRN
fault: The bias is cut to a whole number.
input: [1], size 1, alpha 0.5, beta 1, bias 0.5
right: [1.0]
seen: [2.0]
"""

from _cpu import ops, run

print(run(lambda x: ops.lrn(x, [1], 0.5, 1.0, 0.5, 1), [[[[1]]]]))
