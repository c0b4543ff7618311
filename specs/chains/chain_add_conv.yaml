version: 1
operator: chain_add_conv
summary: An add in front of a convolution, whose padding must stay zero.
inputs: {use: conv_inputs, b: {shape: [n, size, c]}}
nodes:
  - {op: add, inputs: [x, b], output: s}
  - {op: conv2d, inputs: [s, weights, bias], output: t}
types: {use: chain_types}
defaults: {use: conv_defaults}
groups:
  tiles: {use: conv_tiles}
  broadcast: {use: image_broadcast}
  folding: {constant: [[weights, bias, b]], b: [[], [8]], t.pads: [[0, 0, 0, 0], [1, 1, 1, 1]]}
  in_place: {alias: [x, b]}
  intermediate_output: {keep: s}
