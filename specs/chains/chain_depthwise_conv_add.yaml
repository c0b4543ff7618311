version: 1
operator: chain_depthwise_conv_add
summary: A depthwise convolution, a pointwise one and a residual add, as in MobileNet.
inputs:
  use: depthwise_inputs
  weights2: {shape: [filters, 1, 1, c*t.multiplier], constant: true}
  bias2: {shape: [filters], constant: true}
  b: {like: u}
nodes:
  - {op: depthwise_conv2d, inputs: [x, weights, bias], output: t}
  - {op: conv2d, inputs: [t, weights2, bias2], output: u}
  - {op: add, inputs: [u, b], output: out}
types: {use: chain_types}
defaults: {use: depthwise_defaults, filters: 8, t.activation: relu6}
groups:
  tiles: {use: depthwise_tiles}
  folding: {t.activation: none, filters: [5, 24]}
  channels_first: {t.layout: NCHW, u.layout: NCHW}
  in_place: {alias: [x, b]}
  intermediate_output: {keep: t}
