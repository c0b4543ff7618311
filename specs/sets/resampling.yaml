# What the operators that resample an image, or boxes of one, share.
version: 1

resize_modes: [{mode: nearest}, {mode: bilinear, except: integer}]

box_groups:
  channel_tails: {count: 3, c: {use: around_widths}, size: [[3, 4]]}
  width_tails: {layout: NCHW, count: 3, to: [[2, 1], [1, 7], [2, 8], [2, 9], [1, 17], [2, 35]]}
  operands: {constant: [boxes, indices, [boxes, indices], x]}
  flat: {stimuli: flat}
  strides: {rows: [{gaps: x}, {gaps: boxes}, {gaps: out}, {unaligned: x}, {unaligned: [boxes, indices]}, {unaligned: out}]}
  empty: {rows: [{count: 0}, {c: 0}]}
  magnitudes: {for: float, stimuli: [huge, minute]}

large_boxes: {size: [[2, 2]], to: [[1, 1]], rows: [{count: 65537, c: 1}, {count: 1, n: 1, c: 65537}]}

mixed_boxes:
  use: mixed_moving
  sample: 30
  n: [1, 2, 5]
  size: [[2, 2], [4, 4], [3, 9], [1, 6], [8, 5]]
  c: [1, 3, 4, 8]
  count: [1, 3, 8, 9]
  to: [[1, 1], [2, 2], [3, 3], [7, 7], [5, 2], [1, 4]]
  layout: all

box_invalid:
  - {why: boxes of five numbers, valid: {}, change: {boxes: [9, 5]}}
  - {why: fewer indices than boxes, valid: {}, change: {indices: [8]}}
  - {why: output of another size, valid: {}, change: {to: [5, 5]}}
