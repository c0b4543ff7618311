version: 1
operator: chain_matmul_matmul
summary: Two matmuls in a row.
inputs: {use: matmul_inputs, weights2: {shape: [n, n2]}}
nodes:
  - {op: matmul, inputs: [x, weights], output: t}
  - {op: matmul, inputs: [t, weights2], output: out}
types: {use: chain_types}
defaults: {use: matmul_defaults, n2: 16}
groups:
  tiles: {use: matmul_tiles}
  folding: {constant: [[weights, weights2]], n2: [5, 16]}
  near_misses: {rows: [{out.transpose_a: true}, {weights2: [3, 8, 5]}]}
  in_place: {alias: x}
  intermediate_output: {keep: t}
