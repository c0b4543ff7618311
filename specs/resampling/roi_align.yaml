version: 1
operator: roi_align
summary: Cuts a box of an image into bins and averages bilinear samples in each, for each of several boxes.
semantics: >-
  Box k is [x1, y1, x2, y2] in image indices[k], and is multiplied by `spatial_scale`. If `aligned`, 0.5 is then taken
  from each number; if not, a side shorter than 1, or flipped, becomes 1 long from its start. Along each axis a bin is
  cut into `samples` equal parts, or into ceil(bin's length) if that is 0, and sampled at their middles. A sample below
  -1 or above the image's size, on either axis, is real zero but still counts; any other is clamped to the image. A bin
  without samples is zero. The output has an image for each box. Coordinates are computed in F32 or wider, and beside a
  quantized x the boxes are F32. An index out of range is undefined, and so is a flipped box if `aligned` and
  `samples` is 0.
inputs:
  x: {shape: [n, size, c]}
  boxes: {shape: [count, 4], type: real}
  indices: {shape: [count], type: S32}
attributes:
  to: {summary: The bins down and across., type: ints}
  spatial_scale: {summary: A positive factor from the boxes' units to pixels., type: number, default: 1}
  samples: {summary: "The sampling ratio: samples along each side of a bin. 0 adapts it to the box.", type: int, default: 0}
  aligned: {summary: Boxes put a pixel's centre at a half., type: bool, default: false}
  layout: {use: layout}
types: [{use: floats}, QASYMM8, QASYMM8_SIGNED, {x: F32, indices: S64}]
reference: opcert_reference.operators.boxes:roi_align
domain: opcert_reference.operators.box_placing:roi_align_domain
accuracy: {rule: own, function: "opcert_reference.operators.boxes:roi_align_bound"}
# Nine boxes are one of each kind: inside, overhanging, flipped, whole, small, half flipped, flat, outside and shifted.
defaults: {n: 3, size: [5, 7], c: 2, count: 9, to: [2, 3], focus: x}
groups:
  use: box_groups
  # F32 is exact where bins and samples are powers of two, so there the margins and the counts have one answer.
  coordinates:
    aligned: all
    samples: [0, 1, 2, 3]
    count: 18
    c: 1
    zip:
      size: [[8, 6], [1, 5], [9, 1], [7, 11]]
      to: [[4, 2], [1, 4], [3, 1], [7, 5]]
  scales: {spatial_scale: [0.0625, 0.3, 2], aligned: all, layout: all}
  accumulator: {stimuli: one_sign, n: 1, size: [[37, 41]], c: 1, count: 2, to: [[1, 1]]}
  large: {use: large_boxes, samples: 1}
  specials: {for: float, stimuli: [nan, infinity], aligned: all, samples: [0, 2]}
  quantization: {for: quantized, quantization: [shared, ends, narrow], samples: [0, 2]}
  mixed:
    use: mixed_boxes
    rows.quantization: {use: mixed_quantization}
    spatial_scale: [1, 0.25]
    samples: [0, 0, 1, 2, 2]
    aligned: all
invalid:
  - {use: box_invalid}
  - {why: negative samples, valid: {}, change: {samples: -1}}
examples:
  - {types: F32, x: [[[[0, 4, 12, 20]]]], layout: NCHW, boxes: [[0, 0, 8, 2]], indices: [0], to: [1, 2], spatial_scale: 0.5, aligned: true, out: [[[[2, 16]]]]}
  - {types: F32, x: [[[[0, 4, 12, 20]]]], layout: NCHW, boxes: [[2, 0, 6, 1], [1, 0, 0, 0]], indices: [0, 0], to: [1, 1], samples: 2, out: [[[[10]]], [[[8]]]]}
