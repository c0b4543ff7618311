version: 1
operator: space_to_depth
summary: Packs square blocks of the height and the width into the channels.
semantics: >-
  Input [n, y * block + i, x * block + j, c] is output channel (i * block + j) * channels + c at [n, y, x] in order dcr,
  and (c * block + i) * block + j in order crd.
inputs:
  x: {shape: [n, down*block, across*block, c]}
attributes:
  block: {summary: The block's side., type: int}
  order: {use: block_order}
  layout: {use: layout}
types: {use: number_types}
reference: opcert_reference.operators.movement:space_to_depth
accuracy: moved
defaults: {n: 1, down: 2, across: 3, c: 3, block: 2, quantization: shared}
groups:
  use: moving_groups
  crossed:
    pairwise:
      block: [1, 2, 3, 4]
      order: all
      n: [1, 2]
      c: [1, 2, 5]
      rows: [{down: 1, across: 1}, {down: 2, across: 3}, {down: 1, across: 17}]
      layout: all
  channel_tails: {down: 1, across: 2, c: {use: around_widths}}
  empty: {n: 0}
  large: {down: 1, across: 32769, c: 1}
  mixed:
    use: mixed_moving
    sample: 20
    block: [2, 2, 3]
    order: all
    n: [1, 2]
    c: [1, 3, 4, 8]
    down: [1, 2]
    across: [2, 3, 4]
    layout: all
invalid:
  - {why: block does not divide the height, valid: {}, change: {x: [1, 5, 6, 3]}}
  - {why: block does not divide the width, valid: {}, change: {x: [1, 4, 7, 3]}}
examples:
  - {types: S32, x: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]], block: 2, out: [[[[1, 2, 3, 4, 5, 6, 7, 8]]]]}
  - {types: S32, x: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]], block: 2, order: crd, out: [[[[1, 3, 5, 7, 2, 4, 6, 8]]]]}
