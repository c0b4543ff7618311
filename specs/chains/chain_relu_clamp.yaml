version: 1
operator: chain_relu_clamp
summary: A relu and a clamp, whose ranges need not overlap.
inputs: [x, b]
nodes:
  - {op: relu, inputs: [x], output: t}
  - {op: clamp, inputs: [t], output: u}
  - {op: sub, inputs: [u, b], output: out}
types: [F32, QASYMM8]
defaults: {shape: [5, 19], u.min: -1, u.max: 2}
groups:
  pairs: {rows: [{u.min: -1, u.max: 2}, {u.min: 1, u.max: 3}, {u.min: -3, u.max: -1}]}
  intermediate_output: {keep: t}
  specials: {use: chain_specials}
