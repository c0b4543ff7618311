version: 1
operator: chain_reduce_sum_sub_abs
summary: A sum over some axes, a subtraction and an abs.
inputs: {x: {}, b: {like: t}}
nodes:
  - {op: reduce_sum, inputs: [x], output: t}
  - {op: sub, inputs: [t, b], output: d}
  - {op: abs, inputs: [d], output: out}
types: [{use: chain_types}, S32]
defaults: {shape: [8, 8, 8], t.axes: [-1], stimuli: sums}
groups:
  row_lengths: {shape: [[9, 5], [9, 67], [5, 136]]}
  # Long enough for a backend to sum in parts, and to run the tail only after the last.
  accumulator:
    rows: [{shape: [2, 4999]}, {shape: [531, 35], t.axes: [0]}, {shape: [4, 2, 1203], t.axes: [0, 2], keep: t}]
  axes: {t.axes: [[0], [1], [0, 2]]}
  broadcast: {rows: [{b: []}, {b: [8]}, {b: [8, 1]}, {b: [8, 8, 8], t.keep_dims: true}]}
  strides: {rows: [{gaps: x}, {gaps: [b, out]}]}
  in_place: {alias: b, rows: [{shape: [9, 67]}, {shape: [67, 9], t.axes: [0]}]}
  intermediate_output: {for: [F32, QASYMM8], keep: t}
