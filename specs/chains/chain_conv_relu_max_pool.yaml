version: 1
operator: chain_conv_relu_max_pool
summary: A convolution, a relu and a max pool.
inputs: {use: conv_inputs}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: relu, inputs: [t], output: r}
  - {op: max_pool2d, inputs: [r], output: out}
types: [F32, F16, {use: per_channel_chain_type}]
defaults: {use: conv_defaults, out.kernel: [2, 2], out.stride: [2, 2]}
groups:
  tiles: {use: conv_tiles}
  windows: {rows: [{out.ceil: true}, {out.kernel: [3, 3], out.pads: [1, 1, 1, 1]}]}
  channels_first: {t.layout: NCHW, out.layout: NCHW}
  intermediate_output: {keep: t}
