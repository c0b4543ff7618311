version: 1
operator: chain_conv_add_relu
summary: A convolution, a residual add and a relu.
inputs:
  x: {shape: [1, 5, 6, 3]}
  weights: {shape: [filters, 3, 2, 3], constant: true}
  bias: {shape: [filters], constant: true, optional: true}
  b: {like: t}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: add, inputs: [t, b], output: s}
  - {op: relu, inputs: [s], output: out}
types: {use: weighted_types}
defaults: {filters: 5, stimuli: sums}
groups:
  residual: {filters: [1, 5, 16], bias: [auto, none]}
  broadcast: {b: [[], [5], [5, 1], [2, 3, 5, 5]], constant: [none, [weights, bias, b]]}
  near_misses: {rows: [{t.activation: relu}, {t.activation: relu1}, {keep: t}, {keep: s}, {alias: b}]}
  activation: {t.activation: [none, relu6], s.activation: [relu1]}
  channels_first: {t.layout: NCHW, filters: [5, 16], rows: [{}, {t.activation: relu1}, {keep: t}, {b: [1, 3, 5, 1]}]}
