version: 1
operator: chain_conv_sub
summary: A convolution that is subtracted from an operand, which may look like a bias.
inputs: {use: conv_inputs, b: {like: t}}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: sub, inputs: [b, t], output: out}
types: [F32, {use: per_channel_chain_type}]
defaults: {use: conv_defaults}
groups:
  tiles: {use: conv_tiles}
  like_a_bias: {use: like_a_bias}
  saturate: {for: quantized, quantization: narrow}
