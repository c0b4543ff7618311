version: 1
operator: chain_matmul_add_gelu
summary: A matmul, an add that may look like a bias, and a gelu.
inputs: {use: matmul_inputs, b: {like: t}}
nodes:
  - {op: matmul, inputs: [x, weights], output: t}
  - {op: add, inputs: [t, b], output: s}
  - {op: gelu, inputs: [s], output: out}
types: [{use: floats}, QASYMM8_SIGNED]
defaults: {use: matmul_defaults}
groups:
  use: matrix_tail_groups
  tiles: {use: matmul_tiles}
  accumulator: {rows: [{m: 3, k: 523, n: 9}, {m: 2, k: 768, n: 8, keep: t}]}
  approximate: {for: F32, out.approximate: true}
  intermediate_output: {for: [F32, QASYMM8_SIGNED], keep: [t, s]}
