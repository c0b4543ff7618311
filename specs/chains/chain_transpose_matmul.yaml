version: 1
operator: chain_transpose_matmul
summary: A transpose before a matmul, whose flag stands only for a swap of the last two axes.
inputs:
  x: {shape: [k, k, k]}
  weights: {shape: [k, k]}
nodes:
  - {op: transpose, inputs: [x], output: t}
  - {op: matmul, inputs: [t, weights], output: out}
types: {use: chain_types}
defaults: {k: 8, t.permutation: [0, 2, 1], stimuli: sums}
groups:
  pairs: {t.permutation: [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]], out.transpose_a: all}
  tails: {k: [5, 12]}
  in_place: {alias: x}
  intermediate_output: {keep: t}
