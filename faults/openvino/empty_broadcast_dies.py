"""
kernel: Broadcast
fault: It dies on an empty input.
input: Shape [0] to [2, 0]
right: []
seen: SIGFPE
"""

from _cpu import ops, run

print(run(lambda x: ops.broadcast(x, [2, 0]), []))
