version: 1
operator: chain_depthwise_clamp_dequantize
summary: A quantized depthwise convolution, a clamp, and dequantizing.
inputs: {use: depthwise_inputs}
nodes:
  - {op: depthwise_conv2d, inputs: [x, weights, bias], output: t}
  - {op: clamp, inputs: [t], output: r}
  - {op: dequantize, inputs: [r], output: out}
types: [{x: QASYMM8, out: F32}, {use: per_channel_chain_type, out: F16}]
defaults: {use: depthwise_defaults, r.min: -3, r.max: 6}
groups:
  tiles: {use: depthwise_tiles}
  strides: {use: end_strides}
  saturate: {quantization: narrow}
