version: 1
operator: chain_depthwise_residual
summary: hard_swish(depthwise_conv2d(x) + x). In place, the convolution still needs what the result overwrites.
inputs: {use: depthwise_inputs}
nodes:
  - {op: depthwise_conv2d, inputs: [x, weights, bias], output: t}
  - {op: add, inputs: [x, t], output: s}
  - {op: hard_swish, inputs: [s], output: out}
types: {use: signed_chain_types}
defaults: {use: depthwise_defaults}
groups:
  use: residual_groups
  residual: {alias: [none, x], rows: [{c: 5}, {c: 16, size: [9, 19]}, {c: 136, size: [3, 4]}, {t.layout: NCHW}]}
invalid:
  - {use: chain_invalid}
  - {why: cycle, valid: {}, change: {reads: {t: [s, weights, bias]}}}
  - {why: intermediate of another shape, valid: {}, change: {t: [1, 5, 6, 1]}}
