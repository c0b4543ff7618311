version: 1
operator: chain_softmax_from_parts
summary: A softmax from two reductions, a subtraction, an exp and a division.
inputs: [x]
nodes:
  - {op: reduce_max, inputs: [x], output: top}
  - {op: sub, inputs: [x, top], output: d}
  - {op: exp, inputs: [d], output: e}
  - {op: reduce_sum, inputs: [e], output: total}
  - {op: div, inputs: [e, total], output: out}
types: [F32, F16]
defaults: {shape: [8, 8], top.axes: [-1], top.keep_dims: true, total.axes: [-1], total.keep_dims: true}
groups:
  row_lengths: {shape: {use: chain_rows}}
  near_misses: {rows: [{top.axes: [0]}, {total.axes: [0]}, {total.keep_dims: false}]}
  in_place: {alias: x}
  intermediate_output: {keep: [e, total]}
