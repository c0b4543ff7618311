"""
kernel: Slice
fault: Going backwards from before the first element takes that element, although Slice promises Python's rules.
input: [1, 2][-3:-4:-1]
right: []
seen: [1.0]
"""

from _cpu import ops, run

print(run(lambda x: ops.slice(x, [-3], [-4], [-1]), [1, 2]))
