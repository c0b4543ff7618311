version: 1
operator: chain_conv_relu_add
summary: A convolution, a relu, and only then a residual add.
inputs: {use: conv_inputs, b: {like: t}}
nodes:
  - {op: conv2d, inputs: [x, weights, bias], output: t}
  - {op: relu, inputs: [t], output: r}
  - {op: add, inputs: [b, r], output: out}
types: {use: chain_types}
defaults: {use: conv_defaults}
groups:
  use: image_tail_groups
  tiles: {use: conv_tiles}
  near_misses: {rows: [{b: [8], constant: [weights, bias, b]}, {out.activation: relu1}, {t.layout: NCHW, filters: 16}]}
  accumulator:
    {for: [F32, F16], c: 60, filters: 6, size: [[3, 4]], kernel: [[3, 3]], rows: [{}, {t.activation: relu6, keep: t}]}
  in_place: {alias: x}
  specials: {use: chain_specials}
