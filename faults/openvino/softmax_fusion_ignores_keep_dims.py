"""
kernel: Softmax fusion
fault: exp(x) over its sum becomes a Softmax even if the sum drops its axis, and so broadcasts along another.
input: exp([[0, 0], [-200, 0]]) over the sums of its rows, of shape [2]
right: [0.5, 1.0, 0.0, 1.0]
seen: [0.5, 0.5, 0.0, 1.0]
"""

from _cpu import ops, run

print(run(lambda x: ops.divide(e := ops.exp(x), ops.reduce_sum(e, [1], keep_dims=False)), [[0, 0], [-200, 0]]))
