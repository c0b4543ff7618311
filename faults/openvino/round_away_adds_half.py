"""
kernel: Round
fault: half_away_from_zero adds 0.5 in F32, and that sum is rounded.
input: [0.49999997, 8388609]
right: [0.0, 8388609.0]
seen: [1.0, 8388610.0]
"""

from _cpu import ops, run

print(run(lambda x: ops.round(x, "half_away_from_zero"), [0.49999997, 8388609]))
