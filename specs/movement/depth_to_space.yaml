version: 1
operator: depth_to_space
summary: Spreads channels over square blocks of the height and the width.
semantics: >-
  Output [n, y * block + i, x * block + j, c] is input channel (i * block + j) * channels + c in order dcr,
  and (c * block + i) * block + j in order crd.
inputs:
  x: {shape: [n, size, c*block*block]}
attributes:
  block: {summary: The block's side., type: int}
  order: {use: block_order}
  layout: {use: layout}
types: {use: number_types}
reference: opcert_reference.operators.movement:depth_to_space
accuracy: moved
defaults: {n: 1, size: [2, 3], c: 3, block: 2, quantization: shared}
groups:
  use: moving_groups
  crossed:
    pairwise: {block: [1, 2, 3, 4], order: all, n: [1, 2], c: [1, 2, 5], size: [[1, 1], [2, 3], [1, 17]], layout: all}
  channel_tails: {size: [[1, 2]], c: {use: around_widths}}
  empty: {n: 0}
  large: {size: [[1, 32769]], c: 1}
  mixed:
    use: mixed_moving
    sample: 20
    block: [2, 2, 3]
    order: all
    n: [1, 2]
    c: [1, 3, 4, 8]
    size: [[1, 1], [2, 3], [4, 4]]
    layout: all
invalid:
  - {why: block does not divide the channels, valid: {}, change: {x: [1, 2, 3, 13]}}
examples:
  - {types: S32, x: [[[[1, 2, 3, 4, 5, 6, 7, 8]]]], block: 2, out: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}
  - {types: S32, x: [[[[1, 2, 3, 4, 5, 6, 7, 8]]]], block: 2, order: crd, out: [[[[1, 5], [2, 6]], [[3, 7], [4, 8]]]]}
