version: 1
operator: chain_avg_pool_sub_tanh
summary: An average pool, a subtraction and a tanh.
inputs: {use: pool_inputs, b: {like: t}}
nodes:
  - {op: avg_pool2d, inputs: [x], output: t}
  - {op: sub, inputs: [t, b], output: d}
  - {op: tanh, inputs: [d], output: out}
types: [{use: chain_types}, QSYMM16]
defaults: {use: pool_defaults, stimuli: sums}
groups:
  use: image_tail_groups
  tiles: {use: pool_tiles}
  accumulator: {c: 33, size: [[23, 25]], t.kernel: [[23, 25]], t.pads: [[0, 0, 0, 0]], t.activation: [none, relu1]}
  divisor: {t.count_padding: true}
  in_place: {alias: [x, b]}
  intermediate_output: {for: [F32, QASYMM8], keep: t}
