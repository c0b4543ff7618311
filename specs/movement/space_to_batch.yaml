version: 1
operator: space_to_batch
summary: Pads the height and the width, then deals the positions within each block out to the batch.
semantics: >-
  Output [(i * block[1] + j) * images + n, y, x, c] is the padded input's [n, y * block[0] + i, x * block[1] + j, c].
  Padding is real zero. The block divides the padded size.
inputs:
  x: {shape: [n, size, c]}
attributes:
  block: {summary: The block's height and width., type: ints}
  pads: {summary: "Padding at the top, bottom, left and right.", type: ints, default: [0, 0, 0, 0]}
  layout: {use: layout}
types: {use: number_types}
reference: opcert_reference.operators.movement:space_to_batch
accuracy: moved
defaults: {n: 1, size: [4, 6], c: 3, block: [2, 3], quantization: shared}
groups:
  use: moving_groups
  crossed:
    pairwise:
      block: [[1, 1], [2, 2], [1, 3], [3, 2]]
      rows: [{size: [6, 6]}, {size: [5, 4], pads: [1, 0, 0, 2]}, {size: [4, 3], pads: [0, 2, 2, 1]}]
      n: [1, 2, 3]
      c: [1, 4]
      layout: all
  # Some outputs are nothing but padding.
  wide_pads: {rows: [{size: [1, 1], pads: [0, 1, 1, 1]}, {size: [2, 2], pads: [3, 1, 0, 7]}], layout: all}
  channel_tails: {size: [[1, 2]], pads: [[1, 0, 0, 1]], c: {use: around_widths}}
  padded_strides: {size: [[3, 4]], pads: [[1, 0, 1, 1]], gaps: [x, out], layout: all}
  quantization: {for: quantized, quantization: ends, size: [[3, 4]], pads: [[1, 0, 1, 1]], layout: all}
  empty: {rows: [{n: 0}, {c: 0}]}
  large: {block: [[1, 2]], size: [[1, 131073]], pads: [[0, 0, 1, 0]], c: 1}
  mixed:
    use: mixed_moving
    sample: 20
    block: [[2, 2], [2, 2], [1, 3], [3, 2]]
    rows.size: [{size: [6, 6]}, {size: [4, 4], pads: [1, 1, 1, 1]}, {size: [5, 3], pads: [0, 1, 2, 1]}]
    n: [1, 2]
    c: [1, 3, 4, 8]
    layout: all
invalid:
  - {why: block does not divide the padded size, valid: {}, change: {pads: [1, 0, 0, 0]}}
  - {why: block of zero, valid: {}, change: {block: [0, 3]}}
examples:
  - {types: S32, x: [[[[1, 2, 3, 4]]], [[[5, 6, 7, 8]]]], block: [1, 2], layout: NCHW, out: [[[[1, 3]]], [[[5, 7]]], [[[2, 4]]], [[[6, 8]]]]}
  - types: QASYMM8
    x: {codes: [[[[3], [4]]]], scale: 0.5, zero_point: 10}
    block: [2, 2]
    pads: [1, 0, 0, 0]
    out: {codes: [[[[10]]], [[[10]]], [[[3]]], [[[4]]]], scale: 0.5, zero_point: 10}
