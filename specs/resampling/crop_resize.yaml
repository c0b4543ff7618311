version: 1
operator: crop_resize
summary: Resamples a box of an image to a fixed size, for each of several boxes.
semantics: >-
  Box k is [y1, x1, y2, x2] in image indices[k], where 0 is the first pixel and 1 the last; it may be flipped, or reach
  outside. Output row i of n reads coordinate (y1 + (y2 - y1) * i / (n - 1)) * (height - 1), or the box's middle where
  n is 1, and columns likewise. A coordinate below 0 or above the last pixel, on either axis, gives `extrapolation`.
  Nearest rounds a half up. The output has an image for each box. An index out of range is undefined.
inputs:
  x: {shape: [n, size, c]}
  boxes: {shape: [count, 4], type: F32}
  indices: {shape: [count], type: S32}
attributes:
  to: {summary: The output's height and width., type: ints}
  mode: {summary: How a coordinate is read., values: [bilinear, nearest], default: bilinear}
  extrapolation: {summary: The value outside the image., type: number, default: 0}
  layout: {use: layout}
types: [{use: floats}, {x: [F16, S32, S16, U8], out: F32}]
reference: opcert_reference.operators.boxes:crop_resize
domain: opcert_reference.operators.box_placing:crop_resize_domain
accuracy: {rule: own, function: "opcert_reference.operators.boxes:crop_resize_bound"}
# Nine boxes are one of each kind: inside, overhanging, flipped, whole, small, half flipped, flat, outside and shifted.
defaults: {n: 3, size: [5, 7], c: 2, count: 9, to: [3, 4], focus: x}
groups:
  use: box_groups
  # F32 is exact where a size less 1 is a power of two, so there the edges and the ties have one answer.
  coordinates:
    mode: all
    extrapolation: -2.5
    count: 18
    c: 1
    zip:
      size: [[5, 9], [9, 3], [1, 6], [4, 1], [2, 2], [7, 10], [20, 13], [6, 5]]
      to: [[9, 5], [2, 17], [3, 4], [5, 2], [6, 1], [1, 7], [7, 14], [1, 1]]
  layouts: {mode: all, layout: all, extrapolation: [0, 300.7], c: 3}
  large: {use: large_boxes}
  specials: {for: float, stimuli: [nan, infinity], mode: all, to: [[3, 5], [4, 6]]}
  mixed: {use: mixed_boxes, mode: all, extrapolation: [0, 0, 1.5]}
invalid: {use: box_invalid}
examples:
  - {types: F32, x: [[[[9, 9, 9]]], [[[0, 4, 12]]]], layout: NCHW, boxes: [[0, 1.25, 0, 0.25]], indices: [1], to: [1, 3], extrapolation: -1, out: [[[[-1, 8, 2]]]]}
  - {types: U8-to-F32, x: [[[[1, 2], [3, 4]]]], layout: NCHW, boxes: [[0, 0, 1, 1]], indices: [0], to: [1, 2], mode: nearest, out: [[[[3, 4]]]]}
