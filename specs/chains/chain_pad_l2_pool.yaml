version: 1
operator: chain_pad_l2_pool
summary: A pad before l2_pool2d, which the pool's own padding cannot always stand for.
use: padded_pool
nodes:
  - {op: pad, inputs: [x], output: t}
  - {op: l2_pool2d, inputs: [t], output: out}
types: [F32]
