version: 1
operator: chain_reused_inputs
summary: (x + b) * x - b. In place, later operators still need the input that the result overwrites.
inputs: [x, b]
nodes:
  - {op: add, inputs: [x, b], output: t}
  - {op: mul, inputs: [t, x], output: p}
  - {op: sub, inputs: [p, b], output: out}
types: [{use: chain_types}, S32]
defaults: {shape: [3, 5, 8]}
groups:
  in_place:
    - {alias: [x, b], shape: [[7], [64], [5, 67]]}
    - {alias: x, rows: [{b: [8]}, {b: [5, 1]}, {keep: t}, {gaps: [x, out]}, {unaligned: [x, out]}]}
  same_input: {rows: [{same: true}, {alias: both}]}
invalid:
  - {use: chain_invalid}
  - {why: cycle, valid: {}, change: {reads: {t: [p, b]}}}
  - {why: cycle through the output, valid: {}, change: {reads: {t: [x, out]}}}
  - {why: node that reads its own result, valid: {}, change: {reads: {p: [t, p]}}}
