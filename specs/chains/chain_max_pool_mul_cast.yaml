version: 1
operator: chain_max_pool_mul_cast
summary: A max pool, a product and a cast.
inputs: {use: pool_inputs, b: {like: t}}
nodes:
  - {op: max_pool2d, inputs: [x], output: t}
  - {op: mul, inputs: [t, b], output: p}
  - {op: cast, inputs: [p], output: out}
types: {use: casts_between_floats}
defaults: {use: pool_defaults}
groups:
  use: image_tail_groups
  tiles: {use: pool_tiles}
