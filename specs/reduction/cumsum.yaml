version: 1
operator: cumsum
summary: The running sum along an axis.
semantics: >-
  Each result is the sum of the elements up to its own, in any order. An element has no effect on a result whose sum
  leaves it out, even if it is NaN or infinite. An integer sum that overflows is undefined.
inputs:
  x: {shape: [rows_before, length]}
attributes:
  axis: {summary: The axis along which the sum runs., type: int, default: -1}
  exclusive: {summary: "Leaves each element out of its own sum, so that the first result is zero.", type: bool, default: false}
  reverse: {summary: Runs from the end of the axis to its start., type: bool, default: false}
types: {use: summed_types}
reference: opcert_reference.operators.reduction:cumsum
accuracy: sum
defaults: {rows_before: 3, length: 19, stimuli: sums}
groups:
  tails:
    - {rows_before: 2, length: {use: lengths}}
    - {rows_before: 2, reverse: true, exclusive: true, length: [2, 4, 7, 8, 9, 16, 17, 33, 65]}
  outer_tails: {axis: 0, rows_before: 5, length: [1, 3, 4, 9, 16, 17, 33]}
  axes: {use: each_axis}
  directions: {x: [[3, 5, 19]], axis: [0, 1, 2], exclusive: all, reverse: all}
  long:
    pairwise: {length: [259, 1024, 3301], stimuli: [sums, one_sign, long_sums], exclusive: all, reverse: all}
  outer_long: {axis: 0, rows_before: 1499, length: 3, stimuli: [sums, one_sign]}
  empty: {rows: [{rows_before: 0}, {length: 0}, {length: 0, exclusive: true, reverse: true}]}
  one_element: {length: 1, exclusive: true, reverse: all}
  large: {rows: [{rows_before: 65537, length: 2}, {rows_before: 1, length: 65537}]}
  strides: {rows: [{gaps: x}, {gaps: out}, {unaligned: x}, {unaligned: out}]}
  in_place: {alias: x, axis: [0, 1], exclusive: all, reverse: all}
  specials:
    for: float
    rows_before: 9
    pairwise: {stimuli: [nan, infinity], length: [3, 19, 67], axis: [0, 1], exclusive: all, reverse: all}
  magnitudes: {for: float, stimuli: [huge, minute]}
  mixed: {use: mixed_rows, sample: 20, x: [[2, 35], [9, 8], [3, 17, 4], [2, 3, 19], [2, 5, 3, 16]], exclusive: all, reverse: all}
invalid:
  - {why: axis out of range, valid: {}, change: {axis: 2}}
  - {why: output of another shape, valid: {}, change: {out: [3, 20]}}
examples:
  - {types: F32, x: [[1, 2], [3, 4], [5, 6]], axis: 0, out: [[1, 2], [4, 6], [9, 12]]}
  - {types: F32, x: [1, 2, .inf, 4], exclusive: true, out: [0, 1, 3, .inf]}
  - {types: S32, x: [1, 2, 16777217], reverse: true, out: [16777220, 16777219, 16777217]}
  - {types: S32, x: [1, 2, 4], reverse: true, exclusive: true, out: [6, 4, 0]}
