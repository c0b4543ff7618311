version: 1
operator: chain_conv_mul_relu_cast
summary: A convolution, a product, a relu and a cast.
inputs: {use: conv_inputs, b: {like: t}}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: mul, inputs: [t, b], output: p}
  - {op: relu, inputs: [p], output: r}
  - {op: cast, inputs: [r], output: out}
types: [{use: casts_between_floats}, {x: F32, out: S32}]
defaults: {use: conv_defaults}
groups:
  use: image_tail_groups
  tiles: {use: conv_tiles}
  like_a_bias: {use: like_a_bias, except: F32-to-S32}
  intermediate_output: {keep: r}
