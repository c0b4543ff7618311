version: 1
operator: chain_pad_max_pool
summary: A pad before max_pool2d, which the pool's own padding cannot stand for.
use: padded_pool
nodes:
  - {op: pad, inputs: [x], output: t}
  - {op: max_pool2d, inputs: [t], output: out}
types: {use: real_types}
