# Attributes and groups of the operators that spread each element over a window of the output. Shapes are in NHWC.
version: 1

spreading_attributes:
  stride: {summary: "Steps between the windows of neighbouring elements, down and across.", type: ints, default: [1, 1]}
  pads: {summary: "What is cut from the output at the top, bottom, left and right.", type: ints, default: [0, 0, 0, 0]}
  output_padding:
    summary: More rows at the bottom and columns at the right, to restore a size that a stride rounded down.
    type: ints
    default: [0, 0]
  layout: {use: layout}

spreading_height_grid: {use: height_grid, for: [F32, QASYMM8], output_padding: [[0, 0], [1, 0], [2, 0]]}
spreading_width_grid: {use: width_grid, for: [F32, QASYMM8], output_padding: [[0, 0], [0, 1], [0, 2]]}
transposed_height_grid:
  use: spreading_height_grid
  where: opcert_reference.operators.windows:spreads
  dilation: [[1, 1], [2, 1]]
transposed_width_grid:
  use: spreading_width_grid
  where: opcert_reference.operators.windows:spreads
  dilation: [[1, 1], [1, 2]]

spreading_width_tails:
  layout: NCHW
  c: 1
  kernel: [[2, 2]]
  stride: [[2, 2]]
  size: [[2, 1], [2, 2], [2, 3], [2, 5], [2, 8], [2, 9], [2, 17], [2, 33]]

mixed_spreading:
  n: [1, 1, 2]
  size: [[1, 1], [2, 2], [1, 9], [5, 1], [3, 3], [4, 4], [3, 5]]
  kernel: [[1, 1], [2, 2], [2, 2], [3, 3], [3, 3], [4, 4], [1, 3], [3, 1], [5, 5]]
  stride: [[1, 1], [2, 2], [2, 2], [2, 2], [1, 2], [3, 2], [4, 4]]
  pads: [[0, 0, 0, 0], [0, 0, 0, 0], [1, 1, 1, 1], [1, 1, 1, 1], [0, 1, 0, 1], [2, 2, 2, 2], [1, 0, 0, 2]]
  output_padding: [[0, 0], [0, 0], [0, 0], [1, 1], [0, 1]]
  layout: all
  c: [1, 2, 3, 4, 8, 9, 16]

spreading_invalid:
  - {why: pads that leave no output, valid: {size: [1, 4], kernel: [2, 2]}, change: {pads: [2, 1, 0, 0]}}
  - {why: stride of zero, valid: {}, change: {stride: [0, 1]}}
  - why: output padding as large as the stride
    valid: {size: [3, 4], kernel: [2, 2], stride: [2, 2], pads: [0, 1, 0, 0], output_padding: [1, 0]}
    change: {pads: [0, 2, 0, 0], output_padding: [2, 0]}
  - {why: output of another shape, valid: {}, change: {out: [1, 1, 1, 1]}}
