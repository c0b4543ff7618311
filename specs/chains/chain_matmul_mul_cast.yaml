version: 1
operator: chain_matmul_mul_cast
summary: A matmul, a product and a cast.
inputs: {use: matmul_inputs, b: {like: t}}
nodes:
  - {op: matmul, inputs: [x, weights], output: t}
  - {op: mul, inputs: [t, b], output: p}
  - {op: cast, inputs: [p], output: out}
types: [{use: casts_between_floats}, {x: S32, out: F32}]
defaults: {use: matmul_defaults}
groups:
  use: matrix_tail_groups
  tiles: {use: matmul_tiles}
