version: 1
operator: chain_add_layer_norm_gelu
summary: A residual add, a layer_norm and a gelu.
inputs:
  x: {shape: [rows_before, length]}
  b: {shape: [rows_before, length]}
  scale: {shape: [length], constant: true}
  offset: {shape: [length], constant: true, optional: true}
nodes:
  - {op: add, inputs: [x, b], output: s}
  - {op: layer_norm, inputs: [s, scale, offset], output: t}
  - {op: gelu, inputs: [t], output: out}
types: {use: signed_chain_types}
defaults: {rows_before: [3, 5], length: 8}
groups:
  row_lengths: {rows_before: [[2, 2]], length: [5, 12, 64, 67, 1032]}
  broadcast: {b: [[8], [5, 1], [5, 8], [2, 3, 5, 8]]}
  near_misses: {rows: [{t.epsilon: 0.5}, {t.axis: 1, scale: [5, 8], offset: [5, 8]}]}
  strides: {use: end_strides}
  in_place: {alias: [x, b]}
  intermediate_output: {keep: s}
