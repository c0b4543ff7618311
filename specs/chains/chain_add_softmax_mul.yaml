version: 1
operator: chain_add_softmax_mul
summary: A softmax between an add, as of a mask, and a product.
inputs: {x: {}, b: {}, c: {like: t}}
nodes:
  - {op: add, inputs: [x, b], output: s}
  - {op: softmax, inputs: [s], output: t}
  - {op: mul, inputs: [t, c], output: out}
types: {use: chain_types}
defaults: {shape: [3, 5, 8], span: 2}
groups:
  row_lengths: {shape: {use: chain_rows}}
  axes: {t.axis: [0, 1]}
  broadcast: [{use: operand_broadcast}, {c: [[], [8], [5, 1], [2, 3, 5, 8]]}]
  strides: {rows: [{gaps: x}, {gaps: c}, {gaps: out}, {unaligned: [b, c]}]}
  in_place: {alias: [x, c]}
  intermediate_output: {keep: [s, t]}
  specials: {use: chain_specials}
