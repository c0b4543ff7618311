version: 1
operator: chain_pad_max_pool3d
summary: A pad before max_pool3d, which the pool's own padding cannot stand for.
use: padded_pool3d
nodes:
  - {op: pad, inputs: [x], output: t}
  - {op: max_pool3d, inputs: [t], output: out}
