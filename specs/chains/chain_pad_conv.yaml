version: 1
operator: chain_pad_conv
summary: A pad before a convolution, whose own padding stands only for zeros around the image.
inputs:
  x: {shape: [1, 5, 6, c]}
  weights: {shape: [8, 3, 3, 8], constant: true}
  bias: {shape: [8], constant: true}
nodes:
  - {op: pad, inputs: [x], output: t}
  - {op: conv2d, inputs: [t, weights, bias], output: out}
types: {use: chain_types}
defaults: {c: 8, t.pads: [0, 0, 1, 2, 0, 1, 0, 0], stimuli: sums}
groups:
  padding:
    out.pads: [[0, 0, 0, 0], [1, 0, 0, 1]]
    rows: [{t.value: 0}, {t.value: 2}, {t.mode: reflect}, {t.mode: edge}, {c: 5, t.pads: [0, 0, 1, 1, 1, 1, 1, 2]}]
  windows: {out.stride: [[2, 2]], out.dilation: [[1, 1], [2, 1]]}
  channels_first: {out.layout: NCHW, t.pads: [[0, 0, 0, 0, 1, 2, 0, 1]], t.value: [0, 2]}
  intermediate_output: {keep: t}
