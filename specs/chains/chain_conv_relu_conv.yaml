version: 1
operator: chain_conv_relu_conv
summary: Two convolutions in a row, with a relu between them.
inputs:
  use: conv_inputs
  weights2: {shape: [filters2, kernel2, filters], constant: true}
  bias2: {shape: [filters2], constant: true}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: relu, inputs: [t], output: r}
  - {op: conv2d, inputs: [r, weights2, bias2], output: out}
types: {use: chain_types}
defaults: {use: conv_defaults, filters2: 8, kernel2: [1, 1]}
groups:
  tiles: {use: conv_tiles}
  padding: {kernel2: [[3, 3]], out.pads: [[1, 1, 1, 1]], filters2: [8, 5]}
  channels_first: {t.layout: NCHW, out.layout: NCHW}
  in_place: {alias: x}
  intermediate_output: {keep: r}
