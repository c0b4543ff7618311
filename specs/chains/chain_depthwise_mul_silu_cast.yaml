version: 1
operator: chain_depthwise_mul_silu_cast
summary: A depthwise convolution, a product, a silu and a cast.
inputs: {use: depthwise_inputs, b: {like: t}}
nodes:
  - {op: depthwise_conv2d, inputs: [x, weights, bias], output: t}
  - {op: mul, inputs: [t, b], output: p}
  - {op: silu, inputs: [p], output: a}
  - {op: cast, inputs: [a], output: out}
types: {use: casts_between_floats}
defaults: {use: depthwise_defaults}
groups:
  use: image_tail_groups
  tiles: {use: depthwise_tiles}
  like_a_bias: {use: like_a_bias}
