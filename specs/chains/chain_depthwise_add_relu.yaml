version: 1
operator: chain_depthwise_add_relu
summary: A depthwise convolution with its bias, a residual add and a relu.
inputs: {use: depthwise_inputs, b: {like: t}}
nodes:
  - {op: depthwise_conv2d, inputs: [x, weights, bias], output: t}
  - {op: add, inputs: [t, b], output: s}
  - {op: relu, inputs: [s], output: out}
types: [{use: floats}, QASYMM8, {use: per_channel_chain_type}]
defaults: {use: depthwise_defaults}
groups:
  use: image_tail_groups
  tiles: {use: depthwise_tiles}
  like_a_bias: {use: like_a_bias, for: [F32, QASYMM8]}
  near_misses: {for: [F32, F16, QASYMM8], rows: [{t.activation: relu1}, {bias: none}, {constant: none}]}
  intermediate_output: {for: [F32, QASYMM8], keep: [t, s]}
  in_place: {alias: [x, b]}
  channels_first: {for: [F32, F16], t.layout: NCHW, size: [[5, 6], [4, 16]]}
  specials: {use: chain_specials}
  saturate: {for: quantized, quantization: narrow}
