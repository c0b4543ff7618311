version: 1
operator: chain_avg_pool_linear_quantize
summary: An average pool in floats, a scale and shift, and quantizing.
inputs: {use: pool_inputs}
nodes:
  - {op: avg_pool2d, inputs: [x], output: t}
  - {op: linear, inputs: [t], output: s}
  - {op: quantize, inputs: [s], output: out}
types: {use: casts_to_codes}
defaults: {use: pool_defaults, s.alpha: -1.7, s.beta: 0.6, stimuli: sums}
groups:
  tiles: {use: pool_tiles}
  strides: {use: end_strides}
  divisor: {t.count_padding: true}
