version: 1
operator: chain_resize_square_cast
summary: A resize, a square and a cast. Only a nearest resize may change places with them.
inputs: {use: pool_inputs}
nodes:
  - {op: resize, inputs: [x], output: t}
  - {op: square, inputs: [t], output: s}
  - {op: cast, inputs: [s], output: out}
types: {use: casts_between_floats}
defaults: {use: resize_defaults}
groups:
  tiles: {use: resize_tiles}
  strides: {use: end_strides}
