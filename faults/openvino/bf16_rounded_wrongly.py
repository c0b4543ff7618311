"""
kernel: Convert to BF16
fault: Without the CPU's own instruction, a value is rounded up only if that makes its last bit even.
input: 1 + 7/1024, which is 7/8 of the way from 1 to the next BF16
right: [1.0078125]
seen: [1.0]
"""

from _cpu import BF16, ops, run

print(run(lambda x: ops.convert(x, BF16), [1 + 7 / 1024]))
