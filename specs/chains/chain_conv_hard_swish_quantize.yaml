version: 1
operator: chain_conv_hard_swish_quantize
summary: A convolution in floats, a hard_swish, and quantizing.
inputs: {use: conv_inputs}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: hard_swish, inputs: [t], output: h}
  - {op: quantize, inputs: [h], output: out}
types: {use: casts_to_codes}
defaults: {use: conv_defaults}
groups:
  tiles: {use: conv_tiles}
  strides: {use: end_strides}
  channels_first: {t.layout: NCHW}
  saturate: {quantization: narrow}
