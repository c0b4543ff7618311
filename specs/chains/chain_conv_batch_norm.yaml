version: 1
operator: chain_conv_batch_norm
summary: A convolution, then a batch norm that may be folded into its weights.
inputs:
  x: {shape: [1, 5, 6, 3]}
  weights: {shape: [filters, 3, 2, 3], constant: true}
  bias: {shape: [filters], constant: true, optional: true}
  mean: {shape: [filters], constant: true}
  variance: {shape: [filters], constant: true}
  scale: {shape: [filters], constant: true}
  offset: {shape: [filters], constant: true}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: batch_norm, inputs: [t, mean, variance, scale, offset], output: out}
types: {use: floats}
defaults: {filters: 5, stimuli: sums}
groups:
  folding: {bias: [auto, none], out.epsilon: [1e-5, 0.5], t.pads: [[0, 0, 0, 0], [1, 1, 1, 0]]}
  near_misses: {rows: [{t.activation: relu}, {keep: t}, {constant: none}, {constant: [weights, bias]}]}
  activation: {t.activation: [none, relu1], out.activation: [relu, relu6]}
  channels_first: {t.layout: NCHW, out.layout: NCHW, bias: [auto, none], t.activation: [none, relu], keep: [none, t]}
