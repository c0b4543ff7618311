"""
kernel: NormalizeL2
fault: epsilon is added to the sum in the mode that takes the larger of the two.
input: [[4]], epsilon 9, mode max
right: [1.0]
seen: [0.800000011920929]
"""

from _cpu import ops, run

print(run(lambda x: ops.normalize_l2(x, [1], 9.0, "max"), [[4]]))
