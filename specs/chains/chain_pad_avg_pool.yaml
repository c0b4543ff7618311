version: 1
operator: chain_pad_avg_pool
summary: A pad before avg_pool2d, which the pool's own padding cannot stand for.
use: padded_pool
nodes:
  - {op: pad, inputs: [x], output: t}
  - {op: avg_pool2d, inputs: [t], output: out}
types: {use: real_types}
