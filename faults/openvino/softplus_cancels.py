"""
kernel: SoftPlus
fault: For a negative x the error grows with its magnitude.
input: [-34]
right: [1.713908393213138e-15]
seen: [3.814697265625e-06]
"""

from _cpu import ops, run

print(run(ops.softplus, [-34]))
