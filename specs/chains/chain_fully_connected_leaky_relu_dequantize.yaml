version: 1
operator: chain_fully_connected_leaky_relu_dequantize
summary: A quantized fully_connected, a leaky_relu, and dequantizing.
inputs: {use: fully_connected_inputs}
nodes:
  - {op: fully_connected, inputs: [x, weights, bias], output: t}
  - {op: leaky_relu, inputs: [t], output: r}
  - {op: dequantize, inputs: [r], output: out}
types: [{x: QASYMM8, out: F16}, {use: per_channel_chain_type, out: F32}]
defaults: {use: fully_connected_defaults, r.alpha: 0.3}
groups:
  tiles: {use: fully_connected_tiles}
  strides: {use: end_strides}
  saturate: {quantization: narrow}
