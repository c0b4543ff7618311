version: 1
operator: chain_conv_two_outputs
summary: A convolution with two users, a relu and an add, whose results are both outputs.
inputs: {use: conv_inputs, b: {like: t}}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: relu, inputs: [t], output: r}
  - {op: add, inputs: [t, b], output: out}
types: {use: signed_chain_types}
defaults: {use: conv_defaults, keep: r}
groups:
  tiles: {use: conv_tiles}
  users: {rows: [{keep: [t, r]}, {b: [8], constant: [weights, bias, b]}, {b: [2, 5, 6, 8]}, {t.layout: NCHW}]}
  strides: {rows: [{gaps: r}, {unaligned: r}]}
  in_place: {alias: [x, b]}
