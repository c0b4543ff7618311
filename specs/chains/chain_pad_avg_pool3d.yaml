version: 1
operator: chain_pad_avg_pool3d
summary: A pad before avg_pool3d, which the pool's own padding cannot stand for.
use: padded_pool3d
nodes:
  - {op: pad, inputs: [x], output: t}
  - {op: avg_pool3d, inputs: [t], output: out}
