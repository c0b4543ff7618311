version: 1
operator: chain_conv_conv_add
summary: The sum of two convolutions of one input, as in a projection shortcut.
inputs:
  use: conv_inputs
  weights2: {shape: [filters, 1, 1, c], constant: true}
  bias2: {shape: [filters], constant: true}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: conv2d, inputs: [x, weights2, bias2], output: u}
  - {op: add, inputs: [t, u], output: out}
types: {use: chain_types}
defaults: {use: conv_defaults}
groups:
  residual:
    out.activation: [none, relu]
    rows: [{c: 3, filters: 5}, {filters: 16, t.stride: [2, 2], u.stride: [2, 2]}, {t.layout: NCHW, u.layout: NCHW}]
  broadcast: {rows: [{u.stride: [5, 6]}, {t.stride: [5, 6]}]}
  in_place: {alias: x}
  intermediate_output: {keep: [t, u]}
