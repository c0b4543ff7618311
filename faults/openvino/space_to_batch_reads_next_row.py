"""
kernel: SpaceToBatch
fault: A block that is wider than the input takes elements of the next row for padding.
input: [[5], [6]], a block of width 3, pad 1 at each side; the last image's first row
right: 0.0
seen: 6.0
"""

from _cpu import ops, run

print(run(lambda x: ops.space_to_batch(x, [1, 1, 1, 3], [0, 0, 0, 1], [0, 0, 0, 1]), [[[[5], [6]]]])[4])
