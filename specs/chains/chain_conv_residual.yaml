version: 1
operator: chain_conv_residual
summary: relu(conv2d(x) + x). In place, the convolution still needs what the result overwrites.
inputs:
  x: {shape: [n, size, c]}
  weights: {shape: [c, kernel, c], constant: true}
  bias: {shape: [c], constant: true}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: add, inputs: [t, x], output: s}
  - {op: relu, inputs: [s], output: out}
types: {use: chain_types}
defaults: {n: 1, size: [5, 6], c: 8, kernel: [3, 3], t.pads: [1, 1, 1, 1], stimuli: sums}
groups:
  use: residual_groups
  residual:
    alias: [none, x]
    rows:
      - {c: 5}
      - {c: 16, size: [9, 15]}
      - {c: 16, t.layout: NCHW}
      - {c: 136, size: [3, 4], kernel: [1, 1], t.pads: [0, 0, 0, 0]}
