version: 1
operator: batch_to_space
summary: Interleaves blocks of the batch into the height and the width, then crops.
semantics: >-
  Before cropping, output [n, y * block[0] + i, x * block[1] + j, c] is input [(i * block[1] + j) * images + n, y, x, c].
inputs:
  x: {shape: [n*block, size, c]}
attributes:
  block: {summary: The block's height and width., type: ints}
  crops: {summary: "Rows and columns cut from the top, bottom, left and right.", type: ints, default: [0, 0, 0, 0]}
  layout: {use: layout}
types: {use: number_types}
reference: opcert_reference.operators.movement:batch_to_space
accuracy: moved
defaults: {n: 1, size: [3, 4], c: 3, block: [2, 3], quantization: shared}
groups:
  use: moving_groups
  crossed:
    pairwise:
      block: [[1, 1], [2, 2], [1, 3], [3, 2]]
      crops: [[0, 0, 0, 0], [1, 0, 0, 2], [0, 2, 1, 1]]
      n: [1, 2, 3]
      c: [1, 4]
      layout: all
  channel_tails: {size: [[1, 2]], c: {use: around_widths}}
  empty: {rows: [{n: 0}, {c: 0}]}
  large: {block: [[1, 2]], size: [[1, 32769]], c: 1}
  mixed:
    use: mixed_moving
    sample: 20
    block: [[2, 2], [2, 2], [1, 3], [3, 2]]
    crops: [[0, 0, 0, 0], [1, 0, 0, 2], [0, 1, 1, 1]]
    n: [1, 2]
    c: [1, 3, 4, 8]
    size: [[2, 2], [3, 4]]
    layout: all
invalid:
  - {why: block does not divide the batch, valid: {}, change: {x: [7, 3, 4, 3]}}
examples:
  - {types: S32, x: [[[[1]]], [[[2]]], [[[3]]], [[[4]]]], block: [1, 2], layout: NCHW, out: [[[[1, 3]]], [[[2, 4]]]]}
  - {types: S32, x: [[[[1]]], [[[2]]], [[[3]]], [[[4]]]], block: [2, 2], crops: [1, 0, 0, 0], out: [[[[3], [4]]]]}
